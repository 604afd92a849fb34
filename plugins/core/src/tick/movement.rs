//! Movement: the tail entity becomes the new head, so a move costs the same at any length.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::geometry::Position;
use crate::snake::Snake;

/// A segment on its way from the tail to the head.
pub(super) struct Move {
    segment: Entity,
    head: Position,
    neck: Position,
}

/// Takes the whole world because this happens on every tick, and `Commands` would cost more.
pub(super) fn move_snakes(
    world: &mut World,
    snakes: &mut QueryState<&mut Snake>,
    mut moves: Local<Vec<Move>>,
) {
    for mut snake in snakes.iter_mut(world) {
        let (neck, head) = (snake.head(), snake.next);
        if snake.is_alive()
            && let Some((segment, tail)) = snake.body.pop_back()
        {
            snake.body.push_front((segment, head));
            snake.vacated = Some(tail);
            moves.push(Move { segment, head, neck });
        }
    }
    for Move { segment, head, neck } in moves.drain(..) {
        world.entity_mut(segment).insert(head);
        // Nothing moved there, but it is no longer drawn as a head.
        world.resource_mut::<Board>().changes.note(neck);
    }
}
