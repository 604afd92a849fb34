//! A Voronoi split: each cell goes to the head that can reach it before any other.
//!
//! ```text
//! a a a a b b b      A, B  the heads
//! a A a a b B b      a, b  their shares. A is the longer,
//! a a a a b b b            so it takes the tied column
//! ```
//!
//! It is one breadth-first search from all the heads at once, during which the tails retreat.

use std::cmp::Reverse;

use ecsnake_core::prelude::*;

use super::model::{CellId, Model, ModelCell, Occupant, SnakeId};

/// A cell within this many moves of the head is near,
const NEAR_MOVES: i32 = 3;
/// and one beyond this many is far.
pub(super) const FAR_MOVES: i32 = 12;

/// The part of the model that one snake can reach first.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub cells: i32,
    pub near_cells: i32,
    pub far_cells: i32,
    pub meals: i32,
    pub moves_to_meal: Option<i32>,
    /// Whether it has a cell that a snake has left, so that it can follow that snake's tail.
    pub reaches_a_tail: bool,
}

impl Share {
    /// Adds a cell that is so many moves away. The nearest must come first.
    fn add(&mut self, cell: &ModelCell, moves: i32) {
        self.cells += 1;
        self.near_cells += i32::from(moves <= NEAR_MOVES);
        self.far_cells += i32::from(moves > FAR_MOVES);
        self.reaches_a_tail |= matches!(cell.occupant, Occupant::Segment { .. });
        if cell.is_meal {
            self.meals += 1;
            self.moves_to_meal.get_or_insert(moves);
        }
    }
}

#[derive(Clone, Copy)]
struct Claim {
    cell: CellId,
    snake: SnakeId,
}

/// The memory of a split, which one search uses many times over.
#[derive(Default)]
pub(super) struct Voronoi {
    is_claimed: Vec<bool>,
    /// The heads, and then each cell in the order that it was claimed.
    claims: Vec<Claim>,
}

impl Voronoi {
    /// Each snake's share, by [`SnakeId`].
    pub fn split(&mut self, model: &Model) -> [Share; Seat::COUNT] {
        self.start_at_heads(model);

        let mut shares = [Share::default(); Seat::COUNT];
        let mut front = 0..self.claims.len();
        let mut moves = 0;
        while !front.is_empty() {
            moves += 1;
            for index in front.clone() {
                let Claim { cell: from, snake } = self.claims[index];
                for &cell in &model.cells[from].neighbours {
                    if !self.is_claimed[cell] && model.is_free_after(cell, moves) {
                        self.is_claimed[cell] = true;
                        self.claims.push(Claim { cell, snake });
                        shares[snake].add(&model.cells[cell], moves);
                    }
                }
            }
            front = front.end..self.claims.len();
        }
        shares
    }

    /// The size of the last split.
    pub fn cells_visited(&self) -> usize {
        self.claims.len()
    }

    fn start_at_heads(&mut self, model: &Model) {
        self.is_claimed.clear();
        self.is_claimed.resize(model.cells.len(), false);

        self.claims.clear();
        for (id, snake) in model.snakes.iter().enumerate() {
            self.claims.push(Claim {
                cell: snake.head,
                snake: id,
            });
        }
        // Whoever spreads first takes the tied cells: the longer snake, and of equals not ours.
        self.claims.sort_unstable_by_key(|claim| {
            let length = model.snakes[claim.snake].full_length();
            Reverse((length, claim.snake))
        });
    }
}
