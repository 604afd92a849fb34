//! Difficulty: points become levels, and levels make the game faster.

use std::time::Duration;

use bevy_ecs::prelude::*;

use crate::round::spec::RoundSpec;
use crate::snake::Score;

const POINTS_A_LEVEL: u32 = 50;
const GAIN_A_LEVEL: Duration = Duration::from_millis(10);
const FASTEST: Duration = Duration::from_millis(60);

/// The level, and the time that a move takes.
#[derive(Resource, Clone, Copy, PartialEq, Eq, Debug)]
pub struct Tempo {
    level: u32,
    step: Duration,
    fastest: Duration,
}

impl Tempo {
    pub(crate) fn new(spec: &RoundSpec) -> Self {
        let constant = spec.tick_ms.map(|ms| Duration::from_millis(ms.into()));
        let step = constant.unwrap_or(spec.difficulty.first_step());
        Self { level: 1, step, fastest: constant.unwrap_or(FASTEST) }
    }

    /// The level, from 1. It follows the best score and never falls.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The game time that one tick takes.
    pub fn step(&self) -> Duration {
        self.step
    }

    /// Sets the time that a tick takes, at least a millisecond. Later levels shorten it from there.
    pub fn set_step(&mut self, step: Duration) {
        self.step = step.max(Duration::from_millis(1));
    }
}

pub(super) fn raise_level(scores: Query<&Score>, mut tempo: ResMut<Tempo>) {
    let level = 1 + scores.iter().fold(0, |best, score| score.0.max(best)) / POINTS_A_LEVEL;
    if level > tempo.level {
        let step =
            tempo.step.saturating_sub(GAIN_A_LEVEL * (level - tempo.level)).max(tempo.fastest);
        tempo.step = tempo.step.min(step);
        tempo.level = level;
    }
}
