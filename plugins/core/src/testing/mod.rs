//! Tests on a mocked clock: draw a board, play it, and compare it with another drawing.
//!
//! ```
//! use ecsnake_core::{prelude::*, testing::TestGame};
//!
//! let mut game = TestGame::from_picture(
//!     "oo>.
//!      ..*.",
//! );
//! game.steer(Direction::Down).tick(1);
//! game.assert_board(
//!     "ooo?
//!      ??v?",
//! );
//! assert_eq!(game.score(), 10);
//! ```
//!
//! | In a picture | Means |
//! |---|---|
//! | `.` `#` `*` | Nothing, a wall, food |
//! | `^` `>` `v` `<` | A head, and its heading |
//! | `o`, then `b` to `h` | The body of the first snake, then of each other |
//! | `1` to `9` | The first snake's body, numbered from the neck where a coil is ambiguous |
//! | `%` | A portal; they pair up in reading order |
//! | `?` | Anything, in an expected picture |
//! | Any other | What [`Builder::legend`] says; shown as the first ASCII glyph of its look |
//!
//! Spaces and blank lines are ignored. The border is not drawn.

mod builder;
mod invariants;
mod picture;

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::RunSystemOnce;
use bevy_time::TimeUpdateStrategy;

use crate::host::{self, KeyRouter, Recording};
use crate::play::controls;
use crate::prelude::*;
use crate::tick::own_system;
pub use builder::Builder;

/// A whole game with no terminal, whose clock moves only when it is told to.
pub struct TestGame {
    app: App,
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
    pub fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        let KeyRouter(route) = *self.world().resource();
        route(self.world_mut(), key.into());
        self.frame(Duration::ZERO)
    }

    /// Queues a turn for the first snake, as a direction key would.
    pub fn steer(&mut self, direction: Direction) -> &mut Self {
        self.steer_seat(0, direction)
    }

    /// Queues a turn for the snake in a seat.
    pub fn steer_seat(&mut self, seat: usize, direction: Direction) -> &mut Self {
        let snake = self.round().snakes()[seat];
        controls::steer(self.world_mut(), snake, direction);
        self
    }

    /// Moves the clock on until this many ticks have run, or the round stops running.
    /// A round that waits for its first key starts straight ahead.
    pub fn tick(&mut self, ticks: u64) -> &mut Self {
        if self.state() == GameState::Ready {
            host::set_state(self.world_mut(), GameState::Running);
        }
        let target = self.round().tick().saturating_add(ticks);
        while self.state() == GameState::Running && self.round().tick() < target {
            let fixed = self.world().resource::<bevy_time::Time<bevy_time::Fixed>>();
            self.frame(fixed.timestep().saturating_sub(fixed.overstep()));
        }
        self
    }

    /// Lets time pass, with a frame whenever a live game would wake.
    pub fn advance(&mut self, mut time: Duration) -> &mut Self {
        while !time.is_zero() {
            let frame = host::until_next_tick(self.world()).map_or(time, |wait| wait.min(time));
            self.frame(frame);
            time -= frame;
        }
        self
    }

    /// Runs one frame that took this long. A long one is what a stalled process sees.
    pub fn frame(&mut self, time: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        self
    }

    /// Runs the game's own system for one stage, and nothing else.
    pub fn run_stage(&mut self, stage: TickSystems) -> &mut Self {
        Schedule::default().add_systems(own_system(stage)).run(self.world_mut());
        self
    }

    /// Runs any one system, applies its commands, and returns what it returned.
    #[track_caller]
    pub fn run_system<Out, M>(&mut self, system: impl IntoSystem<(), Out, M>) -> Out {
        self.world_mut().run_system_once(system).expect("the system's parameters should exist")
    }

    /// The board as a picture.
    pub fn picture(&self) -> String {
        picture::draw(self.world())
    }

    /// Compares the board with a picture, and shows both if they differ.
    #[track_caller]
    pub fn assert_board(&self, expected: &str) -> &Self {
        if let Some(report) = picture::difference(expected, &self.picture()) {
            panic!("the board differs after tick {}\n{report}", self.round().tick());
        }
        self
    }

    /// Checks that each body is connected and overlaps nothing, and that the [`Board`] agrees
    /// with the entities.
    #[track_caller]
    pub fn assert_invariants(&self) -> &Self {
        if let Err(fault) = invariants::check(self.world()) {
            panic!("after tick {}: {fault}\n{}", self.round().tick(), self.picture());
        }
        self
    }

    /// Plays the round again from its spec and turns, and checks that it comes out the same.
    /// The game must not have been built from a picture.
    #[track_caller]
    pub fn assert_replays(mut self) {
        let recording = Recording::capture(self.world()).expect("there should be a live round");
        if let Err(error) = recording.verify(self.world_mut()) {
            panic!("{error}\n{:?}", recording.spec);
        }
    }

    /// The first snake.
    pub fn snake(&self) -> &Snake {
        self.snake_in(0)
    }

    /// The snake in a seat.
    #[track_caller]
    pub fn snake_in(&self, seat: usize) -> &Snake {
        self.world().get(self.round().snakes()[seat]).expect("every seat has a snake")
    }

    /// The first snake's points.
    pub fn score(&self) -> u32 {
        self.world().get::<Score>(self.round().snakes()[0]).map_or(0, |score| score.0)
    }

    /// The round.
    pub fn round(&self) -> &Round {
        self.world().resource()
    }

    /// The board.
    pub fn board(&self) -> &Board {
        self.world().resource()
    }

    /// What the game is doing.
    pub fn state(&self) -> GameState {
        host::state(self.world())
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
