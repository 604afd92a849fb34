//! Growth: heads eat, and a snake that is owed a segment gets it where its tail just was.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::facts::Ate;
use crate::pieces::{Edible, Segment};
use crate::round::Round;
use crate::snake::Snake;

pub(super) fn eat_and_grow(
    round: Res<Round>,
    board: Res<Board>,
    mut snakes: Query<&mut Snake>,
    edibles: Query<&Edible>,
    mut commands: Commands,
) {
    // In seat order, because plugins read the messages in the order written.
    for &entity in round.snakes() {
        let Some(mut snake) = snakes.get_mut(entity).ok().filter(|snake| snake.is_alive()) else {
            continue;
        };
        let at = snake.head();
        for &(_, item) in board.covered(at) {
            if let Ok(edible) = edibles.get(item) {
                snake.growing = snake.growing.saturating_add(edible.growth);
                commands.write_message(Ate { snake: entity, item, at, points: edible.points });
            }
        }
        if let Some(cell) = snake.vacated.take()
            && snake.growing > 0
            && !board.tile(cell).is_solid()
        {
            let segment = commands.spawn((Segment { seat: snake.seat }, cell)).id();
            snake.body.push_back((segment, cell));
            snake.growing -= 1;
        }
    }
}
