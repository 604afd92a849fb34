//! The score tables, and the way to their replays.

pub(super) mod board;
mod groups;
pub(crate) mod list;
mod title;
