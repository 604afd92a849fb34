//! What a position is worth: a weighted sum of each snake's length, health and share of the board.

use super::model::{ME, Model, SnakeId};
use super::voronoi::Share;
use super::weights::RivalWeights;

/// No snake needs more room than this, as the model may hold little more.
const MAX_ROOM_NEEDED: i32 = 100;
/// A greater lead in length would be worth as much as a win.
const MAX_LEAD: i32 = 2000;
/// The first segments of a lead matter most, since they decide who wins head to head.
const FIRST_LEAD: i32 = 4;
/// A meal that is further away than this is not near at all.
const MEAL_NEARNESS_MOVES: i32 = 20;
/// A snake is hungry if it would reach its meal with less health than this.
const COMFORTABLE_HEALTH: i32 = 38;

/// By how much the steered snake stands better than its opponents.
pub(super) fn advantage(model: &Model, shares: &[Share], weights: &RivalWeights) -> i32 {
    let longest = model
        .living_opponents()
        .max_by_key(|&id| model.snakes[id].full_length())
        .expect("with none, it has won");
    let mut value = score(model, ME, longest, &shares[ME], weights);

    let count = model.opponents().len() as f32;
    for id in model.opponents() {
        if model.snakes[id].is_alive {
            let their_score = score(model, id, ME, &shares[id], weights);
            value -= weights.opponents * their_score / count;
        } else {
            value += weights.dead_opponent;
        }
    }
    value as i32
}

/// What one snake has, with its lead counted over the other.
fn score(model: &Model, id: SnakeId, other: SnakeId, share: &Share, weights: &RivalWeights) -> f32 {
    let snake = &model.snakes[id];
    let other = &model.snakes[other];
    let lead = snake.full_length() - other.full_length();

    let missing_cells = if share.reaches_a_tail {
        0
    } else {
        let room_needed = snake.full_length().min(MAX_ROOM_NEEDED);
        (room_needed - share.cells).max(0)
    };
    let meal_nearness = match share.moves_to_meal {
        Some(moves) => (MEAL_NEARNESS_MOVES - moves).max(0),
        None => 0,
    };
    let missing_health = if model.can_starve() {
        let health_at_meal = snake.health - share.health_to_meal();
        (COMFORTABLE_HEALTH - health_at_meal).max(0)
    } else {
        0
    };

    let safe_cells = share.cells - share.hazard_cells;

    let terms = [
        (weights.cell, share.cells),
        (weights.near_cell, share.near_cells),
        (weights.far_cell, share.far_cells),
        (weights.missing_cell, missing_cells),
        (weights.tail_in_reach, i32::from(share.reaches_a_tail)),
        (weights.lead, lead.clamp(0, MAX_LEAD)),
        (weights.first_lead, lead.clamp(0, FIRST_LEAD)),
        (weights.meal, share.meals),
        (weights.meal_nearness, meal_nearness),
        (weights.health, snake.health),
        (weights.hunger, missing_health.pow(2)),
        (weights.hazard_cell, share.hazard_cells),
        (weights.threatened_cell, share.threatened_cells),
        (weights.safe_cell, safe_cells * model.hazard_percent),
        (weights.off_centre, model.cells[snake.head].off_centre),
        (weights.length, snake.full_length()),
    ];
    let fill = (snake.length + other.length) as f32 / model.cells.len() as f32;
    terms
        .iter()
        .map(|&(weight, count)| weight.at_fill(fill) * count as f32)
        .sum()
}
