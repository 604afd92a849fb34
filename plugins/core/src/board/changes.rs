//! The cells to redraw.

use crate::geometry::Position;
use crate::spec::seat::Seat;

/// Past this many, redrawing everything is as cheap, and a headless game stops listing.
const MOST_LISTED: usize = 4096;

/// The cells that have changed since they were last taken.
#[derive(Clone, Default, Debug)]
pub struct Changes {
    cells: Vec<Position>,
    complete: bool,
    /// Where each seat's head was when the list began.
    pub(crate) heads: [Option<Position>; Seat::COUNT],
}

impl Changes {
    /// The changed cells, perhaps with repeats, or `None` if any cell may have changed.
    pub fn cells(&self) -> Option<&[Position]> {
        self.complete.then_some(&self.cells)
    }

    /// Starts an empty list.
    pub(crate) fn begin(&mut self) {
        self.cells.clear();
        self.complete = true;
    }

    pub(crate) fn note_everything(&mut self) {
        self.complete = false;
    }

    #[inline]
    pub(crate) fn note(&mut self, cell: Position) {
        if self.complete {
            self.cells.push(cell);
            self.complete = self.cells.len() < MOST_LISTED;
        }
    }
}
