//! Health: each move costs some, a hazard costs more, and food restores it all.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::options::{FULL_HEALTH, HEALTH};

pub(super) fn describe_health(mut known: ResMut<KnownRules>) {
    known.moves = MoveRules::Battlesnake;
    known.health = Some(HealthRules {
        gauge: HEALTH,
        full: FULL_HEALTH,
    });
}

/// It runs before the eliminations, so a snake that dies has the health that its last move left.
pub(super) fn spend_or_restore(
    board: Res<Board>,
    known: Res<KnownRules>,
    snakes: Query<(Entity, &Snake)>,
    mut commands: Commands,
) {
    for (entity, snake) in &snakes {
        if !snake.is_alive() {
            continue;
        }
        let cell = snake.next_cell();
        let cost = known.hazards.get(&cell).unwrap_or(&0).saturating_add(1);
        let health = match board.tile(cell) {
            Tile::Food => FULL_HEALTH,
            _ => snake.gauge(HEALTH).unwrap_or(0).saturating_sub(cost),
        };
        commands.set_gauge(entity, HEALTH, health);
    }
}
