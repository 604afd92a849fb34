//! Values a position by the cells that each head can reach before any other.

use std::cmp::Reverse;

use ecsnake_core::prelude::*;

use super::arena::{Arena, FOE, ME, Spot};

/// What a segment is worth, in cells. The longer snake wins every clash of heads.
const SEGMENT: i32 = 40;
/// What it is worth to be first to a meal, less one for each move to it.
const FIRST_TO_MEAL: i32 = 20;
/// What each cell costs that a shut-in snake lacks to hold its body.
const MISSING_ROOM: i32 = 20;

/// One fighter's share of the arena.
#[derive(Clone, Copy, Default)]
struct Share {
    cells: i32,
    nearest_meal: Option<i32>,
    /// Whether it can fall in behind a tail, where room never runs out.
    reaches_trail: bool,
}

impl Share {
    fn worth(self, length: i32) -> i32 {
        let meal = self.nearest_meal.map_or(0, |moves| (FIRST_TO_MEAL - moves).max(0));
        let missing = if self.reaches_trail { 0 } else { (length.min(100) - self.cells).max(0) };
        self.cells + SEGMENT * length + meal - MISSING_ROOM * missing
    }
}

#[derive(Default)]
pub(super) struct Territory {
    claimed: Vec<bool>,
    /// Each claim in the order made: the spot, the fighter, and the moves to get there.
    claims: Vec<(Spot, usize, i32)>,
}

impl Territory {
    /// By how much the steered snake stands better than its foe, after `time` moves.
    pub fn advantage(&mut self, arena: &Arena, time: i32) -> i32 {
        let shares = self.share_out(arena, time);
        let worth = |fighter: usize| shares[fighter].worth(arena.fighters[fighter].length);
        worth(ME) - worth(FOE)
    }

    fn share_out(&mut self, arena: &Arena, time: i32) -> [Share; Seat::COUNT] {
        self.claimed.clear();
        self.claimed.resize(arena.ground.len(), false);
        self.claims.clear();
        self.claims.extend(arena.fighters.iter().zip(0..).map(|(it, index)| (it.head, index, 0)));
        // Whoever spreads first takes the tied cells: the longer, or else the other snake.
        self.claims.sort_unstable_by_key(|&(_, it, _)| Reverse((arena.fighters[it].length, it)));
        let mut shares = [Share::default(); Seat::COUNT];
        let mut next = 0;
        while let Some(&(from, fighter, moves)) = self.claims.get(next) {
            next += 1;
            let (share, moves) = (&mut shares[fighter], moves + 1);
            for spot in arena.ground[from].neighbours.map(Spot::from) {
                if !self.claimed[spot] && arena.is_free(spot, time + moves) {
                    self.claimed[spot] = true;
                    self.claims.push((spot, fighter, moves));
                    share.cells += 1;
                    share.reaches_trail |= arena.is_trail(spot);
                    if arena.ground[spot].has_meal {
                        share.nearest_meal.get_or_insert(moves);
                    }
                }
            }
        }
        shares
    }
}
