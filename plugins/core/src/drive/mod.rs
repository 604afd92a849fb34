//! Layer 7: starting rounds, running them, and playing them again.

pub(crate) mod advance;
pub(crate) mod hash;
pub(crate) mod install;
mod messages;
pub(crate) mod recording;
pub(crate) mod seating;
pub(crate) mod start;
