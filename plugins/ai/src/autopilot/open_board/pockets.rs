//! Measures the pocket that a snake seals off when it meets its own trail.
//!
//! Always taking the same exit makes a closed ring. Circling gives the blocks; crossing gives the
//! squares between them, and the rim of the board. A snake that leaves a ring and comes back to it
//! further on has enclosed whatever lies between its trail and the stretch that it skipped.

use ecsnake_core::prelude::*;

use super::one_way_grid::{Cell, Spin, Streets, Way};

/// Where and when the head passed, and the area that it had [`swept`] by then.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub cell: Cell,
    /// In moves from the present, so the body's are not above 0.
    pub time: i32,
    pub swept: i32,
}

impl Visit {
    /// The visit one move later.
    pub fn then(self, size: Size, cell: Cell) -> Self {
        // Only differences are used, and they stay in range when the totals wrap.
        let swept = self
            .swept
            .wrapping_add(swept(size.position(self.cell), size.position(cell)));
        Self {
            cell,
            time: self.time + 1,
            swept,
        }
    }
}

/// Twice the signed area that a step sweeps about the origin. Summed round a closed path, it
/// gives twice the area inside (the shoelace formula).
fn swept(from: Position, to: Position) -> i32 {
    from.x * to.y - to.x * from.y
}

/// A part of a ring.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Stretch {
    steps: i32,
    swept: i32,
}

impl Stretch {
    /// Along one of the small rings, which are quick to walk.
    pub fn of_ring(streets: &Streets, way: Way, from: Cell, to: Cell) -> Self {
        let mut walk = Visit {
            cell: from,
            time: 0,
            swept: 0,
        };
        while walk.cell != to {
            walk = walk.then(streets.size(), streets.exit(walk.cell, way));
        }
        Self {
            steps: walk.time,
            swept: walk.swept,
        }
    }

    /// Along the rim, with the traffic.
    pub fn of_rim(streets: &Streets, from: Cell, to: Cell) -> Self {
        match streets.spin() {
            Spin::Clockwise => Self::clockwise(streets.size(), from, to),
            Spin::Anticlockwise => {
                let back = Self::clockwise(streets.size(), to, from);
                Self {
                    swept: -back.swept,
                    ..back
                }
            }
        }
    }

    fn clockwise(size: Size, from: Cell, to: Cell) -> Self {
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        let lap = (2 * (right + bottom), 2 * right * bottom);
        let from_origin = |cell| match size.position(cell) {
            Position { x, y: 0 } => (x, 0),
            Position { x, y } if x == right => (x + y, right * y),
            Position { x: 0, y } => (lap.0 - y, lap.1),
            Position { x, y } => (lap.0 - x - y, lap.1 - bottom * x),
        };
        let (from, to) = (from_origin(from), from_origin(to));
        let laps = i32::from(to.0 <= from.0);
        Self {
            steps: to.0 - from.0 + laps * lap.0,
            swept: to.1 - from.1 + laps * lap.1,
        }
    }

    /// The cells between this stretch and a trail that skipped it, by Pick's theorem.
    pub fn pocket(self, left: Visit, back: Visit) -> i32 {
        let doubled_area = back.swept.wrapping_sub(left.swept).wrapping_sub(self.swept);
        doubled_area
            .saturating_abs()
            .saturating_add(self.steps - (back.time - left.time))
            / 2
    }
}

pub(super) fn is_on_rim(size: Size, Position { x, y }: Position) -> bool {
    x == 0 || y == 0 || x == size.width() - 1 || y == size.height() - 1
}
