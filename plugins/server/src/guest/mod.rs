//! A guest's own game: an ordinary app, on a thread of its own.

mod app;
mod host;
pub(crate) mod link;
mod notices;
pub(crate) mod session;
pub(crate) mod terminal;
mod touch;
