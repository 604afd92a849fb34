//! Trying moves without making them.

use std::ops::Deref;
use std::sync::Arc;

use crate::board::{Board, Tile};
use crate::geometry::{Direction, Position};
use crate::random::Stream;
use crate::snake::Snake;
use crate::snake::outcome::{Cause, Outcome};
use crate::snake::verdict::decide;
use crate::spec::RoundSpec;
use crate::spec::seat::Seat;
use crate::steering::known_rules::{KnownRules, MoveRules};
use crate::steering::view::{View, by_seat};

/// A copy of the round that can be played on, under the [known rules](KnownRules).
///
/// It knows of walls, portals, meals, growth, health and hazards, but not what a plugin's systems
/// will do. No new food falls unless it is [given dice](Self::with_dice). A clone costs 16 bytes
/// for each cell of the board.
pub struct Lookahead {
    pub(super) board: Board,
    pub(super) rules: Arc<KnownRules>,
    pub(super) spec: Arc<RoundSpec>,
    pub(super) snakes: Vec<PredictedSnake>,
    pub(super) ticks: u64,
    pub(super) dice: Option<ModelDice>,
}

/// One snake in a [`Lookahead`]. It has all the methods of a [`Snake`].
pub struct PredictedSnake {
    pub(super) snake: Snake,
    pub(super) points: u32,
}

#[derive(Clone)]
pub(super) struct ModelDice {
    pub food: Stream,
    pub hazards: Stream,
}

impl View<'_> {
    /// The round as it is, for trying moves on.
    pub fn lookahead(&self) -> Lookahead {
        let copy = |snake: &Snake| PredictedSnake {
            snake: snake.copy(),
            points: 0,
        };
        Lookahead {
            board: self.board().copy(),
            rules: Arc::new(self.known_rules().clone()),
            spec: Arc::new(self.spec().clone()),
            snakes: self.snakes().map(copy).collect(),
            ticks: self.ticks(),
            dice: None,
        }
    }
}

impl Lookahead {
    /// Has new food fall, and hazards close in, by draws from your stream. They say nothing of
    /// where the real ones will come.
    #[must_use]
    pub fn with_dice(mut self, stream: &mut Stream) -> Self {
        let seed = stream.bits();
        self.dice = Some(ModelDice {
            food: Stream::new(seed, "predicted food"),
            hazards: Stream::new(seed, "predicted hazards"),
        });
        self
    }

    /// The snake in a seat of this round.
    pub fn snake(&self, seat: Seat) -> &PredictedSnake {
        &self.snakes[seat.index()]
    }

    /// What would show in a cell.
    pub fn tile(&self, cell: Position) -> Tile {
        self.board.tile(cell)
    }

    /// Lends `look` what a bot in a seat would see, so that any pilot can steer in a rollout.
    pub fn view<R>(&self, seat: Seat, look: impl FnOnce(&View) -> R) -> R {
        self.view_with(seat, &self.spec, look)
    }

    /// How the round would have ended by now under the core's rule, if it would have.
    pub fn outcome(&self) -> Option<Outcome> {
        let has_rivals = self.snakes.len() > 1;
        let is_filled = self.rules.moves == MoveRules::Core && self.board.is_full();
        decide(self.living(), &self.spec, has_rivals, is_filled)
    }

    /// Moves every living snake at once, each the way that `choose` gives it.
    /// A reversal is ignored, except under Battlesnake's rules, where it is fatal.
    pub fn step(&mut self, choose: impl FnMut(&PredictedSnake) -> Direction) {
        self.ticks += 1;
        self.aim(choose);
        self.spend_health();
        self.kill_crashed();
        self.move_and_eat();
        self.drop_food();
        self.shrink();
    }

    pub(super) fn view_with<R>(
        &self,
        seat: Seat,
        spec: &RoundSpec,
        look: impl FnOnce(&View) -> R,
    ) -> R {
        let snakes = by_seat(self.snakes.iter().map(Deref::deref));
        let me = self.snake(seat);
        look(&View::new(
            &self.board,
            &self.rules,
            me,
            &snakes,
            spec,
            self.ticks,
        ))
    }

    pub(super) fn living(&self) -> impl Iterator<Item = &Snake> + Clone {
        self.snakes
            .iter()
            .map(Deref::deref)
            .filter(|snake| snake.is_alive())
    }

    fn shrink(&mut self) {
        if let Some(shrinking) = self.rules.shrinking
            && let Some(dice) = &mut self.dice
            && self.ticks.is_multiple_of(shrinking.every.into())
        {
            let side = Direction::ALL[dice.hazards.below(Direction::ALL.len())];
            let rules = Arc::make_mut(&mut self.rules);
            for cell in rules.outermost_safe_row(self.board.size(), side) {
                rules.hazards.insert(cell, shrinking.damage);
            }
        }
    }
}

impl Clone for Lookahead {
    fn clone(&self) -> Self {
        Self {
            board: self.board.copy(),
            rules: self.rules.clone(),
            spec: self.spec.clone(),
            snakes: self.snakes.clone(),
            ticks: self.ticks,
            dice: self.dice.clone(),
        }
    }
}

impl PredictedSnake {
    /// The points of its meals in the moves tried.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// What would have killed it.
    pub fn fate(&self) -> Option<Cause> {
        self.death().map(|death| death.cause)
    }
}

impl Deref for PredictedSnake {
    type Target = Snake;

    fn deref(&self) -> &Snake {
        &self.snake
    }
}

impl Clone for PredictedSnake {
    fn clone(&self) -> Self {
        Self {
            snake: self.snake.copy(),
            points: self.points,
        }
    }
}
