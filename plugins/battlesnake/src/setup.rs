//! Where the snakes and the first food start.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::options::{FULL_HEALTH, HEALTH, MODE};

/// It gives no growth itself, because the tail still moves on the turn of the meal.
pub(crate) const FOOD: (Food, Edible) = (Food, Edible::new(10, 0));

/// Three segments stacked on a cell are one segment, and two that are owed.
pub(crate) fn set_up(round: Res<Round>, mut dice: ResMut<Dice>, mut commands: Commands) {
    let (size, dice) = (round.spec().size, dice.stream(MODE));
    let mut food = vec![centre(size)];
    for (&snake, head) in round.snakes().iter().zip(starts(size, dice)) {
        commands.place(snake, [head], Direction::Up);
        commands.grow(snake, Snake::START_LENGTH as u32 - 1);
        commands.set_gauge(snake, HEALTH, FULL_HEALTH);
        let places: Vec<_> = first_meals(size, head)
            .filter(|cell| !food.contains(cell))
            .collect();
        food.extend(dice.pick(&places));
    }
    commands.spawn_batch(food.into_iter().map(|cell| (FOOD, cell)));
}

fn centre(size: Size) -> Position {
    Position::new((size.width() - 1) / 2, size.height() / 2)
}

/// One in from each corner, and one in from the middle of each side. Either group may come first.
fn starts(size: Size, dice: &mut Stream) -> impl Iterator<Item = Position> + use<> {
    let (Position { x, y }, right, bottom) = (centre(size), size.width() - 2, size.height() - 2);
    let mut groups = [
        [(1, 1), (1, bottom), (right, 1), (right, bottom)],
        [(1, y), (right, y), (x, 1), (x, bottom)],
    ];
    groups.iter_mut().for_each(|group| dice.shuffle(group));
    dice.shuffle(&mut groups);
    groups
        .into_iter()
        .flatten()
        .map(|(x, y)| Position::new(x, y))
}

/// The diagonal neighbours that lead away from the centre, but not into a corner.
fn first_meals(size: Size, head: Position) -> impl Iterator<Item = Position> {
    let outward = (
        (head.x - centre(size).x).signum(),
        (head.y - centre(size).y).signum(),
    );
    let is_on_edge = |at, side| at == 0 || at == side - 1;
    [(-1, -1), (-1, 1), (1, -1), (1, 1)]
        .into_iter()
        .filter(move |&(x, y)| x == outward.0 || y == outward.1)
        .map(move |(x, y)| Position::new(head.x + x, head.y + y))
        .filter(move |cell| {
            !(is_on_edge(cell.x, size.width()) && is_on_edge(cell.y, size.height()))
        })
}
