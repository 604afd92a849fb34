//! Growth: heads eat, and a snake that is owed a segment gets it where its tail just was.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::facts::Ate;
use crate::pieces::{Edible, Segment};
use crate::snake::{Seat, Snake};

pub(super) fn eat_and_grow(
    board: Res<Board>,
    mut snakes: Query<(Entity, &mut Snake)>,
    edibles: Query<&Edible>,
    mut meals: Local<Vec<(Seat, Ate)>>,
    mut commands: Commands,
) {
    for (entity, mut snake) in snakes.iter_mut().filter(|(_, snake)| snake.is_alive()) {
        let at = snake.head();
        for &(_, item) in board.covered(at) {
            if let Ok(edible) = edibles.get(item) {
                snake.growing = snake.growing.saturating_add(edible.growth);
                meals.push((snake.seat, Ate { snake: entity, item, at, points: edible.points }));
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
    // In seat order, because plugins read the messages in the order written.
    meals.sort_by_key(|&(seat, _)| seat);
    for (_, meal) in meals.drain(..) {
        commands.write_message(meal);
    }
}
