//! Scoring: meals become points.

use bevy_ecs::prelude::*;

use crate::messages::Ate;
use crate::snake::Score;

pub(super) fn score_meals(mut meals: MessageReader<Ate>, mut scores: Query<&mut Score>) {
    for meal in meals.read() {
        if let Ok(mut score) = scores.get_mut(meal.snake) {
            score.0 = score.0.saturating_add(meal.points);
        }
    }
}
