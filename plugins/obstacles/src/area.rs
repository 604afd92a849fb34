//! Rectangles of cells.

use ecsnake_core::prelude::*;

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub top_left: Position,
    pub bottom_right: Position,
}

impl Area {
    pub fn of_cell(cell: Position) -> Self {
        Self {
            top_left: cell,
            bottom_right: cell,
        }
    }

    /// Larger by `margin` cells on each side.
    pub fn grown(self, margin: i32) -> Self {
        Self {
            top_left: Position::new(self.top_left.x - margin, self.top_left.y - margin),
            bottom_right: Position::new(self.bottom_right.x + margin, self.bottom_right.y + margin),
        }
    }

    /// Whether at least `margin` cells lie between the two.
    pub fn is_clear_of(self, other: Self, margin: i32) -> bool {
        let grown = self.grown(margin);
        grown.is_before(other) || other.is_before(grown)
    }

    /// Whether it lies wholly above the other, or wholly to its left.
    fn is_before(self, other: Self) -> bool {
        self.bottom_right.x < other.top_left.x || self.bottom_right.y < other.top_left.y
    }
}
