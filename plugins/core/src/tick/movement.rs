//! Movement: the tail entity becomes the new head, so a move costs the same at any length.

use bevy_ecs::prelude::*;

use crate::geometry::Position;
use crate::snake::Snake;

/// Takes the whole world because this happens on every tick, and `Commands` would cost more.
pub(super) fn move_snakes(
    world: &mut World,
    snakes: &mut QueryState<&mut Snake>,
    mut moves: Local<Vec<(Entity, Position)>>,
) {
    for mut snake in snakes.iter_mut(world) {
        let head = snake.next;
        if snake.is_alive()
            && let Some((segment, tail)) = snake.body.pop_back()
        {
            snake.body.push_front((segment, head));
            snake.vacated = Some(tail);
            moves.push((segment, head));
        }
    }
    for (segment, head) in moves.drain(..) {
        world.entity_mut(segment).insert(head);
    }
}
