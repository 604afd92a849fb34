//! The round as a few numbers from 0 to 1.

use ecsnake::prelude::*;

use super::sight::Sight;

// Where each feature goes. All but `FILLED` and `HEALTH` have one value for each direction.
const SAFE: usize = 0;
const HEADING: usize = 4;
const TOWARD_FOOD: usize = 8;
const CLEAR: usize = 12;
const FILLED: usize = 16;
const HEALTH: usize = 17;
const HAZARD: usize = 18;

pub fn count(sight: &Sight) -> usize {
    if sight.has_health() {
        HAZARD + Direction::ALL.len()
    } else {
        FILLED + 1
    }
}

pub fn describe(sight: &Sight, safe: [bool; 4], features: &mut [f32]) {
    let board = sight.view.board();
    let me = sight.view.me();
    let head = me.head();
    let food = nearest_food(sight).unwrap_or(head);

    for (index, way) in Direction::ALL.into_iter().enumerate() {
        let nears_food = head.offset(way).distance(food) < head.distance(food);
        features[SAFE + index] = safe[index].into();
        features[HEADING + index] = (way == me.heading()).into();
        features[TOWARD_FOOD + index] = nears_food.into();
        features[CLEAR + index] = clear_share(sight, way);
    }
    features[FILLED] = (me.length() as f32 / board.size().area() as f32).min(1.0);

    if sight.has_health() {
        features[HEALTH] = sight.health(me);
        for (index, way) in Direction::ALL.into_iter().enumerate() {
            features[HAZARD + index] = sight.is_hazard(board.step(head, way)).into();
        }
    }
}

fn nearest_food(sight: &Sight) -> Option<Position> {
    let head = sight.view.me().head();
    let in_sight = sight.view.board().food().filter(|&cell| sight.shows(cell));
    let nearest = in_sight.min_by_key(|cell| cell.distance(head));
    nearest.or_else(|| sight.food_marker())
}

/// How far the head can see open cells that way, as a share of the board's longer side.
fn clear_share(sight: &Sight, way: Direction) -> f32 {
    let board = sight.view.board();
    let side = board.size().width().max(board.size().height());

    let mut cell = board.step(sight.view.me().head(), way);
    let mut clear = 0;
    while clear < side && sight.shows(cell) && !board.tile(cell).is_solid() {
        cell = board.step(cell, way);
        clear += 1;
    }
    clear as f32 / side as f32
}
