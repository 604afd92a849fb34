//! Starting a round, and clearing it away. `start` has the steps, in order.

pub(crate) mod fresh;
mod old_extra_moves;
mod rules;
pub(crate) mod seating;
pub(crate) mod start;
