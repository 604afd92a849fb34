//! Spawn: what was eaten goes, and food is made up to the round's number.

use bevy_ecs::{message::MessageCursor, prelude::*};

use crate::board::Board;
use crate::effects::spawn_on_free_cell;
use crate::facts::Ate;
use crate::pieces::Food;
use crate::random::Dice;

const STREAM: &str = "food";

/// Takes the whole world, so that each new food sees the cells that the others took.
pub(super) fn restock(
    world: &mut World,
    mut meals: Local<MessageCursor<Ate>>,
    mut eaten: Local<Vec<Entity>>,
) {
    eaten.extend(meals.read(world.resource()).map(|meal| meal.item));
    for item in eaten.drain(..) {
        // A plugin may have despawned it already.
        let _ = world.try_despawn(item);
    }
    for _ in 0..world.resource::<Board>().missing_food() {
        spawn_on_free_cell(world, STREAM, Vec::new(), Food);
    }
}

/// A round's first food. There may be a million, which is much quicker in one sorted batch.
pub(crate) fn stock(world: &mut World) {
    let mut cells = world.resource_scope(|world, mut dice: Mut<Dice>| {
        let board = world.resource::<Board>();
        board.random_free_cells(dice.stream(STREAM), board.missing_food())
    });
    cells.sort_unstable();
    world.spawn_batch(cells.into_iter().map(|cell| (Food, cell)));
}
