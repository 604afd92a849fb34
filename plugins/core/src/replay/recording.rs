//! A round as its spec and its turns, which is all that it takes to play it again.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::error::{MOST_TICKS, ReplayError};
use super::hash::{StateHash, state_hash};
use crate::board::Board;
use crate::drivers::step::run_until;
use crate::geometry::Direction;
use crate::keys::action::KeyPhase;
use crate::registry::Registry;
use crate::round::purpose::Purpose;
use crate::round::schedules::RuleSchedule;
use crate::round::{Round, snakes};
use crate::setup::start::start_round_under;
use crate::snake::Snake;
use crate::snake::answer::AnswerLog;
use crate::spec::RoundSpec;
use crate::spec::versions::{RecordedVersions, RulesVersion};
use crate::steering::controller::Controller;
use crate::steering::timeline::{Lettered, Timeline};

/// A round so far, with enough of its result to check a re-run against.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Recording {
    /// What was played.
    pub spec: RoundSpec,
    /// The rules version of the mode and of each modifier.
    rules: BTreeMap<String, u32>,
    #[serde(default)]
    core: RulesVersion,
    /// How long it ran.
    pub ticks: u64,
    /// Each seat's points by then.
    pub scores: Vec<u32>,
    finished: bool,
    /// Whether it was [assisted](Round::is_assisted).
    pub assisted: bool,
    hash: StateHash,
    turns: Vec<Timeline<Direction>>,
    /// For each action that anyone used, what each seat did with its key.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    actions: BTreeMap<String, Vec<Timeline<KeyPhase>>>,
    /// For each seat that had a slow pilot, how that answered.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    answers: BTreeMap<usize, AnswerLog>,
}

impl Recording {
    /// The longest round that is replayed, so that checking any file takes bounded time.
    pub const MOST_TICKS: u64 = MOST_TICKS;

    /// The round in this world so far, if it is one whose turns are kept.
    pub fn capture(world: &World) -> Option<Self> {
        let round = world.get_resource::<Round>()?;
        if !round.purpose.keeps_turns() {
            return None;
        }
        let controllers: Vec<&Controller> = round
            .snakes()
            .iter()
            .map(|&snake| world.get(snake))
            .collect::<Option<_>>()?;

        let mut actions = BTreeMap::new();
        for (index, action) in round.actions().iter().enumerate() {
            let logs: Vec<_> = controllers
                .iter()
                .map(|controller| controller.actions[index].log.clone())
                .collect();
            if !logs.iter().all(Timeline::is_empty) {
                actions.insert(action.id().to_owned(), logs);
            }
        }

        let mut answers = BTreeMap::new();
        for (seat, controller) in controllers.iter().enumerate() {
            let log = controller.answers.until(round.tick());
            if !log.is_empty() {
                answers.insert(seat, log);
            }
        }

        let mut rules = world.resource::<Registry>().versions(round.spec());
        rules.extend(world.resource::<RecordedVersions>().0.clone());

        Some(Self {
            spec: round.spec().clone(),
            rules,
            core: world.resource::<Board>().rules_version(),
            ticks: round.tick(),
            scores: scores(world),
            finished: round.outcome().is_some(),
            assisted: round.assisted,
            hash: state_hash(world),
            turns: controllers
                .iter()
                .map(|controller| controller.turns.log.clone())
                .collect(),
            actions,
            answers,
        })
    }

    /// Starts the round from its first tick, to be watched.
    pub(crate) fn rewind(&self, world: &mut World) -> Result<(), ReplayError> {
        self.start(world, Purpose::Replay)?;
        world.resource_mut::<Round>().last_tick = Some(self.ticks);
        if !self.finished {
            // These had not run when it was recorded, and they may change the score.
            let mut schedules = world.resource_mut::<Schedules>();
            schedules.remove(RuleSchedule::OnEnd);
        }
        Ok(())
    }

    /// Checks a round that has been played as far as this goes.
    pub(crate) fn compare(&self, world: &World) -> Result<(), ReplayError> {
        let ticks = world.resource::<Round>().tick();
        require_same("moves", self.ticks, ticks)?;
        require_same(
            "score",
            format!("{:?}", self.scores),
            format!("{:?}", scores(world)),
        )?;
        require_same("hash", self.hash, state_hash(world))
    }

    /// Starts the round, with every seat following this recording.
    pub(super) fn start(&self, world: &mut World, purpose: Purpose) -> Result<(), ReplayError> {
        self.check_turns()?;
        self.check_versions(world.resource::<Registry>())?;
        let versions = RecordedVersions(self.rules.clone());
        start_round_under(world, self.spec.clone(), purpose, self.core, versions)?;

        let mut players = world.query::<(&Snake, &mut Controller)>();
        for (snake, mut controller) in players.iter_mut(world) {
            let seat = snake.seat().index();
            controller.turns.script = Some(self.turns[seat].playback());
            controller.answers = self.answers.get(&seat).cloned().unwrap_or_default();
            for (channel, button) in controller.actions.iter_mut().zip(&snake.input.buttons) {
                let timelines = self.actions.get(button.id);
                channel.script = timelines.map(|timelines| timelines[seat].playback());
            }
        }
        Ok(())
    }

    fn check_turns(&self) -> Result<(), ReplayError> {
        if self.ticks > Self::MOST_TICKS {
            return Err(ReplayError::TooLong);
        }
        let actions_fit = self.actions.values().all(|timelines| self.fits(timelines));
        if !self.fits(&self.turns) || !actions_fit {
            return Err(ReplayError::Turns);
        }
        Ok(())
    }

    fn fits<T: Lettered>(&self, timelines: &[Timeline<T>]) -> bool {
        let ends_in_time = |timeline: &Timeline<T>| timeline.last_tick() <= self.ticks;
        timelines.len() == self.spec.players.len() && timelines.iter().all(ends_in_time)
    }

    fn check_versions(&self, registry: &Registry) -> Result<(), ReplayError> {
        if self.core > RulesVersion::LATEST {
            return Err(ReplayError::Rules {
                id: "core".to_owned(),
                recorded: self.core.0,
                current: RulesVersion::LATEST.0,
            });
        }
        for (id, current) in registry.versions(&self.spec) {
            if let Some(&recorded) = self.rules.get(&id)
                && !registry.replays(&self.spec, &id, recorded)
            {
                return Err(ReplayError::Rules {
                    id,
                    recorded,
                    current,
                });
            }
        }
        Ok(())
    }
}

/// Plays a whole recording in this world, and checks that it comes out as recorded.
pub fn verify(world: &mut World, recording: &Recording) -> Result<(), ReplayError> {
    recording.rewind(world)?;
    run_until(world, recording.ticks);
    recording.compare(world)
}

fn require_same<T: PartialEq + ToString>(
    what: &'static str,
    recorded: T,
    replayed: T,
) -> Result<(), ReplayError> {
    if recorded == replayed {
        return Ok(());
    }
    Err(ReplayError::Differs {
        what,
        recorded: recorded.to_string(),
        replayed: replayed.to_string(),
    })
}

fn scores(world: &World) -> Vec<u32> {
    snakes(world).map(|(_, score)| score).collect()
}
