//! Spawn: what was eaten goes, and food is made up to the round's number.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::effects::spawn_on_free_cell;
use crate::facts::Ate;
use crate::pieces::Food;
use crate::round::Round;

pub(super) fn restock(
    round: Res<Round>,
    board: Res<Board>,
    mut meals: MessageReader<Ate>,
    mut commands: Commands,
) {
    let hungry = !meals.is_empty() || lacks_food(&round, &board);
    for meal in meals.read() {
        commands.entity(meal.item).try_despawn();
    }
    if hungry {
        commands.queue(place_food);
    }
}

/// One at a time, so that each sees the cells that the others took.
pub(crate) fn place_food(world: &mut World) {
    while lacks_food(world.resource(), world.resource()) {
        spawn_on_free_cell(world, "food", Food);
    }
}

fn lacks_food(round: &Round, board: &Board) -> bool {
    board.food().len() < round.spec().food as usize && board.free_cells() > 0
}
