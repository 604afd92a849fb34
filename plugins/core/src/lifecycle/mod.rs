//! Starting a round, stepping it and clearing it away.

pub(crate) mod install;
pub(crate) mod old_messages;
pub(crate) mod seating;
pub(crate) mod start;
pub(crate) mod step;
