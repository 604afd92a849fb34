//! The test kit, which `ecsnake::testing` exports and describes.

mod builder;
mod history;
mod inspect;
mod invariants;
mod picture;

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::RunSystemOnce;
use bevy_time::{Fixed, Time, TimeUpdateStrategy};
use strum::VariantArray;

use crate::geometry::Direction;
use crate::input::action::KeyPhase;
use crate::input::keys::Key;
use crate::lifecycle::step::consult;
use crate::live::clock::until_next_frame;
use crate::live::controls::{press, strike};
use crate::messages::Ate;
use crate::round::Round;
use crate::schedules::TickSystems;
use crate::snake::Snake;
use crate::state::{GameState, set_state};
use crate::tick::own_system;

pub use builder::Builder;

/// A whole game with no terminal, whose clock moves only when it is told to.
pub struct TestGame {
    app: App,
    from_picture: bool,
    history: history::History,
    /// While stages are being run by hand, one schedule for each.
    stages: Vec<Schedule>,
}

impl TestGame {
    fn new(app: App, from_picture: bool) -> Self {
        Self {
            app,
            from_picture,
            stages: Vec::new(),
            history: history::History::default(),
        }
    }

    /// Starts describing a game.
    pub fn builder() -> Builder {
        Builder::new()
    }

    /// A classic round on the pictured board, waiting for its first move.
    #[track_caller]
    pub fn from_picture(picture: &str) -> Self {
        Self::builder().picture(picture).start()
    }

    /// Presses a key, such as `'w'` or `Key::Up`, and runs a frame in which no time passes.
    pub fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        self.leave_stages();
        press(self.world_mut(), key.into());
        self.frame(Duration::ZERO)
    }

    /// Holds the key of an [action](crate::prelude::RuleAction) down, until [`Self::release`].
    pub fn hold(&mut self, key: impl Into<Key>) -> &mut Self {
        strike(self.world_mut(), key.into(), KeyPhase::Press);
        self
    }

    /// Lets that key come up.
    pub fn release(&mut self, key: impl Into<Key>) -> &mut Self {
        strike(self.world_mut(), key.into(), KeyPhase::Release);
        self
    }

    /// Queues a turn for the first snake, as a direction key would.
    pub fn steer(&mut self, direction: Direction) -> &mut Self {
        self.steer_seat(0, direction)
    }

    /// Queues a turn for the snake in a seat.
    #[track_caller]
    pub fn steer_seat(&mut self, seat: usize, direction: Direction) -> &mut Self {
        let snake = self.entity_in(seat);
        crate::live::controls::steer(self.world_mut(), snake, direction);
        self
    }

    /// Moves the clock on until this many ticks have run, or the round stops running.
    /// A round that waits for its first key starts straight ahead, and slow pilots get real time.
    pub fn tick(&mut self, ticks: u64) -> &mut Self {
        if self.state() == GameState::Ready {
            set_state(self.world_mut(), GameState::Running);
        }
        let target = self.round().tick().saturating_add(ticks);
        // The test may have changed the tempo, which the clock learns of in a frame.
        self.frame(Duration::ZERO);
        while self.state() == GameState::Running && self.round().tick() < target {
            consult(self.world_mut(), None);
            let fixed = self.world().resource::<Time<Fixed>>();
            self.frame(fixed.timestep().saturating_sub(fixed.overstep()));
        }
        self
    }

    /// Lets time pass, with a frame whenever a live game would wake.
    pub fn advance(&mut self, mut time: Duration) -> &mut Self {
        self.frame(Duration::ZERO);
        while !time.is_zero() {
            let frame = until_next_frame(self.world()).map_or(time, |wait| wait.min(time));
            self.frame(frame);
            time -= frame;
        }
        self
    }

    /// Runs one frame that took this long. A long one is what a stalled process sees.
    pub fn frame(&mut self, time: Duration) -> &mut Self {
        self.leave_stages();
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time))
            .update();
        if !self.from_picture {
            self.history.note(self.app.world());
        }
        self
    }

    /// Runs the game's own system for one stage, and nothing else.
    pub fn run_stage(&mut self, stage: TickSystems) -> &mut Self {
        if self.stages.is_empty() {
            self.forget_meals();
            self.stages
                .resize_with(TickSystems::VARIANTS.len(), Schedule::default);
            for (schedule, &stage) in self.stages.iter_mut().zip(TickSystems::VARIANTS) {
                schedule.add_systems(own_system(stage));
            }
        }
        let world = self.app.world_mut();
        // One stage is no tick.
        world.resource_mut::<Round>().counted = stage == TickSystems::Input;
        self.stages[stage as usize].run(world);
        // With no move to follow, a turn is what the next one is judged against.
        world
            .query::<&mut Snake>()
            .iter_mut(world)
            .for_each(|mut it| it.moved = it.heading);
        self
    }

    fn leave_stages(&mut self) {
        if !self.stages.is_empty() {
            self.stages.clear();
            self.forget_meals();
        }
    }

    /// Stages run by hand are copies of the tick's systems, so both would score the same meal.
    fn forget_meals(&mut self) {
        self.world_mut().resource_mut::<Messages<Ate>>().clear();
    }

    /// Runs any one system, applies its commands, and returns what it returned.
    #[track_caller]
    pub fn run_system<Out, M>(&mut self, system: impl IntoSystem<(), Out, M>) -> Out {
        self.world_mut()
            .run_system_once(system)
            .expect("the system's parameters should exist")
    }

    /// The whole world, for anything else.
    pub fn world(&self) -> &World {
        self.app.world()
    }

    /// The whole world, to spawn into or change.
    pub fn world_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }
}
