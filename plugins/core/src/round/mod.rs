//! One round, from its spec to its outcome.

pub(crate) mod edition;
pub(crate) mod hash;
pub(crate) mod headless;
pub(crate) mod recording;
mod seating;
pub(crate) mod spec;
pub(crate) mod start;
pub(crate) mod turns;

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::facts::RoundEnded;
use crate::hud::Hud;
use crate::play::state::{GameState, set_state};
use crate::progress::Progress;
use crate::registry::rule::{Systems, run_once};
use crate::snake::{Score, Seat, Snake};
use crate::tick::difficulty::Tempo;
use spec::{Player, RoundSpec};
use start::Purpose;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Hud>().init_resource::<Progress>();
}

/// The kinds of end that a round can have.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Ending {
    /// A snake met the mode's goal, or outlived the others.
    Won,
    /// There is no room left for food.
    Filled,
    /// No snake is alive.
    Died,
    /// The time or the moves ran out.
    Timeout,
}

/// How a round ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The kind of end.
    pub ending: Ending,
    /// Who won, if anyone.
    pub winner: Option<Seat>,
}

impl Outcome {
    /// This seat wins.
    pub const fn won(seat: Seat) -> Self {
        Self { ending: Ending::Won, winner: Some(seat) }
    }

    /// Everyone loses.
    pub const fn died() -> Self {
        Self { ending: Ending::Died, winner: None }
    }

    /// Time is up.
    pub const fn timeout() -> Self {
        Self { ending: Ending::Timeout, winner: None }
    }

    pub(crate) const fn filled(longest: Option<Seat>) -> Self {
        Self { ending: Ending::Filled, winner: longest }
    }
}

/// The round being played. It exists in every [`GameState`] but `Menu`.
#[derive(Resource)]
pub struct Round {
    spec: RoundSpec,
    pub(crate) purpose: Purpose,
    snakes: Vec<Entity>,
    tick: u64,
    elapsed: Duration,
    outcome: Option<Outcome>,
    /// The tick on which it stops, if it lasts that long.
    pub(crate) last_tick: Option<u64>,
    /// Stepped by hand, or steered for a while by a bot.
    pub(crate) assisted: bool,
    on_end: Vec<Systems>,
}

impl Round {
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
        let people = self.spec.players.iter().all(|player| *player == Player::Human);
        self.purpose == Purpose::Play && people && !self.assisted
    }

    /// Whether a person's round was stepped by hand, or lent to a bot for a while.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    fn goes_on(&self) -> bool {
        self.outcome.is_none() && self.last_tick.is_none_or(|last| self.tick < last)
    }
}

/// The current round's snakes in seat order, each with its points.
pub fn snakes(world: &World) -> impl Iterator<Item = (&Snake, u32)> {
    let entities = world.get_resource::<Round>().map_or(&[][..], Round::snakes).iter();
    entities.filter_map(|&snake| Some((world.get::<Snake>(snake)?, world.get::<Score>(snake)?.0)))
}

pub(crate) fn end(world: &mut World, outcome: Outcome) {
    let mut round = world.resource_mut::<Round>();
    if round.outcome.is_none() {
        round.outcome = Some(outcome);
        world.write_message(RoundEnded { outcome });
    }
}

/// Runs one tick unless the round is over, and returns whether it goes on.
/// Every driver of the game comes through here.
pub(crate) fn advance(world: &mut World, tick: &mut Schedule) -> bool {
    let step = world.resource::<Tempo>().step();
    let mut round = world.resource_mut::<Round>();
    if round.goes_on() {
        round.tick += 1;
        round.elapsed += step;
        tick.run(world);
    }
    let goes_on = world.resource::<Round>().goes_on();
    if !goes_on {
        conclude(world);
    }
    goes_on
}

/// Finishes a round that has an outcome or has run out of ticks.
fn conclude(world: &mut World) {
    end(world, Outcome::timeout());
    let on_end = std::mem::take(&mut world.resource_mut::<Round>().on_end);
    run_once(world, &on_end);
    set_state(world, GameState::Over);
}
