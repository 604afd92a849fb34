//! A round as its spec and its turns, which is all that it takes to play it again.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Round;
use super::edition::{CoreRules, Edition};
use super::hash::{StateHash, state_hash};
use super::headless::run_until;
use super::spec::RoundSpec;
use super::start::{Purpose, leave_round, start_round_under};
use super::turns::Turns;
use crate::registry::{Registry, SpecError};
use crate::tick::input::Controller;

/// A round so far, with enough of its result to check a re-run against.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Recording {
    /// What was played.
    pub spec: RoundSpec,
    /// The rules version of the mode and of each modifier.
    rules: BTreeMap<String, u32>,
    #[serde(default, skip_serializing_if = "Edition::is_first")]
    core: Edition,
    /// How long it ran.
    pub ticks: u64,
    /// Each seat's points by then.
    pub scores: Vec<u32>,
    finished: bool,
    assisted: bool,
    hash: StateHash,
    turns: Vec<Turns>,
}

/// Why a recording cannot be played, or did not come out the same.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// This build cannot play its spec.
    #[error("this build cannot play it: {0}")]
    Spec(#[from] SpecError),
    /// A plugin's rules have changed since.
    #[error("it needs version {recorded} of the {id} rules, and this build has version {current}")]
    Rules {
        /// The mode or modifier.
        id: String,
        /// Its version then.
        recorded: u32,
        /// Its version now.
        current: u32,
    },
    /// It is past [`Recording::MOST_TICKS`].
    #[error("it is longer than the limit of {} moves", Recording::MOST_TICKS)]
    TooLong,
    /// Its turns do not fit its players or its length.
    #[error("its turns do not match its players and its length")]
    Turns,
    /// A save of a round that has ended.
    #[error("that round is already over")]
    Over,
    /// The re-run ended differently.
    #[error("the result differs: {what} was recorded as {recorded} but comes to {replayed}")]
    Differs {
        /// The part of the result.
        what: &'static str,
        /// Its value in the recording.
        recorded: String,
        /// Its value now.
        replayed: String,
    },
}

impl Recording {
    /// The longest round that is replayed, so that checking any file takes bounded time.
    pub const MOST_TICKS: u64 = 50_000_000;

    /// The current round, if it is one whose turns are kept.
    pub fn capture(world: &World) -> Option<Self> {
        let round = world.get_resource::<Round>()?;
        let turns = round.snakes().iter().map(|&snake| world.get::<Controller>(snake)?.log.clone());
        Some(Self {
            turns: turns.collect::<Option<_>>()?,
            spec: round.spec().clone(),
            rules: world.resource::<Registry>().versions(round.spec()),
            core: world.resource::<CoreRules>().needed(),
            ticks: round.tick(),
            scores: scores(world),
            finished: round.outcome().is_some(),
            assisted: round.assisted,
            hash: state_hash(world),
        })
    }

    /// Whether it uses only what the first release could replay.
    pub fn suits_first_release(&self) -> bool {
        self.core.is_first()
    }

    /// Starts the round from its first tick, to be watched.
    pub fn rewind(&self, world: &mut World) -> Result<(), ReplayError> {
        self.start(world, Purpose::Replay)?;
        let mut round = world.resource_mut::<Round>();
        round.last_tick = Some(self.ticks);
        if !self.finished {
            // These had not run when it was recorded, and they may change the score.
            round.on_end.clear();
        }
        Ok(())
    }

    /// Plays the whole round, and checks that it comes out as recorded.
    pub fn verify(&self, world: &mut World) -> Result<(), ReplayError> {
        self.rewind(world)?;
        self.play_through(world)
    }

    /// Restores an unfinished round in the `Ready` state, with its players back in control.
    pub fn resume(&self, world: &mut World) -> Result<(), ReplayError> {
        // A round that ends on the way must not look like one that the player just finished.
        self.start(world, Purpose::Simulation { max_moves: u64::MAX, record: true })?;
        let checked = self.play_through(world);
        let over = world.resource::<Round>().outcome().map_or(Ok(()), |_| Err(ReplayError::Over));
        checked.and(over).inspect_err(|_| leave_round(world))?;
        let mut round = world.resource_mut::<Round>();
        (round.purpose, round.assisted) = (Purpose::Play, self.assisted);
        world.resource_mut::<CoreRules>().catch_up();
        for mut controller in world.query::<&mut Controller>().iter_mut(world) {
            controller.script = None;
        }
        Ok(())
    }

    fn start(&self, world: &mut World, purpose: Purpose) -> Result<(), ReplayError> {
        if self.ticks > Self::MOST_TICKS {
            return Err(ReplayError::TooLong);
        }
        let overrun = self.turns.iter().any(|turns| turns.last_tick() > self.ticks);
        if overrun || self.turns.len() != self.spec.players.len() {
            return Err(ReplayError::Turns);
        }
        if self.core > Edition::LATEST {
            let (recorded, current) = (self.core.0, Edition::LATEST.0);
            return Err(ReplayError::Rules { id: "core".to_owned(), recorded, current });
        }
        for (id, current) in world.resource::<Registry>().versions(&self.spec) {
            if let Some(&recorded) = self.rules.get(&id).filter(|&&recorded| recorded != current) {
                return Err(ReplayError::Rules { id, recorded, current });
            }
        }
        start_round_under(world, self.spec.clone(), purpose, self.core)?;
        for (snake, turns) in world.resource::<Round>().snakes.clone().into_iter().zip(&self.turns)
        {
            if let Some(mut controller) = world.get_mut::<Controller>(snake) {
                controller.script = Some(turns.script());
            }
        }
        Ok(())
    }

    fn play_through(&self, world: &mut World) -> Result<(), ReplayError> {
        run_until(world, self.ticks);
        let same = |what, recorded: String, replayed: String| match recorded == replayed {
            true => Ok(()),
            false => Err(ReplayError::Differs { what, recorded, replayed }),
        };
        same(
            "the number of moves",
            self.ticks.to_string(),
            world.resource::<Round>().tick().to_string(),
        )?;
        same("the score", format!("{:?}", self.scores), format!("{:?}", scores(world)))?;
        same("the state hash", self.hash.to_string(), state_hash(world).to_string())
    }
}

fn scores(world: &World) -> Vec<u32> {
    super::snakes(world).map(|(_, score)| score).collect()
}
