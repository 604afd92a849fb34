//! A round that starts in the middle of a game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::geometry::{Direction, Position, Size};
use crate::say;

/// The latest turn that a round can start on.
const LAST_TURN: u64 = 1_000_000;

/// Where everything is as a round starts, for a mode that
/// [takes that](crate::prelude::Mode::takes_positions).
#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct StartPosition {
    /// The ticks that count as played already.
    pub turn: u64,
    /// In seat order.
    pub snakes: Vec<StartingSnake>,
    /// The cells that hold food.
    pub food: Vec<Position>,
    /// The cells that cost extra health.
    pub hazards: Vec<Position>,
    /// How much that is.
    pub hazard_damage: u32,
}

/// One snake of a [`StartPosition`].
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct StartingSnake {
    /// Where it lies.
    #[serde(flatten)]
    pub placement: Placement,
    /// In a mode that has health.
    pub health: u32,
}

/// A snake about to be put on the board.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Placement {
    /// From the head.
    pub cells: Vec<Position>,
    /// The direction of its last move.
    pub heading: Direction,
    /// The segments that it is owed.
    pub growing: u32,
}

impl StartPosition {
    /// Says why no game on such a board could have come to this, if none could.
    pub fn check(&self, size: Size, wrap: bool) -> Result<(), String> {
        if self.turn > LAST_TURN {
            return Err(say!("position-too-late", most = LAST_TURN));
        }

        let mut taken = BTreeSet::new();
        for (number, snake) in (1..).zip(&self.snakes) {
            let cells = &snake.placement.cells;
            if cells.is_empty() || !cells.iter().all(|&cell| size.contains(cell)) {
                return Err(say!("position-snake-off-board", number));
            }
            let is_joined =
                |pair: &[Position]| size.direction_between(pair[1], pair[0], wrap).is_some();
            if !cells.windows(2).all(is_joined) {
                return Err(say!("position-snake-apart", number));
            }
            if !cells.iter().all(|&cell| taken.insert(cell)) {
                return Err(say!("position-snake-overlaps", number));
            }
        }

        if !self
            .food
            .iter()
            .chain(&self.hazards)
            .all(|&cell| size.contains(cell))
        {
            return Err(say!("position-off-board"));
        }
        if !self.food.iter().all(|&cell| taken.insert(cell)) {
            return Err(say!("position-food-overlaps"));
        }
        Ok(())
    }
}
