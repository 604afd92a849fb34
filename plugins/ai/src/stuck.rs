//! Notices a bot that has stopped eating, so that a simulation does not run for ever.

use ecsnake_core::prelude::*;

use crate::grid::full_length;

/// A bot is stuck after this many laps of its own body with no meal,
const BODY_LAPS: u64 = 20;
/// and then this many laps of the board.
const BOARD_LAPS: u64 = 4;

/// Wraps a pilot, and answers [`Pilot::is_stuck`] for it.
#[derive(Clone)]
pub(crate) struct StuckDetector<P> {
    pilot: P,
    last_length: u64,
    moves_left: u64,
}

impl<P> StuckDetector<P> {
    pub fn new(pilot: P) -> Self {
        Self {
            pilot,
            last_length: 0,
            moves_left: u64::MAX,
        }
    }
}

impl<P: Pilot + Clone> Pilot for StuckDetector<P> {
    fn steer(&mut self, view: &View) -> Direction {
        let length = full_length(view.me());
        if length == self.last_length {
            self.moves_left = self.moves_left.saturating_sub(1);
        } else {
            let area = view.board().size().area() as u64;
            self.last_length = length;
            self.moves_left = BODY_LAPS * length + BOARD_LAPS * area;
        }

        self.pilot.steer(view)
    }

    fn is_stuck(&self) -> bool {
        self.moves_left == 0
    }

    fn duplicate(&self) -> Option<Box<dyn Pilot>> {
        Some(Box::new(self.clone()))
    }

    fn reseed(&mut self, stream: Stream) {
        self.pilot.reseed(stream);
    }
}
