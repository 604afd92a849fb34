//! The `restless` modifier: food wanders.

use std::collections::BTreeSet;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "restless";
/// Food takes one step for this many of the snake's, so it can always be caught.
const MOVES_PER_STEP: u64 = 3;
/// Food stays put while a head is within this many cells.
const FREEZING_DISTANCE: u32 = 2;

pub(crate) fn plugin(app: &mut App) {
    let help = "Food wanders, and freezes when a head is close";
    app.register_modifier(Modifier::new(ID, "Restless", help).on_tick(TickSystems::Spawn, wander));
}

fn wander(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    if !round.tick().is_multiple_of(MOVES_PER_STEP) {
        return;
    }

    let mut taken = BTreeSet::new();
    for cell in board.food() {
        let is_near =
            |snake: &Snake| snake.is_alive() && snake.head().distance(cell) <= FREEZING_DISTANCE;
        if board.tile(cell) != Tile::Food || snakes.iter().any(is_near) {
            continue;
        }

        let mut steps = Vec::from(Direction::ALL.map(|direction| board.step(cell, direction)));
        steps.retain(|&to| {
            board.tile(to) == Tile::Empty && !board.is_dead_end(to) && !taken.contains(&to)
        });

        if let Some(&to) = dice.stream(ID).pick(&steps)
            && let Some(food) = board.entity(cell)
        {
            taken.insert(to);
            commands.entity(food).insert(to);
        }
    }
}
