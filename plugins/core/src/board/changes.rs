//! The cells to redraw.

use bevy_ecs::prelude::*;

use super::Board;
use crate::geometry::Position;

/// Past this many, redrawing everything is as cheap, and a headless game stops listing.
const MOST_LISTED: usize = 4096;

/// The cells that have changed since they were last taken.
#[derive(Default, Debug)]
pub struct Changes {
    cells: Vec<Position>,
    complete: bool,
}

impl Changes {
    /// The changed cells, perhaps with repeats, or `None` if any cell may have changed.
    pub fn cells(&self) -> Option<&[Position]> {
        self.complete.then_some(&self.cells)
    }

    #[inline]
    pub(crate) fn note(&mut self, cell: Position) {
        if self.complete {
            self.cells.push(cell);
            self.complete = self.cells.len() < MOST_LISTED;
        }
    }
}

/// Swaps the board's changes into `into`, whose buffer is then reused for the next ones.
pub fn take_changes(world: &mut World, into: &mut Changes) {
    into.cells.clear();
    into.complete = true;
    if let Some(mut board) = world.get_resource_mut::<Board>() {
        std::mem::swap(&mut board.changes, into);
    }
}
