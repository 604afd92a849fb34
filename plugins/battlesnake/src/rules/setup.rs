//! Where the snakes and the first food start.
//!
//! A square board has fixed starts, one cell in from the edge. On 7x7:
//!
//! ```text
//! . f f . f f .     C  a corner start
//! f C . S . C f     S  a side start
//! f . . . . . f     f  where the food beside a start may be
//! . S . * . S .     *  the food in the centre
//! f . . . . . f
//! f C . S . C f
//! . f f . f f .
//! ```

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::food::{FOOD, neighbours};
use crate::options::{FULL_HEALTH, HEALTH, MODE};

/// On a board with fewer cells, a crowd of more snakes has only the food in the centre.
const ROOMY_BOARD: usize = 11 * 11;
const CROWD: usize = 4;

struct Layout {
    heads: Vec<Position>,
    food: Vec<Position>,
}

pub(super) fn place_snakes_and_food(
    round: Res<Round>,
    versions: Res<RecordedVersions>,
    mut dice: ResMut<Dice>,
    mut known: ResMut<KnownRules>,
    mut commands: Commands,
) {
    let spec = round.spec();
    let dice = dice.stream(MODE);
    let position = match &spec.position {
        Some(position) => StartPosition::clone(position),
        // Version 1 had fixed starts and a meal for each snake on every board.
        None if versions.of(MODE) == Some(1) => {
            fixed_layout(spec.size, spec.players.len(), true, dice).into()
        }
        None => opening(spec, dice),
    };

    for (&snake, start) in round.snakes().iter().zip(position.snakes) {
        commands.place(snake, start.placement.cells, start.placement.heading);
        commands.grow(snake, start.placement.growing);
        commands.set_gauge(snake, HEALTH, start.health);
    }
    commands.spawn_batch(position.food.into_iter().map(|cell| (FOOD, cell)));
    for cell in position.hazards {
        known.hazards.insert(cell, position.hazard_damage);
    }
}

pub(super) fn opening(spec: &RoundSpec, dice: &mut Stream) -> StartPosition {
    let size = spec.size;
    let count = spec.players.len();
    let is_crowded = count > CROWD && size.area() < ROOMY_BOARD;
    if size.width() == size.height() {
        fixed_layout(size, count, !is_crowded, dice).into()
    } else {
        random_layout(size, count, dice).into()
    }
}

impl From<Layout> for StartPosition {
    fn from(layout: Layout) -> Self {
        // Three segments stacked on a cell are one segment, and two that are owed.
        let snake_at = |head| StartingSnake {
            placement: Placement {
                cells: vec![head],
                heading: Direction::Up,
                growing: Snake::START_LENGTH as u32 - 1,
            },
            health: FULL_HEALTH,
        };
        Self {
            snakes: layout.heads.into_iter().map(snake_at).collect(),
            food: layout.food,
            ..Self::default()
        }
    }
}

fn fixed_layout(size: Size, count: usize, has_meal_each: bool, dice: &mut Stream) -> Layout {
    let mut heads = fixed_starts(size, dice);
    heads.truncate(count);

    let mut food = vec![centre(size)];
    if has_meal_each {
        for &head in &heads {
            let mut places = places_for_first_meal(size, head);
            places.retain(|cell| !food.contains(cell));
            food.extend(dice.pick(&places));
        }
    }
    Layout { heads, food }
}

/// The corners and the sides, each shuffled. Either group may come first.
fn fixed_starts(size: Size, dice: &mut Stream) -> Vec<Position> {
    let middle = centre(size);
    let right = size.width() - 2;
    let bottom = size.height() - 2;
    let mut corners = [(1, 1), (1, bottom), (right, 1), (right, bottom)];
    let mut sides = [
        (1, middle.y),
        (right, middle.y),
        (middle.x, 1),
        (middle.x, bottom),
    ];
    dice.shuffle(&mut corners);
    dice.shuffle(&mut sides);

    let mut groups = [corners, sides];
    dice.shuffle(&mut groups);
    let starts = groups.into_iter().flatten();
    starts.map(|(x, y)| Position::new(x, y)).collect()
}

/// The diagonal neighbours that lead away from the centre, but not into a corner.
fn places_for_first_meal(size: Size, head: Position) -> Vec<Position> {
    let outward_x = (head.x - centre(size).x).signum();
    let outward_y = (head.y - centre(size).y).signum();
    let is_on_edge = |at: i32, side: i32| at == 0 || at == side - 1;

    let mut places = Vec::new();
    for (x, y) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
        let cell = Position::new(head.x + x, head.y + y);
        let leads_outward = x == outward_x || y == outward_y;
        let is_corner = is_on_edge(cell.x, size.width()) && is_on_edge(cell.y, size.height());
        if leads_outward && !is_corner {
            places.push(cell);
        }
    }
    places
}

/// Every head starts on one colour of a chessboard, so that any two can meet head to head.
fn random_layout(size: Size, count: usize, dice: &mut Stream) -> Layout {
    let rows_from_bottom = |cell: Position| size.height() - 1 - cell.y;
    let mut heads: Vec<Position> = size
        .cells()
        .filter(|&cell| (cell.x + rows_from_bottom(cell)) % 2 == 0 && cell != centre(size))
        .collect();
    dice.shuffle(&mut heads);
    heads.truncate(count);

    let mut barred = heads.clone();
    barred.extend(heads.iter().flat_map(|&head| neighbours(head)));
    let mut food: Vec<Position> = size.cells().filter(|cell| !barred.contains(cell)).collect();
    dice.shuffle(&mut food);
    food.truncate(count);
    Layout { heads, food }
}

/// Battlesnake rounds toward its origin, which is at the bottom left.
fn centre(size: Size) -> Position {
    Position::new((size.width() - 1) / 2, size.height() / 2)
}
