//! A game that a program steps.

use std::sync::Arc;

use bevy_app::{App, Main, Plugins};
use bevy_ecs::prelude::*;
use bevy_time::{Real, Time, TimeUpdateStrategy};

use super::CorePlugin;
use crate::board::Board;
use crate::geometry::Direction;
use crate::input::action::KeyPhase;
use crate::lifecycle::start::{is_shared, start_checked};
use crate::lifecycle::step::{advance_headless, advance_to_end};
use crate::live::clock::Animations;
use crate::player::controller::{Controller, Source};
use crate::player::pilot::Pilot;
use crate::player::slow::Answers;
use crate::player::view::View;
use crate::registry::Registry;
use crate::replay::recording::{Recording, verify};
use crate::round::{Purpose, Round};
use crate::rules_version::RulesVersion;
use crate::schedules::Tick;
use crate::snake::{Score, Snake};
use crate::spec::RoundSpec;

/// The whole game with no screen and no clock. It can move between threads.
///
/// Methods that read or step the round panic until one has been started.
pub struct Game {
    pub(super) world: World,
    /// Out of the world while ticks are run, so as not to look it up for each.
    tick: Option<Schedule>,
    /// The snakes of the round that was started, unless the world has been lent out since.
    seats: Vec<Entity>,
    steps: u64,
    max_moves: u64,
    record: bool,
}

/// Why a [`Game`] would not do what it was asked, in words for the user.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    fn of(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}

/// Adds the plugins that this app was built from to another, for [`Game::beside`].
#[derive(Resource, Clone)]
pub struct Recipe(pub Arc<dyn Fn(&mut App) + Send + Sync>);

impl Game {
    /// A game with the core rules and these plugins, such as `BundledPlugins::default()`.
    pub fn new<M>(plugins: impl Plugins<M>) -> Result<Self, Refusal> {
        let game = Self::built(|app| _ = app.add_plugins(plugins));
        let fault = game
            .world
            .resource::<Registry>()
            .faults()
            .first()
            .map(Refusal::of);
        fault.map_or(Ok(game), Err)
    }

    /// Another game that offers all that this world's does, and shares nothing with it.
    pub fn beside(world: &World) -> Self {
        let recipe = world.get_resource::<Recipe>().cloned();
        let mut game = Self::built(|app| recipe.iter().for_each(|recipe| recipe.0(app)));
        game.world
            .insert_resource(world.resource::<Registry>().clone());
        recipe
            .into_iter()
            .for_each(|recipe| game.world.insert_resource(recipe));
        game
    }

    fn built(add: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        add(app.add_plugins(CorePlugin));
        app.finish();
        app.cleanup();
        app.update();
        let world = std::mem::take(app.world_mut());
        Self {
            world,
            tick: None,
            seats: Vec::new(),
            steps: 0,
            max_moves: u64::MAX,
            record: true,
        }
    }

    /// Ends later rounds as a timeout after this many moves.
    pub fn limit_moves(&mut self, moves: u64) {
        self.max_moves = moves;
    }

    /// Whether later rounds keep their turns for [`Self::recording`]. By default they do.
    pub fn keep_turns(&mut self, keep: bool) {
        self.record = keep;
    }

    /// Replaces any round with this one. Its `Player::Human` seats are yours to steer.
    pub fn start(&mut self, spec: RoundSpec) -> Result<(), Refusal> {
        let purpose = Purpose::Simulation {
            max_moves: self.max_moves,
            record: self.record,
        };
        self.seats.clear();
        // A shared world installs no systems, so its tick can stay out.
        let world = if is_shared(&self.world) {
            &mut self.world
        } else {
            self.world_mut()
        };
        let spec = world
            .resource::<Registry>()
            .prepare(spec, world.resource())
            .map_err(Refusal::of)?;
        start_checked(world, spec, purpose, RulesVersion::LATEST).map_err(Refusal::of)?;
        self.seats.extend(self.world.resource::<Round>().snakes());
        Ok(())
    }

    /// Starts the same round with another seed.
    pub fn restart(&mut self, seed: u64) -> Result<(), Refusal> {
        self.start(RoundSpec {
            seed,
            ..self.round().spec().clone()
        })
    }

    /// Replaces any round with a recorded one, at its start. Each step then plays one move of it.
    pub fn replay(&mut self, recording: &Recording) -> Result<(), Refusal> {
        recording.rewind(self.world_mut()).map_err(Refusal::of)
    }

    /// Plays a whole recording, and checks that it comes out as recorded.
    pub fn verify(&mut self, recording: &Recording) -> Result<(), Refusal> {
        verify(self.world_mut(), recording).map_err(Refusal::of)
    }

    /// Gives a seat its direction for the next step. A reversal is ignored.
    #[track_caller]
    pub fn steer(&mut self, seat: usize, direction: Direction) {
        if let Some(mut controller) = self.world.get_mut::<Controller>(self.entity(seat)) {
            controller.queue.clear();
            controller.queue.push_back(direction);
        }
    }

    /// Gives a seat a stroke of an action for the next step.
    #[track_caller]
    pub fn act(&mut self, seat: usize, action: &str, stroke: KeyPhase) {
        let mut parts = self.world.entity_mut(self.entity(seat));
        if let Ok((snake, mut controller)) = parts.get_components_mut::<(&Snake, &mut Controller)>()
        {
            controller.queue_stroke(snake, action, stroke);
        }
    }

    /// Makes one move unless the round is over, and returns whether it goes on.
    pub fn step(&mut self) -> bool {
        self.steps += 1;
        let (steps, (world, tick)) = (self.steps, self.world_and_tick());
        advance_headless(world, tick, steps)
    }

    /// Steps until the round is over. Bots may play for ever, so see [`Self::limit_moves`].
    pub fn play_out(&mut self) {
        let (world, tick) = self.world_and_tick();
        advance_to_end(world, tick);
    }

    fn world_and_tick(&mut self) -> (&mut World, &mut Schedule) {
        let tick = self.tick.get_or_insert_with(|| {
            self.world
                .resource_mut::<Schedules>()
                .remove(Tick)
                .expect("the core adds the tick")
        });
        (&mut self.world, tick)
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
        let bot_of = self.world.resource::<Registry>().bot(bot);
        match bot_of
            .and_then(|bot| bot.source_for(&self.world, seat))
            .map_err(Refusal::of)?
        {
            Source::Pilot(pilot) => Ok(pilot),
            _ => Err(Refusal(format!(
                "bot {bot} answers later, so it can only take a seat"
            ))),
        }
    }

    /// How the bot in a seat has answered, if it is a slow one.
    #[track_caller]
    pub fn answers(&self, seat: usize) -> Option<Answers> {
        match &self.world.get::<Controller>(self.entity(seat))?.source {
            Source::Slow(slow) => Some(slow.answers),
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
        self.seats.clear();
        self.tick
            .take()
            .into_iter()
            .for_each(|tick| self.world.add_schedule(tick));
        &mut self.world
    }

    #[track_caller]
    fn entity(&self, seat: usize) -> Entity {
        let known = self.seats.get(seat);
        *known
            .or_else(|| self.round().snakes().get(seat))
            .expect("the round should have that seat")
    }
}

/// Runs one frame of a game that is being watched, on the clock of the world that shows it.
pub fn run_frame(game: &mut Game, beside: &World) {
    let strategy = match beside.resource::<TimeUpdateStrategy>() {
        TimeUpdateStrategy::Automatic => TimeUpdateStrategy::Automatic,
        _ => TimeUpdateStrategy::ManualDuration(beside.resource::<Time<Real>>().delta()),
    };
    let world = game.world_mut();
    world.insert_resource(strategy);
    world.insert_resource(*beside.resource::<Animations>());
    world.run_schedule(Main);
    world.clear_trackers();
}

/// Checks a replay that has been stepped to its end.
pub fn check_replay(game: &Game, recording: &Recording) -> Result<(), Refusal> {
    recording.compare(game.world()).map_err(Refusal::of)
}
