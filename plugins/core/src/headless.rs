//! A game that a program steps.

use std::collections::BTreeMap;

use bevy_app::{App, Main};
use bevy_ecs::prelude::*;
use bevy_time::{Real, Time, TimeUpdateStrategy};

use crate::board::Board;
use crate::drivers::frames::Animations;
use crate::drivers::step::step;
use crate::geometry::Direction;
use crate::keys::action::KeyPhase;
use crate::registry::Registry;
use crate::registry::entry::Kind;
use crate::registry::recipe::{GamePlugins, Recipe};
use crate::replay::error::ReplayError;
use crate::replay::recording::{Recording, verify};
use crate::replay::resume::play_on;
use crate::round::Round;
use crate::round::progress::Progress;
use crate::round::purpose::Purpose;
use crate::round::wall_clock::WallClock;
use crate::setup::start::start_round;
use crate::snake::answer::Miss;
use crate::snake::{Score, Snake};
use crate::spec::{Player, RoundSpec};
use crate::steering::controller::{Controller, Source, player_mut};
use crate::steering::pilot::Pilot;
use crate::steering::slow::{Answers, PendingMove};
use crate::steering::view::View;

/// The whole game with no screen and no clock. It can move between threads.
///
/// Methods that read or step the round panic until one has been started.
pub struct Game {
    world: World,
    max_moves: u64,
    keeps_turns: bool,
}

/// Why a [`Game`] would not do what it was asked, in words for the user.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    pub(crate) fn of(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }

    pub(crate) fn unless_quick(source: Source, bot: &str) -> Result<Box<dyn Pilot>, Self> {
        match source {
            Source::Pilot(pilot) => Ok(pilot),
            _ => Err(Self(format!(
                "bot {bot} answers later, so it can only take a seat"
            ))),
        }
    }
}

impl Game {
    /// A game with the core rules and these plugins, such as `BundledPlugins::default()`.
    pub fn new<M>(plugins: impl GamePlugins<M>) -> Result<Self, Refusal> {
        let mut app = crate::app::game_app(plugins);
        app.finish();
        app.cleanup();

        if let Some(fault) = app.world().resource::<Registry>().faults().first() {
            return Err(Refusal::of(fault));
        }
        Ok(Self::of(app))
    }

    /// Another game that offers all that this world's does, and shares only its date.
    pub fn beside(world: &World) -> Self {
        let mut game = Self::of(world.resource::<Recipe>().build());
        // Levels and bots' addresses may have been added since the plugins were built.
        game.world
            .insert_resource(world.resource::<Registry>().clone());
        game.world
            .insert_resource(world.resource::<WallClock>().clone());
        game
    }

    fn of(mut app: App) -> Self {
        // This runs the `Startup` systems.
        app.update();
        Self {
            world: std::mem::take(app.world_mut()),
            max_moves: u64::MAX,
            keeps_turns: true,
        }
    }

    /// Ends later rounds as a timeout after this many moves.
    pub fn limit_moves(&mut self, moves: u64) {
        self.max_moves = moves;
    }

    /// Whether later rounds keep their turns for [`Self::recording`]. By default they do.
    pub fn keep_turns(&mut self, keep: bool) {
        self.keeps_turns = keep;
    }

    /// Replaces any round with this one. Its `Player::Human` seats are yours to steer.
    pub fn start(&mut self, spec: RoundSpec) -> Result<(), Refusal> {
        let registry = self.world.resource::<Registry>();
        let progress = self.world.resource::<Progress>();
        let spec = registry.complete(spec, progress).map_err(Refusal::of)?;

        let purpose = self.purpose();
        start_round(&mut self.world, spec, purpose).map_err(Refusal::of)?;
        self.wait_until_bots_are_ready()
    }

    /// Replaces any round with a recorded one as it was after `turn` moves, to go on from there.
    /// `spec` is the recording's, with any other bots or bots' options.
    pub fn play_on(
        &mut self,
        recording: &Recording,
        turn: u64,
        spec: RoundSpec,
    ) -> Result<(), Refusal> {
        let purpose = self.purpose();
        match play_on(&mut self.world, recording, turn, spec, purpose) {
            Ok(()) => self.wait_until_bots_are_ready(),
            // The caller chose the turn, the bots and their options, so this build is not to blame.
            Err(ReplayError::Spec(reason)) => Err(Refusal::of(reason)),
            Err(error) => Err(Refusal::of(error)),
        }
    }

    fn purpose(&self) -> Purpose {
        Purpose::Simulation {
            max_moves: self.max_moves,
            keeps_turns: self.keeps_turns,
        }
    }

    fn wait_until_bots_are_ready(&mut self) -> Result<(), Refusal> {
        for seat in 0..self.round().snakes().len() {
            let entity = self.entity(seat);
            let (_, mut controller) = player_mut(&mut self.world, entity);
            if let Some(pending) = controller.pending_move()
                && let Err(reason) = pending.pilot.wait_until_ready()
                && let Player::Bot(id) = &self.round().spec().players[seat]
            {
                let registry = self.world.resource::<Registry>();
                return Err(Refusal::of(registry.refusal(Kind::Bot, id, &reason)));
            }
        }
        Ok(())
    }

    /// Starts the same round with another seed.
    pub fn restart(&mut self, seed: u64) -> Result<(), Refusal> {
        let mut spec = self.round().spec().clone();
        spec.seed = seed;
        spec.reseeds.clear();
        self.start(spec)
    }

    /// From now on the rules and the bots draw from this seed, so that other food falls. The
    /// recording says so.
    pub fn reseed(&mut self, seed: u64) {
        let mut round = self.world.resource_mut::<Round>();
        let tick = round.tick;
        round.spec.reseeds.insert(tick, seed);
    }

    /// Replaces any round with a recorded one, at its start. Each step then plays one move of it.
    pub fn replay(&mut self, recording: &Recording) -> Result<(), Refusal> {
        recording.rewind(&mut self.world).map_err(Refusal::of)
    }

    /// Plays a whole recording, and checks that it comes out as recorded.
    pub fn verify(&mut self, recording: &Recording) -> Result<(), Refusal> {
        verify(&mut self.world, recording).map_err(Refusal::of)
    }

    /// Gives a seat its direction for the next step. A reversal is ignored.
    #[track_caller]
    pub fn steer(&mut self, seat: usize, direction: Direction) {
        let entity = self.entity(seat);
        let (_, mut controller) = player_mut(&mut self.world, entity);
        controller.turns.queue.clear();
        controller.turns.queue.push_back(direction);
    }

    /// Taps, presses or releases a seat's key for an action, on the next step.
    #[track_caller]
    pub fn act(&mut self, seat: usize, action: &str, phase: KeyPhase) {
        let entity = self.entity(seat);
        let (snake, mut controller) = player_mut(&mut self.world, entity);
        controller.queue_action(snake, action, phase);
    }

    /// Makes one move unless the round is over, and returns whether it goes on.
    pub fn step(&mut self) -> bool {
        step(&mut self.world)
    }

    /// Steps until the round is over. Bots may play for ever, so see [`Self::limit_moves`].
    pub fn play_out(&mut self) {
        while self.step() {}
    }

    /// The round.
    pub fn round(&self) -> &Round {
        self.world
            .get_resource()
            .expect("a round should have been started")
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.world
            .get_resource()
            .expect("a round should have been started")
    }

    /// The snake in a seat.
    #[track_caller]
    pub fn snake(&self, seat: usize) -> &Snake {
        self.world
            .get(self.entity(seat))
            .expect("every seat has a snake")
    }

    /// The points of the snake in a seat.
    #[track_caller]
    pub fn score(&self, seat: usize) -> u32 {
        self.world
            .get::<Score>(self.entity(seat))
            .map_or(0, |score| score.0)
    }

    /// Lends `look` what a bot in a seat would see.
    #[track_caller]
    pub fn view<R>(&self, seat: usize, look: impl FnOnce(&View) -> R) -> R {
        View::of(&self.world, seat, look)
    }

    /// A pilot of a registered bot for a seat of this round, to be asked through [`Self::view`].
    pub fn pilot(&self, bot: &str, seat: usize) -> Result<Box<dyn Pilot>, Refusal> {
        let registry = self.world.resource::<Registry>();
        let source = registry
            .bot(bot)
            .and_then(|bot| bot.source_for(&self.world, seat));
        Refusal::unless_quick(source.map_err(Refusal::of)?, bot)
    }

    /// How the bot in a seat has answered, if it is a slow one.
    #[track_caller]
    pub fn answers(&self, seat: usize) -> Option<Answers> {
        Some(self.slow_pilot(seat)?.answers)
    }

    /// How many answers the bot in a seat has missed for each reason.
    #[track_caller]
    pub fn misses(&self, seat: usize) -> BTreeMap<Miss, u64> {
        let pilot = self.slow_pilot(seat);
        pilot.map(|pilot| pilot.misses.clone()).unwrap_or_default()
    }

    #[track_caller]
    fn slow_pilot(&self, seat: usize) -> Option<&PendingMove> {
        match &self.world.get::<Controller>(self.entity(seat))?.source {
            Source::Slow(pending) => Some(pending),
            _ => None,
        }
    }

    /// The round so far, unless it is a replay or its turns are not being kept.
    pub fn recording(&self) -> Option<Recording> {
        Recording::capture(&self.world)
    }

    /// The whole world, for anything else.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The whole world, to change.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    #[track_caller]
    fn entity(&self, seat: usize) -> Entity {
        let snake = self.round().snakes().get(seat);
        *snake.expect("the round should have that seat")
    }
}

/// Runs one frame of a game that is being watched, on the clock of the app that shows it.
pub fn run_frame(
    game: &mut Game,
    clock: &TimeUpdateStrategy,
    time: &Time<Real>,
    animations: Animations,
) {
    let strategy = match clock {
        TimeUpdateStrategy::Automatic => TimeUpdateStrategy::Automatic,
        _ => TimeUpdateStrategy::ManualDuration(time.delta()),
    };
    let world = game.world_mut();
    world.insert_resource(strategy);
    world.insert_resource(animations);
    world.run_schedule(Main);
    world.clear_trackers();
}

/// Checks a replay that has been stepped to its end.
pub fn check_replay(game: &Game, recording: &Recording) -> Result<(), Refusal> {
    recording.compare(game.world()).map_err(Refusal::of)
}
