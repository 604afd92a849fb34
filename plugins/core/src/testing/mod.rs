//! The test kit, which `ecsnake::testing` exports and describes.

mod builder;
mod history;
mod inspect;
mod invariants;
pub(crate) mod mistakes;
mod one_stage;
mod picture;

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::RunSystemOnce;
use bevy_time::TimeUpdateStrategy;

use crate::drivers::clock::until_tick_is_due;
use crate::drivers::controls::{self, send_action_key};
use crate::drivers::frames::until_next_frame;
use crate::drivers::slow_pilots::wait_for_slow_pilots;
use crate::geometry::Direction;
use crate::keys::action::KeyPhase;
use crate::keys::key::Key;
use crate::round::schedules::TickSystems;
use crate::round::state::{GameState, set_state};
use crate::spec::typos::collect_unknown_names;
use crate::steering::controller::Control;
use history::History;
use mistakes::{assert_no_mistakes, run_and_check};

pub use builder::Builder;

/// A whole game with no terminal, whose clock moves only when it is told to.
///
/// It panics if a plugin uses a look, an action or an option that nothing has registered, or gives
/// an action a key that is taken.
pub struct TestGame {
    app: App,
    /// `None` for a game from a picture, which cannot be replayed.
    history: Option<History>,
    /// Whether [`Self::run_stage`] has aimed the heads for the next move.
    is_aimed: bool,
}

impl TestGame {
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
    #[track_caller]
    pub fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        run_and_check(self.world_mut(), |world| controls::press(world, key.into()));
        self.frame(Duration::ZERO)
    }

    /// Holds the key of an [action](crate::prelude::RuleAction) down, until [`Self::release`].
    pub fn hold(&mut self, key: impl Into<Key>) -> &mut Self {
        send_action_key(self.world_mut(), key.into(), KeyPhase::Press);
        self
    }

    /// Lets that key come up.
    pub fn release(&mut self, key: impl Into<Key>) -> &mut Self {
        send_action_key(self.world_mut(), key.into(), KeyPhase::Release);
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
        let turn = Control::Turn(direction);
        controls::with_controls(self.world_mut(), |controls| controls.queue(snake, turn));
        self
    }

    /// Moves the clock on until this many ticks have run, or the round stops running.
    /// A round that waits for its first key starts straight ahead, and slow pilots get real time.
    #[track_caller]
    pub fn tick(&mut self, ticks: u64) -> &mut Self {
        if self.state() == GameState::Ready {
            set_state(self.world_mut(), GameState::Running);
        }
        let target = self.round().tick().saturating_add(ticks);

        // The test may have changed the tempo, which the clock learns of in a frame.
        self.frame(Duration::ZERO);
        while self.state() == GameState::Running && self.round().tick() < target {
            wait_for_slow_pilots(self.world_mut());
            self.frame(until_tick_is_due(self.world()));
        }
        self
    }

    /// Lets time pass, with a frame whenever a live game would wake.
    #[track_caller]
    pub fn advance(&mut self, mut time: Duration) -> &mut Self {
        self.frame(Duration::ZERO);
        while !time.is_zero() {
            let wait = until_next_frame(self.world()).unwrap_or(time).min(time);
            self.frame(wait);
            time -= wait;
        }
        self
    }

    /// Runs one frame that took this long. A long one is what a stalled process sees.
    #[track_caller]
    pub fn frame(&mut self, time: Duration) -> &mut Self {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(time));
        let ((), unknown_names) = collect_unknown_names(|| self.app.update());
        assert_no_mistakes(self.world(), unknown_names);

        self.is_aimed = false;
        if let Some(history) = &mut self.history {
            history.note(self.app.world());
        }
        self
    }

    /// Runs the game's own systems for one stage, or a rule's replacement for them.
    ///
    /// `Collision` and `Movement` act on where each head is aimed, so `Aim` runs first if the test
    /// has not run it for this move.
    #[track_caller]
    pub fn run_stage(&mut self, stage: TickSystems) -> &mut Self {
        use TickSystems::{Aim, Collision, Movement};
        if matches!(stage, Collision | Movement) && !self.is_aimed {
            self.run_stage(Aim);
        }
        run_and_check(self.world_mut(), |world| one_stage::run(world, stage));
        self.is_aimed = matches!(stage, Aim | Collision);
        self
    }

    /// Runs any one system, applies its commands, and returns what it returned.
    #[track_caller]
    pub fn run_system<Out, M>(&mut self, system: impl IntoSystem<(), Out, M>) -> Out {
        run_and_check(self.world_mut(), |world| world.run_system_once(system))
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
