//! Spawn: what was eaten goes, and food is made up to the round's number.

use bevy_ecs::{message::MessageCursor, prelude::*};

use crate::board::Board;
use crate::board::pieces::Food;
use crate::messages::Ate;
use crate::random::Dice;
use crate::round::commands::spawn_on_free_cell;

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
    let board = world.resource::<Board>();
    if board.wants_food() {
        for _ in 0..board.missing_food() {
            spawn_on_free_cell(world, STREAM, Vec::new(), Food);
        }
        // Scenery does not fill a board, so when nothing else is left, food goes on top of it.
        let cells = world.resource_mut::<Board>().last_resorts();
        if !cells.is_empty() {
            let index = world
                .resource_mut::<Dice>()
                .stream(STREAM)
                .below(cells.len());
            world.spawn((Food, cells[index]));
        }
    }
}

/// A round's first food. There may be a million, which is much quicker in one sorted batch.
pub(crate) fn stock(world: &mut World) {
    let (mut stream, board) = (
        world.resource_mut::<Dice>().stream(STREAM).clone(),
        world.resource::<Board>(),
    );
    let mut cells = board.random_free_cells(&mut stream, board.missing_food());
    *world.resource_mut::<Dice>().stream(STREAM) = stream;
    cells.sort_unstable();
    match cells[..] {
        [cell] => _ = world.spawn((Food, cell)),
        _ => _ = world.spawn_batch(cells.into_iter().map(|cell| (Food, cell))),
    }
}
