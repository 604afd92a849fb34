//! Movement: the tail entity becomes the new head, so a move costs the same at any length.

use bevy_ecs::prelude::*;

use crate::data::snake::Snake;
use crate::round::body::crawl;
use crate::values::geometry::Position;

/// Takes the whole world because this happens on every tick, and `Commands` would cost more.
pub(super) fn move_snakes(
    world: &mut World,
    snakes: &mut QueryState<&mut Snake>,
    mut moves: Local<Vec<(Entity, Position)>>,
) {
    moves.extend(snakes.iter_mut(world).filter_map(|mut snake| crawl(&mut snake)));
    for (segment, head) in moves.drain(..) {
        world.entity_mut(segment).insert(head);
    }
}
