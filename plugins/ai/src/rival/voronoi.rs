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
const FAR_MOVES: i32 = 12;

/// The part of the model that one snake can reach first.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub cells: i32,
    pub near_cells: i32,
    pub far_cells: i32,
    pub hazard_cells: i32,
    /// Those that are safe, and may not be after the next shrinking.
    pub threatened_cells: i32,
    pub meals: i32,
    pub moves_to_meal: Option<i32>,
    /// The health that hazards take on the way to that meal.
    damage_to_meal: i32,
    /// Whether it has a cell that a snake has left, so that it can follow that snake's tail.
    pub reaches_a_tail: bool,
}

impl Share {
    /// The health that it takes to reach the nearest meal. With none, it is taken to be far away.
    pub fn health_to_meal(&self) -> i32 {
        self.moves_to_meal.unwrap_or(FAR_MOVES) + self.damage_to_meal
    }

    /// Adds a cell that takes so many moves and so much damage. The nearest must come first.
    fn add(&mut self, cell: &ModelCell, moves: i32, damage: i32) {
        self.cells += 1;
        self.near_cells += i32::from(moves <= NEAR_MOVES);
        self.far_cells += i32::from(moves > FAR_MOVES);
        self.hazard_cells += i32::from(cell.hazard > 0);
        self.threatened_cells += i32::from(cell.later_hazard > cell.hazard);
        self.reaches_a_tail |= matches!(cell.occupant, Occupant::Segment { .. });
        if cell.is_meal {
            self.meals += 1;
            if self.moves_to_meal.is_none() {
                self.moves_to_meal = Some(moves);
                self.damage_to_meal = damage;
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Claim {
    cell: CellId,
    snake: SnakeId,
    /// The health that hazards take on the way there.
    damage: i32,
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
                let from = self.claims[index];
                for &cell in &model.cells[from.cell].neighbours {
                    if let Some(claim) = self.claim(model, from, cell, moves) {
                        shares[claim.snake].add(&model.cells[cell], moves, claim.damage);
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

    /// Spreads a claim to a neighbour, unless that is taken or hazards would kill the snake.
    fn claim(&mut self, model: &Model, from: Claim, cell: CellId, moves: i32) -> Option<Claim> {
        if self.is_claimed[cell] || !model.is_free_after(cell, moves) {
            return None;
        }

        let mut claim = Claim { cell, ..from };
        let damage = model.damage(cell, moves);
        if damage > 0 {
            claim.damage += damage;
            if moves + claim.damage >= model.snakes[claim.snake].health {
                return None;
            }
        }

        self.is_claimed[cell] = true;
        self.claims.push(claim);
        Some(claim)
    }

    fn start_at_heads(&mut self, model: &Model) {
        self.is_claimed.clear();
        self.is_claimed.resize(model.cells.len(), false);

        self.claims.clear();
        for (id, snake) in model.snakes.iter().enumerate() {
            if snake.is_alive {
                self.claims.push(Claim {
                    cell: snake.head,
                    snake: id,
                    damage: 0,
                });
            }
        }
        // Whoever spreads first takes the tied cells: the longer snake, and of equals not ours.
        self.claims.sort_unstable_by_key(|claim| {
            let length = model.snakes[claim.snake].full_length();
            Reverse((length, claim.snake))
        });
    }
}
