//! What a bot is.

use super::view::View;
use crate::geometry::Direction;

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
}

impl<F: FnMut(&View) -> Direction + Send + Sync + 'static> Pilot for F {
    fn steer(&mut self, view: &View) -> Direction {
        self(view)
    }
}
