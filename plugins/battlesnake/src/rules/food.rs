//! Meals, and where new food falls.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::options::{FOOD_CHANCE, MINIMUM_FOOD, MODE};

/// It gives no growth itself, because the tail still moves on the turn of the meal.
pub(super) const FOOD: (Food, Edible) = (Food, Edible::new(10, 0));

pub(super) fn describe_food(round: Res<Round>, mut known: ResMut<KnownRules>) {
    known.food = Some(FoodRules {
        minimum: MINIMUM_FOOD.of(round.spec()),
        // The roll below is from 1 to 100, and must be under the option.
        chance: FOOD_CHANCE.of(round.spec()).saturating_sub(1),
    });
}

/// The segment comes on the next move.
pub(super) fn grow_after_meals(mut meals: MessageReader<Ate>, mut commands: Commands) {
    for meal in meals.read() {
        commands.grow(meal.snake, 1);
    }
}

pub(super) fn clear_meals(
    mut meals: MessageReader<Ate>,
    mut deaths: MessageReader<Died>,
    board: Res<Board>,
    mut commands: Commands,
) {
    for meal in meals.read() {
        commands.entity(meal.item).try_despawn();
    }
    // Heads that die on food have eaten it first.
    for died in deaths.read() {
        for (item, _) in board.edibles(died.death.at) {
            commands.entity(item).try_despawn();
        }
    }
}

pub(super) fn drop_food(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let dice = dice.stream(MODE);
    let wanted = food_to_drop(round.spec(), &board, dice);
    if wanted == 0 {
        return;
    }

    let living = snakes.iter().filter(|snake| snake.is_alive());
    let mut barred: BTreeSet<Position> = living
        .flat_map(|snake| neighbours(snake.head()))
        .filter(|&cell| board.size().contains(cell) && board.tile(cell) == Tile::Empty)
        .collect();

    let mut left = wanted.min(board.free_cells().saturating_sub(barred.len()));
    while left > 0
        && let Some(cell) = board.random_free_cell(dice)
    {
        if barred.insert(cell) {
            commands.spawn((FOOD, cell));
            left -= 1;
        }
    }
}

fn food_to_drop(spec: &RoundSpec, board: &Board, dice: &mut Stream) -> usize {
    let minimum = MINIMUM_FOOD.of(spec) as usize;
    if board.food().len() < minimum {
        return minimum - board.food().len();
    }
    // As in Battlesnake's own engine, a chance of 15 is really 14 in 100.
    let roll = dice.below(100) + 1;
    usize::from(roll < FOOD_CHANCE.of(spec) as usize)
}

/// Food never falls on these cells round a head. They do not wrap, even where the board does.
pub(super) fn neighbours(head: Position) -> [Position; 4] {
    Direction::ALL.map(|way| head.offset(way))
}
