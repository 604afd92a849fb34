//! Scoring: meals become points.

use bevy_ecs::prelude::*;

use crate::round::messages::Ate;
use crate::snake::Score;

pub(super) fn score_meals(mut meals: MessageReader<Ate>, mut scores: Query<&mut Score>) {
    for meal in meals.read() {
        if let Ok(mut score) = scores.get_mut(meal.snake) {
            score.0 = score.0.saturating_add(meal.points);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_ecs::system::RunSystemOnce;

    use super::*;
    use crate::geometry::Position;

    /// This system needs no board, so a bare world will do.
    #[test]
    fn a_meal_scores_for_its_eater_alone() {
        let mut world = World::new();
        world.init_resource::<Messages<Ate>>();
        let eater = world.spawn(Score(5)).id();
        let rival = world.spawn(Score(5)).id();
        let food = world.spawn_empty().id();

        world.write_message(Ate::new(eater, food, Position::new(0, 0), 10));
        world.run_system_once(score_meals).unwrap();

        assert_eq!(world.get(eater), Some(&Score(15)));
        assert_eq!(world.get(rival), Some(&Score(5)));
    }
}
