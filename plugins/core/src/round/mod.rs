//! One round, who plays in it, and what can be done to it.

pub(crate) mod commands;
pub(crate) mod crashes;
pub(crate) mod tempo;

use std::time::Duration;

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::board::changes::Changes;
use crate::drawing::overlay::Overlay;
use crate::input::action::RuleAction;
use crate::messages::RoundEnded;
use crate::outcome::Outcome;
use crate::snake::{Score, Snake};
use crate::spec::{Player, RoundSpec};

/// Why a round is being run.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Purpose {
    /// Live, on a screen.
    Play,
    /// From a recording.
    Replay,
    /// With no screen.
    Simulation {
        /// The tick on which it times out.
        max_moves: u64,
        /// Whether to keep the turns, which takes memory in step with the game.
        record: bool,
    },
}

impl Purpose {
    /// Why the current round is being run, if there is one.
    pub fn of(world: &World) -> Option<Self> {
        world.get_resource::<Round>().map(|round| round.purpose)
    }
}

/// The round being played. It exists in every [`GameState`](crate::prelude::GameState) but `Menu`.
#[derive(Resource)]
pub struct Round {
    pub(crate) spec: RoundSpec,
    pub(crate) purpose: Purpose,
    pub(crate) snakes: Vec<Entity>,
    pub(crate) tick: u64,
    pub(crate) elapsed: Duration,
    pub(crate) outcome: Option<Outcome>,
    /// The tick on which it stops, if it lasts that long.
    pub(crate) last_tick: Option<u64>,
    /// Stepped by hand, or steered for a while by a bot.
    pub(crate) assisted: bool,
    pub(crate) actions: Vec<RuleAction>,
    /// Whether a rule replaces the `Input` stage, and so turns the snakes itself.
    pub(crate) own_turning: bool,
    pub(crate) replaces_stages: bool,
    pub(crate) has_slow_pilots: bool,
    /// Whether the tick about to run has been counted.
    pub(crate) counted: bool,
}

impl Round {
    pub(crate) fn new(spec: RoundSpec, purpose: Purpose, snakes: Vec<Entity>) -> Self {
        Self {
            spec,
            purpose,
            snakes,
            tick: 0,
            elapsed: Duration::ZERO,
            outcome: None,
            last_tick: match purpose {
                Purpose::Simulation { max_moves, .. } => Some(max_moves),
                _ => None,
            },
            assisted: false,
            actions: Vec::new(),
            own_turning: false,
            replaces_stages: false,
            has_slow_pilots: false,
            counted: false,
        }
    }

    /// The actions of its mode and modifiers.
    pub fn actions(&self) -> &[RuleAction] {
        &self.actions
    }

    /// Whether it is a recording being played back. Like [`Self::counts`], this is not for rules.
    pub fn is_replay(&self) -> bool {
        self.purpose == Purpose::Replay
    }

    /// What is being played.
    pub fn spec(&self) -> &RoundSpec {
        &self.spec
    }

    /// The snake entities, in seat order, dead ones included.
    pub fn snakes(&self) -> &[Entity] {
        &self.snakes
    }

    /// The number of the tick that is running or has just run. The first is 1.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The game time up to the end of that tick. Unlike `Time`, it is the same in a replay.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether people played it live, with no bot and no single-stepping. Use this only to decide
    /// what to remember: it differs between a round and its replay.
    pub fn counts(&self) -> bool {
        let people = self
            .spec
            .players
            .iter()
            .all(|player| *player == Player::Human);
        self.purpose == Purpose::Play && people && !self.assisted
    }

    /// Whether a person's round was stepped by hand, or lent to a bot for a while.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub(crate) fn count_tick(&mut self, step: Duration) {
        self.tick += 1;
        self.elapsed += step;
        self.counted = true;
    }

    pub(crate) fn goes_on(&self) -> bool {
        self.outcome.is_none() && self.last_tick.is_none_or(|last| self.tick < last)
    }
}

/// The current round's snakes in seat order, each with its points.
pub fn snakes(world: &World) -> impl Iterator<Item = (&Snake, u32)> {
    let entities = world
        .get_resource::<Round>()
        .map_or(&[][..], Round::snakes)
        .iter();
    entities.filter_map(|&snake| Some((world.get::<Snake>(snake)?, world.get::<Score>(snake)?.0)))
}

pub(crate) fn end(world: &mut World, outcome: Outcome) {
    let mut round = world.resource_mut::<Round>();
    if round.outcome.is_none() {
        round.outcome = Some(outcome);
        world.write_message(RoundEnded { outcome });
    }
}

/// Swaps the changes to the board and its overlay into `into`, whose buffer is then reused.
pub fn take_changes(world: &mut World, into: &mut Changes) {
    let mut seats = snakes(world);
    let heads = std::array::from_fn(|_| seats.next().map(|(snake, _)| snake.head()));
    drop(seats);
    into.begin();
    into.heads = heads;
    if let Some(mut board) = world.get_resource_mut::<Board>() {
        std::mem::swap(&mut board.changes, into);
    }
    for (before, now) in into.heads.into_iter().zip(heads) {
        // Nothing moved there, but it is no longer drawn as a head.
        before
            .filter(|_| before != now)
            .into_iter()
            .for_each(|neck| into.note(neck));
    }
    let painted = &mut world.resource_mut::<Overlay>().into_inner().changes;
    match painted.cells() {
        Some(cells) => cells.iter().for_each(|&cell| into.note(cell)),
        None => into.note_everything(),
    }
    painted.begin();
}
