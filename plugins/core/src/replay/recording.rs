//! A round as its spec and its turns, which is all that it takes to play it again.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::geometry::Direction;
use crate::input::action::{KeyPhase, RuleAction};
use crate::lifecycle::install::Installed;
use crate::lifecycle::start::{leave_round, start_round_under};
use crate::lifecycle::step::run_until;
use crate::player::controller::Controller;
use crate::player::timeline::{Sign, Timeline};
use crate::registry::Registry;
use crate::registry::entry::SpecError;
use crate::replay::hash::{StateHash, state_hash};
use crate::round::{Purpose, Round, snakes};
use crate::rules_version::RulesVersion;
use crate::say;
use crate::snake::Snake;
use crate::spec::RoundSpec;

/// A round so far, with enough of its result to check a re-run against.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Recording {
    /// What was played.
    pub spec: RoundSpec,
    /// The rules version of the mode and of each modifier.
    rules: BTreeMap<String, u32>,
    #[serde(default, skip_serializing_if = "RulesVersion::is_first")]
    core: RulesVersion,
    /// How long it ran.
    pub ticks: u64,
    /// Each seat's points by then.
    pub scores: Vec<u32>,
    finished: bool,
    assisted: bool,
    hash: StateHash,
    turns: Vec<Timeline<Direction>>,
    /// For each action that anyone used, each seat's strokes.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    actions: BTreeMap<String, Vec<Timeline<KeyPhase>>>,
}

/// Why a recording cannot be played, or did not come out the same.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// This build cannot play its spec.
    #[error("{}", say!("replay-unplayable", reason = _0))]
    Spec(#[from] SpecError),
    /// A plugin's rules have changed since.
    #[error("{}", say!("replay-other-rules", id, recorded, current))]
    Rules {
        /// The mode or modifier.
        id: String,
        /// Its version then.
        recorded: u32,
        /// Its version now.
        current: u32,
    },
    /// It is past [`Recording::MOST_TICKS`].
    #[error("{}", say!("replay-too-long", most = Recording::MOST_TICKS))]
    TooLong,
    /// Its turns do not fit its players or its length.
    #[error("{}", say!("replay-bad-turns"))]
    Turns,
    /// A save of a round that has ended.
    #[error("{}", say!("replay-over"))]
    Over,
    /// The re-run ended differently.
    #[error("{}", say!("replay-differs", what, recorded, replayed))]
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

    /// Whether the round had ended.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Whether it uses only what the first release could replay.
    #[doc(hidden)]
    pub fn suits_first_release(&self) -> bool {
        let one_start = self
            .spec
            .level
            .as_ref()
            .is_none_or(|level| level.starts().len() == 1);
        self.core.is_first() && self.actions.is_empty() && one_start
    }

    /// The round in this world so far, if it is one whose turns are kept.
    pub fn capture(world: &World) -> Option<Self> {
        let round = world.get_resource::<Round>()?;
        let controllers = round
            .snakes()
            .iter()
            .map(|&snake| world.get::<Controller>(snake));
        let controllers: Vec<_> = controllers.collect::<Option<_>>()?;
        let strokes = |(index, action): (usize, &RuleAction)| {
            let logs: Vec<_> = controllers
                .iter()
                .map(|it| it.channels[index].log.clone())
                .collect();
            logs.iter()
                .any(|log| log.last_tick() > 0)
                .then(|| (action.id().to_owned(), logs))
        };
        Some(Self {
            turns: controllers
                .iter()
                .map(|it| it.log.clone())
                .collect::<Option<_>>()?,
            actions: round
                .actions()
                .iter()
                .enumerate()
                .filter_map(strokes)
                .collect(),
            spec: round.spec().clone(),
            rules: world.resource::<Registry>().versions(round.spec()),
            core: world.resource::<Board>().rules.needed(),
            ticks: round.tick(),
            scores: scores(world),
            finished: round.outcome().is_some(),
            assisted: round.assisted,
            hash: state_hash(world),
        })
    }

    /// Starts the round from its first tick, to be watched.
    pub(crate) fn rewind(&self, world: &mut World) -> Result<(), ReplayError> {
        self.start(world, Purpose::Replay)?;
        world.resource_mut::<Round>().last_tick = Some(self.ticks);
        if !self.finished {
            // These had not run when it was recorded, and they may change the score.
            world.resource_mut::<Installed>().0.on_end.clear();
        }
        Ok(())
    }

    /// Checks a round that has been played as far as this goes.
    pub(crate) fn compare(&self, world: &World) -> Result<(), ReplayError> {
        let same = |what, recorded: String, replayed: String| match recorded == replayed {
            true => Ok(()),
            false => Err(ReplayError::Differs {
                what,
                recorded,
                replayed,
            }),
        };
        same(
            "moves",
            self.ticks.to_string(),
            world.resource::<Round>().tick().to_string(),
        )?;
        same(
            "score",
            format!("{:?}", self.scores),
            format!("{:?}", scores(world)),
        )?;
        same("hash", self.hash.to_string(), state_hash(world).to_string())
    }

    fn start(&self, world: &mut World, purpose: Purpose) -> Result<(), ReplayError> {
        if self.ticks > Self::MOST_TICKS {
            return Err(ReplayError::TooLong);
        }
        if !self.fits(&self.turns) || !self.actions.values().all(|strokes| self.fits(strokes)) {
            return Err(ReplayError::Turns);
        }
        if self.core > RulesVersion::LATEST {
            let (recorded, current) = (self.core.0, RulesVersion::LATEST.0);
            return Err(ReplayError::Rules {
                id: "core".to_owned(),
                recorded,
                current,
            });
        }
        for (id, current) in world.resource::<Registry>().versions(&self.spec) {
            if let Some(&recorded) = self.rules.get(&id).filter(|&&recorded| recorded != current) {
                return Err(ReplayError::Rules {
                    id,
                    recorded,
                    current,
                });
            }
        }
        start_round_under(world, self.spec.clone(), purpose, self.core)?;
        for (snake, mut controller) in world.query::<(&Snake, &mut Controller)>().iter_mut(world) {
            let seat = snake.seat.index();
            controller.script = Some(self.turns[seat].playback());
            for (channel, button) in controller.channels.iter_mut().zip(&snake.buttons) {
                channel.script = self
                    .actions
                    .get(button.id)
                    .map(|strokes| strokes[seat].playback());
            }
        }
        Ok(())
    }

    fn fits<S: Sign>(&self, timelines: &[Timeline<S>]) -> bool {
        timelines.len() == self.spec.players.len()
            && timelines.iter().all(|it| it.last_tick() <= self.ticks)
    }
}

/// Plays a whole recording in this world, and checks that it comes out as recorded.
pub fn verify(world: &mut World, recording: &Recording) -> Result<(), ReplayError> {
    recording.rewind(world)?;
    run_until(world, recording.ticks);
    recording.compare(world)
}

/// Starts an unfinished round over. Run it up to its last tick, and call [`finish_resuming`].
pub fn begin_resuming(world: &mut World, recording: &Recording) -> Result<(), ReplayError> {
    // A round that ends on the way must not look like one that the player just finished.
    recording.start(
        world,
        Purpose::Simulation {
            max_moves: u64::MAX,
            record: true,
        },
    )
}

/// Puts the players back in control, in the `Ready` state, or leaves a round that came out wrong.
pub fn finish_resuming(world: &mut World, recording: &Recording) -> Result<(), ReplayError> {
    let over = world
        .resource::<Round>()
        .outcome()
        .map_or(Ok(()), |_| Err(ReplayError::Over));
    recording
        .compare(world)
        .and(over)
        .inspect_err(|_| leave_round(world))?;
    let mut round = world.resource_mut::<Round>();
    (round.purpose, round.assisted) = (Purpose::Play, recording.assisted);
    world.resource_mut::<Board>().rules.catch_up();
    for (snake, mut controller) in world.query::<(&Snake, &mut Controller)>().iter_mut(world) {
        controller.script = None;
        controller.let_go(snake);
    }
    Ok(())
}

fn scores(world: &World) -> Vec<u32> {
    snakes(world).map(|(_, score)| score).collect()
}
