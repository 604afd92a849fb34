//! Difficulty: points become levels, and levels make the game faster.

use std::time::Duration;

use bevy_ecs::prelude::*;

use crate::round::tempo::Tempo;
use crate::snake::Score;

const POINTS_A_LEVEL: u32 = 50;
const GAIN_A_LEVEL: Duration = Duration::from_millis(10);

pub(super) fn raise_level(scores: Query<&Score>, mut tempo: ResMut<Tempo>) {
    let level = 1 + scores.iter().fold(0, |best, score| score.0.max(best)) / POINTS_A_LEVEL;
    if level > tempo.level {
        let step = tempo
            .step
            .saturating_sub(GAIN_A_LEVEL * (level - tempo.level))
            .max(tempo.fastest);
        tempo.step = tempo.step.min(step);
        tempo.level = level;
    }
}
