//! Reading a game, and checking it.

use std::fmt;

use bevy_ecs::prelude::*;

use super::TestGame;
use super::{invariants, picture};
use crate::board::Board;
use crate::headless::Game;
use crate::registry::Registry;
use crate::replay::recording::Recording;
use crate::round::Round;
use crate::round::state::{GameState, state};
use crate::round::tempo::Tempo;
use crate::snake::outcome::{Cause, Ending};
use crate::snake::{Score, Snake};
use crate::spec::RoundSpec;

impl TestGame {
    /// The board as a picture.
    pub fn picture(&self) -> String {
        picture::draw(self.world())
    }

    /// Compares the board with a picture, and shows both if they differ.
    #[track_caller]
    pub fn assert_board(&self, expected: &str) -> &Self {
        let comparison = picture::compare(["expected", "actual"], expected, &self.picture());
        assert!(
            !comparison.differs,
            "the board differs after tick {}\n{}",
            self.round().tick(),
            comparison.side_by_side
        );
        self
    }

    /// The board as the player sees it, through the [`Overlay`](crate::prelude::Overlay).
    /// A hidden cell is `~`.
    pub fn seen(&self) -> String {
        picture::draw_seen(self.world())
    }

    /// Compares what the player sees with a picture.
    #[track_caller]
    pub fn assert_seen(&self, expected: &str) -> &Self {
        let comparison = picture::compare(["expected", "seen"], expected, &self.seen());
        assert!(
            !comparison.differs,
            "the screen differs after tick {}\n{}",
            self.round().tick(),
            comparison.side_by_side
        );
        self
    }

    /// Checks that each body is connected and overlaps nothing, and that the [`Board`] agrees
    /// with the entities.
    #[track_caller]
    pub fn assert_invariants(&self) -> &Self {
        if let Err(fault) = invariants::check(self.world()) {
            panic!(
                "after tick {}: {fault}\n{}",
                self.round().tick(),
                self.picture()
            );
        }
        self
    }

    /// Plays the round again from its spec and turns, and checks that it comes out the same.
    /// This game is left as it is. It must not have been built from a picture.
    #[track_caller]
    pub fn assert_replays(&self) -> &Self {
        let history = self
            .history
            .as_ref()
            .expect("a picture is not part of the spec, so it cannot be replayed");
        let recording = Recording::capture(self.world()).expect("there should be a live round");

        // The second time shows up a rule that keeps state from an earlier round.
        let mut replay = Game::beside(self.world());
        for _ in 0..2 {
            if let Err(error) = replay.verify(&recording) {
                let parting = history.first_difference(replay.world_mut(), &recording);
                panic!(
                    "{error}\n{}\n{:?}",
                    parting.unwrap_or_default(),
                    recording.spec
                );
            }
        }
        self
    }

    /// The first snake.
    pub fn snake(&self) -> &Snake {
        self.snake_in(0)
    }

    /// The snake in a seat.
    #[track_caller]
    pub fn snake_in(&self, seat: usize) -> &Snake {
        self.world()
            .get(self.entity_in(seat))
            .expect("every seat has a snake")
    }

    /// The entity of the snake in a seat, for [`RoundCommands`](crate::prelude::RoundCommands).
    #[track_caller]
    pub fn entity_in(&self, seat: usize) -> Entity {
        *self
            .round()
            .snakes()
            .get(seat)
            .expect("the round should have that seat")
    }

    /// The first snake's points.
    pub fn score(&self) -> u32 {
        self.score_in(0)
    }

    /// The points of the snake in a seat.
    #[track_caller]
    pub fn score_in(&self, seat: usize) -> u32 {
        self.world()
            .get::<Score>(self.entity_in(seat))
            .map_or(0, |score| score.0)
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

    /// The spec that the mode gives for the next round, once this one has ended.
    pub fn sequel(&self) -> Option<RoundSpec> {
        let round = self.round();
        self.world()
            .resource::<Registry>()
            .sequel(round.spec(), round.outcome()?)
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
        state(self.world())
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
