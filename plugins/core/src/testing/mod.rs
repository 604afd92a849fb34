//! Tests on a mocked clock: draw a board, play it, and compare it with another drawing.
//!
//! ```
//! use ecsnake_core::{prelude::*, testing::TestGame};
//!
//! let mut game = TestGame::from_picture(
//!     "o o > . #
//!      . . * . #",
//! );
//!
//! game.press(Key::Down).tick(1);
//! game.assert_board(
//!     "o o o ? #
//!      ? ? v ? #", // The next food may be on any free cell.
//! );
//! assert_eq!(game.score(), 10);
//!
//! game.press(Key::Right).tick(2);
//! assert_eq!(game.cause_of_death(), Some(Cause::Wall));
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
//! | Any other | What [`Builder::legend`] says; shown as the first ASCII glyph of its look, or `+` |
//!
//! Spaces and blank lines are ignored. The border is not drawn.

mod builder;
mod invariants;
mod picture;

use std::{fmt, time::Duration};

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::RunSystemOnce;
use bevy_time::{Fixed, Time, TimeUpdateStrategy};
use strum::VariantArray;

use crate::host::{self, KeyRouter, Recording};
use crate::play::controls;
use crate::prelude::*;
use crate::tick::own_system;
pub use builder::Builder;

/// A whole game with no terminal, whose clock moves only when it is told to.
pub struct TestGame {
    app: App,
    from_picture: bool,
    /// While stages are being run by hand, one schedule for each.
    stages: Vec<Schedule>,
}

impl TestGame {
    fn new(app: App, from_picture: bool) -> Self {
        Self { app, from_picture, stages: Vec::new() }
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
        let KeyRouter(route) = *self.world().resource();
        route(self.world_mut(), key.into());
        self.frame(Duration::ZERO)
    }

    /// Queues a turn for the first snake, as a direction key would.
    pub fn steer(&mut self, direction: Direction) -> &mut Self {
        self.steer_seat(0, direction)
    }

    /// Queues a turn for the snake in a seat.
    #[track_caller]
    pub fn steer_seat(&mut self, seat: usize, direction: Direction) -> &mut Self {
        let snake = self.entity_in(seat);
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
        // The test may have changed the tempo, which the clock learns of in a frame.
        self.frame(Duration::ZERO);
        while self.state() == GameState::Running && self.round().tick() < target {
            let fixed = self.world().resource::<Time<Fixed>>();
            self.frame(fixed.timestep().saturating_sub(fixed.overstep()));
        }
        self
    }

    /// Lets time pass, with a frame whenever a live game would wake.
    pub fn advance(&mut self, mut time: Duration) -> &mut Self {
        self.frame(Duration::ZERO);
        while !time.is_zero() {
            let frame = host::until_next_tick(self.world()).map_or(time, |wait| wait.min(time));
            self.frame(frame);
            time -= frame;
        }
        self
    }

    /// Runs one frame that took this long. A long one is what a stalled process sees.
    pub fn frame(&mut self, time: Duration) -> &mut Self {
        self.leave_stages();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        self
    }

    /// Runs the game's own system for one stage, and nothing else.
    pub fn run_stage(&mut self, stage: TickSystems) -> &mut Self {
        if self.stages.is_empty() {
            self.forget_meals();
            self.stages.resize_with(TickSystems::VARIANTS.len(), Schedule::default);
            for (schedule, &stage) in self.stages.iter_mut().zip(TickSystems::VARIANTS) {
                schedule.add_systems(own_system(stage));
            }
        }
        self.stages[stage as usize].run(self.app.world_mut());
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
        assert!(!self.from_picture, "a picture is not part of the spec, so it cannot be replayed");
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
        self.world().get(self.entity_in(seat)).expect("every seat has a snake")
    }

    /// The entity of the snake in a seat, for [`Effects`].
    #[track_caller]
    pub fn entity_in(&self, seat: usize) -> Entity {
        *self.round().snakes().get(seat).expect("the round should have that seat")
    }

    /// The first snake's points.
    pub fn score(&self) -> u32 {
        self.score_in(0)
    }

    /// The points of the snake in a seat.
    #[track_caller]
    pub fn score_in(&self, seat: usize) -> u32 {
        self.world().get::<Score>(self.entity_in(seat)).map_or(0, |score| score.0)
    }

    /// What killed the first snake, if anything has.
    pub fn cause_of_death(&self) -> Option<Cause> {
        self.snake().death().map(|death| death.cause)
    }

    /// How the round ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.round().outcome().map(|outcome| outcome.ending)
    }

    /// The level, and the time that a move takes.
    pub fn tempo(&self) -> Tempo {
        *self.world().resource()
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

impl fmt::Debug for TestGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.state())?;
        match self.world().get_resource::<Round>() {
            Some(round) => write!(f, " after tick {}\n{}", round.tick(), self.picture()),
            None => Ok(()),
        }
    }
}
