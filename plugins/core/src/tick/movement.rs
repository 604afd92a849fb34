//! Movement: the tail entity becomes the new head, so a move costs the same at any length.

use bevy_ecs::prelude::*;

use crate::snake::Snake;
use crate::snake::body::{Crawl, crawl};

pub(super) fn move_snakes(
    world: &mut World,
    snakes: &mut QueryState<&mut Snake>,
    mut moves: Local<Vec<Crawl>>,
) {
    snakes
        .iter_mut(world)
        .for_each(|mut snake| moves.extend(crawl(&mut snake)));
    moves.iter().for_each(|crawl| crawl.make(world));
    moves.clear();
}
