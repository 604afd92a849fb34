//! Giving up, so that a simulation does not circle for ever.

use ecsnake_core::prelude::*;

use crate::grid::full_length;

/// A bot is stuck after this many laps of its own body with no meal, and this many of the board.
const LAPS: (usize, usize) = (20, 4);

/// A pilot that says when it is stuck.
pub(crate) struct StuckDetector<P> {
    pilot: P,
    length: usize,
    moves_left: usize,
}

impl<P> StuckDetector<P> {
    pub fn new(pilot: P) -> Self {
        Self {
            pilot,
            length: 0,
            moves_left: usize::MAX,
        }
    }
}

impl<P: Pilot> Pilot for StuckDetector<P> {
    fn steer(&mut self, view: &View) -> Direction {
        let length = full_length(view.me());
        self.moves_left = match std::mem::replace(&mut self.length, length) == length {
            true => self.moves_left.saturating_sub(1),
            false => LAPS.0 * length + LAPS.1 * view.board().size().area(),
        };
        self.pilot.steer(view)
    }

    fn is_stuck(&self) -> bool {
        self.moves_left == 0
    }
}
