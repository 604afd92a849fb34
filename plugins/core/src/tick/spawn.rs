//! Spawn: what was eaten goes, and food is made up to the round's number.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::board::pieces::Food;
use crate::random::Dice;
use crate::round::Round;
use crate::round::messages::Ate;

pub(crate) const FOOD_STREAM: &str = "food";

pub(super) fn despawn_eaten(mut meals: MessageReader<Ate>, mut commands: Commands) {
    for meal in meals.read() {
        // A plugin may have despawned it already.
        commands.entity(meal.item).try_despawn();
    }
}

pub(super) fn spawn_food(
    round: Res<Round>,
    mut board: ResMut<Board>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let missing = missing_food(&round, &board);
    if missing == 0 {
        return;
    }

    let stream = dice.stream(FOOD_STREAM);
    for cell in board.random_free_cells(stream, missing, &[]) {
        commands.spawn((Food, cell));
    }

    let last_resorts = board.scenery_for_food();
    if !last_resorts.is_empty() {
        let cell = last_resorts[stream.below(last_resorts.len())];
        commands.spawn((Food, cell));
    }
}

/// Runs once, as a round starts. There may be a million, which is much quicker in a sorted batch.
pub(crate) fn spawn_first_food(
    round: Res<Round>,
    mut board: ResMut<Board>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    if round.spec().position.is_some() {
        return;
    }
    let missing = missing_food(&round, &board);
    let mut cells = board.random_free_cells(dice.stream(FOOD_STREAM), missing, &[]);
    cells.sort_unstable();
    commands.spawn_batch(cells.into_iter().map(|cell| (Food, cell)));
}

fn missing_food(round: &Round, board: &Board) -> usize {
    (round.spec().food as usize).saturating_sub(board.food().len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Position;
    use crate::testing::TestGame;

    const FOOD_CELL: Position = Position::new(3, 0);

    #[test]
    fn only_what_was_eaten_goes() {
        let mut game = TestGame::from_picture("oo>**");
        let food = game.board().entity(FOOD_CELL).unwrap();
        let meal = Ate::new(game.entity_in(0), food, FOOD_CELL, 10);
        game.world_mut().write_message(meal);
        game.run_system(despawn_eaten);

        game.assert_board("oo>.*");
    }

    #[test]
    fn missing_food_is_replaced_on_a_free_cell() {
        let mut game = TestGame::from_picture("oo>*#");
        let food = game.board().entity(FOOD_CELL).unwrap();
        game.world_mut().despawn(food);
        game.assert_board("oo>.#");
        game.run_system(spawn_food);

        game.assert_board("oo>*#").assert_invariants();
    }
}
