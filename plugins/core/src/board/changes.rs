//! The cells to redraw.

use bevy_ecs::prelude::*;

use super::Board;
use crate::geometry::Position;
use crate::round::Round;
use crate::snake::{Seat, Snake};

/// Past this many, redrawing everything is as cheap, and a headless game stops listing.
const MOST_LISTED: usize = 4096;

/// The cells that have changed since they were last taken.
#[derive(Default, Debug)]
pub struct Changes {
    cells: Vec<Position>,
    complete: bool,
    /// Where each seat's head was when the list began.
    heads: [Option<Position>; Seat::COUNT],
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
    let snakes = world.get_resource::<Round>().map_or(&[][..], Round::snakes);
    let heads = std::array::from_fn(|seat| world.get::<Snake>(*snakes.get(seat)?).map(Snake::head));
    into.heads = heads;
    if let Some(mut board) = world.get_resource_mut::<Board>() {
        std::mem::swap(&mut board.changes, into);
    }
    for (before, now) in into.heads.into_iter().zip(heads) {
        if let Some(neck) = before.filter(|_| before != now) {
            // Nothing moved there, but it is no longer drawn as a head.
            into.note(neck);
        }
    }
}
