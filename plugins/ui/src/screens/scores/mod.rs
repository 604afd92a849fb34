//! The score tables, and the way to their replays.

pub(crate) mod board;
pub(crate) mod title;
