//! How fast a round goes.

use std::time::Duration;

use bevy_ecs::prelude::*;

use crate::spec::RoundSpec;

const FASTEST: Duration = Duration::from_millis(60);

/// The level, and the time that a move takes.
#[derive(Resource, Clone, Copy, PartialEq, Eq, Debug)]
pub struct Tempo {
    pub(crate) level: u32,
    pub(crate) step: Duration,
    pub(crate) fastest: Duration,
}

impl Tempo {
    pub(crate) fn new(spec: &RoundSpec) -> Self {
        let constant = spec.tick_ms.map(|ms| Duration::from_millis(ms.into()));
        let first_step = Duration::from_millis(spec.difficulty.first_tick_ms().into());
        Self {
            level: 1,
            step: constant.unwrap_or(first_step),
            fastest: constant.unwrap_or(FASTEST),
        }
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
