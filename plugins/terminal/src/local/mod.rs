//! The host for this process's own terminal, with its signals, its panic hook and its exit.
//!
//! Input and signals are each waited for on a thread of their own, and sent down one channel.
//! Nothing polls, so an idle game never wakes. The threads are never joined.

#[cfg(any(windows, test))]
mod console;
mod device;
mod runner;
mod threads;
#[cfg(unix)]
mod unix;
mod wake;
#[cfg(windows)]
mod windows;

use std::env;
use std::io::{self, IsTerminal};

use crate::environment::Environment;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use runner::{Setup, run};
pub use threads::{Waker, catch_own_panics};

/// This process's variables.
pub fn environment() -> Environment {
    let mut variables = Vec::new();
    // The Windows console does not say what it can do.
    if cfg!(windows) {
        variables.push(("COLORTERM".to_owned(), "truecolor".to_owned()));
        variables.push(("LC_CTYPE".to_owned(), "C.UTF-8".to_owned()));
    }
    for (name, value) in env::vars_os() {
        if let (Ok(name), Ok(value)) = (name.into_string(), value.into_string()) {
            variables.push((name, value));
        }
    }
    variables.into_iter().collect()
}

/// Fails unless both standard input and standard output are a terminal that can move its cursor.
pub fn require_terminal() -> io::Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(io::Error::other(
            "playing needs a terminal, and standard input or output is not one",
        ));
    }
    if environment().is_dumb() {
        return Err(io::Error::other(
            "playing needs a terminal that can move its cursor, and TERM is dumb",
        ));
    }
    Ok(())
}
