//! Difficulty: points become levels, and levels make the game faster.

use std::time::Duration;

use bevy_ecs::prelude::*;

use crate::round::tempo::Tempo;
use crate::snake::Score;

const POINTS_A_LEVEL: u32 = 50;
const GAIN_A_LEVEL: Duration = Duration::from_millis(10);

pub(super) fn raise_level(scores: Query<&Score>, mut tempo: ResMut<Tempo>) {
    let best_score = scores.iter().map(|score| score.0).max().unwrap_or(0);
    let level = 1 + best_score / POINTS_A_LEVEL;
    if level <= tempo.level {
        return;
    }

    let gain = GAIN_A_LEVEL * (level - tempo.level);
    let faster = tempo.step.saturating_sub(gain).max(tempo.fastest);
    // A plugin may have made it faster than any level does.
    tempo.step = tempo.step.min(faster);
    tempo.level = level;
}

#[cfg(test)]
mod tests {
    use bevy_ecs::system::RunSystemOnce;

    use super::*;
    use crate::spec::RoundSpec;

    #[test]
    fn the_best_score_sets_the_level_and_the_speed_up_to_a_limit() {
        for (points, level, millis) in [(49, 1, 150), (100, 3, 130), (5000, 101, 60)] {
            let mut world = World::new();
            world.insert_resource(Tempo::new(&RoundSpec::default()));
            world.spawn_batch([Score(0), Score(points)]);
            world.run_system_once(raise_level).unwrap();

            let tempo = world.resource::<Tempo>();
            assert_eq!(tempo.level(), level);
            assert_eq!(tempo.step(), Duration::from_millis(millis));
        }
    }
}
