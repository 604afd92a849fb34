//! Counts the free cells that a snake seals off, without a flood fill.
//!
//! Always taking the same exit of the one-way grid goes round a *ring*. Circling gives the blocks.
//! Crossing gives the squares between the blocks, and one long ring round the edge of the board:
//!
//! ```text
//!    circling             crossing
//! a → b   c → d        a → b → c → d
//! ↑   ↓   ↑   ↓        ↑           ↓
//! e ← f   g ← h        e   f ← g   h
//!                      ↑   ↓   ↑   ↓
//! i → j   k → l        i   j → k   l
//! ↑   ↓   ↑   ↓        ↑           ↓
//! m ← n   o ← p        m ← n ← o ← p
//! ```
//!
//! A snake that leaves a ring at `A` and comes back to it at `B` has skipped an *arc* of it. The
//! arc, and whatever lies between it and the snake's trail, is a *pocket*. This one has 8 cells:
//!
//! ```text
//! A → . → . → . → . → B      the arc
//! ↓                   ↑
//! o   .   .   .   .   o
//! ↓                   ↑
//! o → o → o → o → o → o      the trail
//! ```
//!
//! Trail and arc make a polygon. The shoelace formula gives its area from a running sum that each
//! [`Visit`] carries, and Pick's theorem turns that area into a number of cells.

use ecsnake_core::prelude::*;

use super::one_way_grid::{Exit, OneWayGrid};
use crate::grid::Cell;

/// The head's being in a cell, in the past or on a planned route.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub cell: Cell,
    /// In moves from the present, so the body's are 0 or less.
    pub time: i32,
    /// The shoelace terms of all steps so far. Round a closed path, they add up to twice its area.
    shoelace_sum: i32,
}

impl Visit {
    pub fn start(cell: Cell, time: i32) -> Self {
        Self {
            cell,
            time,
            shoelace_sum: 0,
        }
    }

    /// The visit one move later.
    pub fn step_to(self, size: Size, cell: Cell) -> Self {
        let from = size.position(self.cell);
        let to = size.position(cell);
        let shoelace_term = from.x * to.y - to.x * from.y;
        Self {
            cell,
            time: self.time + 1,
            // Only differences are used, and those stay right when the sums wrap.
            shoelace_sum: self.shoelace_sum.wrapping_add(shoelace_term),
        }
    }
}

/// A part of a ring.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct RingArc {
    steps: i32,
    shoelace_sum: i32,
}

impl RingArc {
    /// Measures an arc by walking it, which is quick on the small rings.
    pub fn walk(grid: &OneWayGrid, ring: Exit, from: Cell, to: Cell) -> Self {
        let mut visit = Visit::start(from, 0);
        while visit.cell != to {
            visit = visit.step_to(grid.size(), grid.exit(visit.cell, ring));
        }
        Self {
            steps: visit.time,
            shoelace_sum: visit.shoelace_sum,
        }
    }

    /// Measures an arc of the ring round the board's edge, in constant time.
    pub fn along_edge(grid: &OneWayGrid, from: Cell, to: Cell) -> Self {
        if grid.is_clockwise() {
            return Self::clockwise(grid.size(), from, to);
        }
        let backward = Self::clockwise(grid.size(), to, from);
        Self {
            steps: backward.steps,
            shoelace_sum: -backward.shoelace_sum,
        }
    }

    fn clockwise(size: Size, from: Cell, to: Cell) -> Self {
        let start = Self::clockwise_from_top_left(size, from);
        let end = Self::clockwise_from_top_left(size, to);
        let mut arc = Self {
            steps: end.steps - start.steps,
            shoelace_sum: end.shoelace_sum - start.shoelace_sum,
        };

        let passes_top_left = arc.steps <= 0;
        if passes_top_left {
            let lap = Self::whole_edge(size);
            arc.steps += lap.steps;
            arc.shoelace_sum += lap.shoelace_sum;
        }
        arc
    }

    /// A step's shoelace term is 0 along the top and the left, the column's number down the right,
    /// and the row's number along the bottom.
    fn clockwise_from_top_left(size: Size, cell: Cell) -> Self {
        let Position { x, y } = size.position(cell);
        let right = size.width() - 1;
        let bottom = size.height() - 1;
        let lap = Self::whole_edge(size);

        let is_on_top_or_right = y == 0 || x == right;
        if is_on_top_or_right {
            Self {
                steps: x + y,
                shoelace_sum: right * y,
            }
        } else {
            Self {
                steps: lap.steps - x - y,
                shoelace_sum: lap.shoelace_sum - bottom * x,
            }
        }
    }

    fn whole_edge(size: Size) -> Self {
        let right = size.width() - 1;
        let bottom = size.height() - 1;
        Self {
            steps: 2 * (right + bottom),
            shoelace_sum: 2 * right * bottom,
        }
    }

    /// The cells of the pocket that a trail makes by skipping this arc.
    ///
    /// By Pick's theorem the polygon has `area - (arc + trail) / 2 + 1` cells inside, counting the
    /// arc and the trail in steps. The arc's own `arc - 1` make it `area + (arc - trail) / 2`.
    pub fn pocket_size(self, departure: Visit, arrival: Visit) -> i32 {
        let trail_steps = arrival.time - departure.time;
        let trail_sum = arrival.shoelace_sum.wrapping_sub(departure.shoelace_sum);
        let twice_area = trail_sum.wrapping_sub(self.shoelace_sum).saturating_abs();
        twice_area.saturating_add(self.steps - trail_steps) / 2
    }
}

pub(super) fn is_on_edge(size: Size, cell: Cell) -> bool {
    let Position { x, y } = size.position(cell);
    x == 0 || y == 0 || x == size.width() - 1 || y == size.height() - 1
}
