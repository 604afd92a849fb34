//! The real terminal, which is all that differs between systems.
//!
//! Input and signals are each waited for on a thread of their own, and sent down one channel.
//! Nothing polls, so an idle game never wakes. The threads are never joined.

#[cfg(any(windows, test))]
mod console;
pub(crate) mod runner;
pub(crate) mod screen;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;
