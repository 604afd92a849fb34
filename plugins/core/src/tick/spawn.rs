//! Spawn: what was eaten goes, and food is made up to the round's number.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::effects::spawn_on_free_cell;
use crate::facts::Ate;
use crate::pieces::Food;
use crate::random::Dice;

const STREAM: &str = "food";

pub(super) fn restock(board: Res<Board>, mut meals: MessageReader<Ate>, mut commands: Commands) {
    let hungry = !meals.is_empty() || board.missing_food() > 0;
    for meal in meals.read() {
        commands.entity(meal.item).try_despawn();
    }
    if hungry {
        commands.queue(place_food);
    }
}

/// One at a time, so that each sees the cells that the others took.
fn place_food(world: &mut World) {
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
