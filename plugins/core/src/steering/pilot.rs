//! What a bot is.

use super::view::View;
use crate::geometry::Direction;
use crate::random::Stream;
use crate::spec::seat::Seat;

/// Steers one snake for one round. A function from `&View` to [`Direction`] is a pilot too.
pub trait Pilot: Send + Sync + 'static {
    /// The direction for this tick. A reversal is ignored, and the snake goes straight on.
    fn steer(&mut self, view: &View) -> Direction;

    /// Whether it has the key of this [action](crate::prelude::RuleAction) down on this tick.
    /// It is asked after [`Self::steer`], for each action of the round.
    fn holds(&mut self, _view: &View, _action: &str) -> bool {
        false
    }

    /// Whether it sees no way to make progress. A simulation ends once every living bot says so.
    fn is_stuck(&self) -> bool {
        false
    }

    /// An equal pilot, if it can make one. Otherwise a round that has it is copied by playing it
    /// again.
    fn duplicate(&self) -> Option<Box<dyn Pilot>> {
        None
    }

    /// The round is given another future. A pilot that moves by chance should draw from this stream
    /// from now on, or it would do the same in every future.
    fn reseed(&mut self, _stream: Stream) {}
}

pub(crate) fn reseed_pilot(pilot: &mut dyn Pilot, seat: Seat, seed: u64) {
    pilot.reseed(Stream::new(seed, &format!("bot {}", seat.index())));
}

impl<F: FnMut(&View) -> Direction + Send + Sync + 'static> Pilot for F {
    fn steer(&mut self, view: &View) -> Direction {
        self(view)
    }
}
