//! One round, and what can be done to it.

pub(crate) mod commands;
pub(crate) mod crashes;
pub(crate) mod message_ageing;
pub(crate) mod messages;
pub(crate) mod progress;
pub(crate) mod purpose;
pub(crate) mod schedules;
pub(crate) mod state;
pub(crate) mod tempo;
pub(crate) mod wall_clock;

use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::InternedScheduleLabel;

use crate::keys::action::RuleAction;
use crate::snake::outcome::{Outcome, Ranking};
use crate::snake::{Score, Snake};
use crate::spec::RoundSpec;
use crate::spec::seat::Seat;
use purpose::Purpose;

/// The round being played. It exists in every [`GameState`](crate::prelude::GameState) but `Menu`.
#[derive(Resource)]
pub struct Round {
    pub(crate) spec: RoundSpec,
    /// The spec as each seat sees it.
    seat_specs: Vec<RoundSpec>,
    pub(crate) purpose: Purpose,
    pub(crate) snakes: Vec<Entity>,
    pub(crate) tick: u64,
    pub(crate) elapsed: Duration,
    pub(crate) outcome: Option<Outcome>,
    /// The tick on which it stops, if it lasts that long.
    pub(crate) last_tick: Option<u64>,
    pub(crate) ends_when_full: bool,
    pub(crate) assisted: bool,
    pub(crate) has_slow_pilots: bool,
    /// Whether a tick is running. Between frames, that means that a panic cut one short.
    pub(crate) is_mid_tick: bool,
    pub(crate) rules: RoundRules,
    /// Those of Bevy's fixed schedules that have systems, with `Tick` among them.
    pub(crate) fixed_schedules: Arc<[InternedScheduleLabel]>,
}

/// What the round's mode and modifiers declare.
pub(crate) struct RoundRules {
    pub actions: Vec<RuleAction>,
    pub ranking: Ranking,
    pub revives_snakes: bool,
    /// Whether a rule replaces the `Input` stage, and so turns the snakes itself.
    pub replaces_input: bool,
}

impl Round {
    pub(crate) fn new(
        spec: RoundSpec,
        seat_specs: Vec<RoundSpec>,
        purpose: Purpose,
        rules: RoundRules,
        snakes: Vec<Entity>,
        fixed_schedules: Arc<[InternedScheduleLabel]>,
    ) -> Self {
        Self {
            tick: spec.first_tick(),
            // Either makes it another round than the one that others played with that seed.
            assisted: spec.position.is_some() || !spec.reseeds.is_empty(),
            spec,
            seat_specs,
            purpose,
            snakes,
            elapsed: Duration::ZERO,
            outcome: None,
            last_tick: purpose.last_tick(),
            ends_when_full: true,
            has_slow_pilots: false,
            is_mid_tick: false,
            rules,
            fixed_schedules,
        }
    }

    /// What is being played.
    pub fn spec(&self) -> &RoundSpec {
        &self.spec
    }

    /// What is being played, with the options of the bot in this seat.
    pub(crate) fn spec_for(&self, seat: Seat) -> &RoundSpec {
        &self.seat_specs[seat.index()]
    }

    /// The actions of its mode and modifiers.
    pub fn actions(&self) -> &[RuleAction] {
        &self.rules.actions
    }

    /// How its mode ranks it.
    pub fn ranking(&self) -> Ranking {
        self.rules.ranking
    }

    /// Whether its mode [brings dead snakes back](crate::prelude::Mode::revives_snakes).
    pub fn revives_snakes(&self) -> bool {
        self.rules.revives_snakes
    }

    /// Whether a snake is alive, or will be again.
    pub fn is_still_in(&self, snake: &Snake) -> bool {
        snake.is_alive() || self.revives_snakes()
    }

    /// The snake entities, in seat order, dead ones included.
    pub fn snakes(&self) -> &[Entity] {
        &self.snakes
    }

    /// The number of the tick that is running or has just run. The first is 1.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The game time up to the end of that tick. It is the same in a replay.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether this seat, or one in its team, is the outcome's winner.
    pub fn is_won_by(&self, seat: Seat) -> bool {
        let winner = self.outcome.and_then(|outcome| outcome.winner);
        winner.is_some_and(|winner| self.spec.are_allies(winner, seat))
    }

    /// Whether people played it live, with no bot and no single-stepping. Use this only to decide
    /// what to remember: it differs between a round and its replay.
    pub fn counts(&self) -> bool {
        self.is_live() && self.spec.bots().next().is_none() && !self.assisted
    }

    /// Whether it is being played on a screen. Like [`Self::counts`], this is not for rules.
    pub fn is_live(&self) -> bool {
        self.purpose == Purpose::Play
    }

    /// Whether its turns were made elsewhere, in a recording or on a server. Like
    /// [`Self::counts`], this is not for rules.
    pub fn is_replay(&self) -> bool {
        !self.purpose.seats_bots()
    }

    /// Whether a person's round was stepped by hand or lent to a bot for a while, is against a bot
    /// whose options they set, started from a position, or was given what should have been
    /// [carried over](crate::prelude::RuleOption::carried_over).
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// For the game's own crates. Plugins have [`Self::is_live`] and [`Self::is_replay`].
    #[doc(hidden)]
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// For the game's own crates: whether a panic has cut a tick short.
    #[doc(hidden)]
    pub fn is_mid_tick(&self) -> bool {
        self.is_mid_tick
    }

    pub(crate) fn goes_on(&self) -> bool {
        let has_ticks_left = self.last_tick.is_none_or(|last| self.tick < last);
        self.outcome.is_none() && has_ticks_left
    }
}

/// Has the current round count as [assisted](Round::is_assisted).
pub fn mark_assisted(world: &mut World) {
    world.resource_mut::<Round>().assisted = true;
}

/// The current round's snakes in seat order, each with its points.
pub fn snakes(world: &World) -> impl Iterator<Item = (&Snake, u32)> {
    let round = world.get_resource::<Round>();
    let entities = round.map(Round::snakes).unwrap_or_default();
    entities.iter().filter_map(|&entity| {
        let snake = world.get::<Snake>(entity)?;
        let score = world.get::<Score>(entity)?;
        Some((snake, score.0))
    })
}
