//! A word or a number that shows on the board for a moment.

use std::time::Duration;

use super::look::Role;
use crate::geometry::Position;

/// A short text that runs to the right over empty cells. It shows whole, or not at all.
#[derive(Clone, Debug)]
pub struct Caption {
    start: Position,
    text: String,
    role: Role,
    pub(super) until: Duration,
}

impl Caption {
    /// The characters that one cell holds at the usual size.
    pub const CHARACTERS_A_CELL: usize = 2;

    /// A text that begins in this cell, in this role's colour.
    pub fn new(start: Position, text: impl Into<String>, role: Role) -> Self {
        Self {
            start,
            text: text.into(),
            role,
            until: Duration::ZERO,
        }
    }

    /// The cells that it needs, from the left.
    pub fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        let start = self.start;
        let count = self.text.chars().count().div_ceil(Self::CHARACTERS_A_CELL);
        (0..count as i32).map(move |offset| Position::new(start.x + offset, start.y))
    }

    /// Its colour role.
    pub fn role(&self) -> Role {
        self.role
    }

    /// What one of its cells shows, where a cell is this many columns wide.
    pub fn text_in(&self, cell: Position, columns: usize) -> impl Iterator<Item = char> {
        let cells_before = cell.x.abs_diff(self.start.x) as usize;
        self.text.chars().skip(cells_before * columns).take(columns)
    }

    pub(super) fn covers(&self, cell: Position) -> bool {
        self.cells().any(|own| own == cell)
    }
}
