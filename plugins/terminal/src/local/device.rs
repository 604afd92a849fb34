//! Raw mode and standard output. The runner shares this with the panic hook.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use crossterm::terminal;

use super::system;

/// How long a terminal that takes no output may delay the exit.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Device {
    is_taken: AtomicBool,
}

impl Device {
    pub fn take(&self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.is_taken.store(true, SeqCst);
        Ok(())
    }

    /// Writes as much as the terminal takes within `wait`, and returns how much that was.
    pub fn write(&self, bytes: &[u8], wait: Duration) -> io::Result<usize> {
        if self.is_taken.load(SeqCst) {
            system::write(bytes, wait)
        } else {
            // A panic on another thread has given the terminal back.
            Ok(bytes.len())
        }
    }

    /// Writes the `last_commands`, runs `drain` if they went out, and leaves raw mode.
    /// Returns false if the terminal is stalled.
    pub fn give_back(&self, last_commands: &str, drain: impl FnOnce()) -> bool {
        if !self.is_taken.swap(false, SeqCst) || !system::is_in_front() {
            return true;
        }

        system::report_mouse(false);
        system::restart_output();
        let written = write_patiently(last_commands.as_bytes());
        if matches!(written, Ok(true)) {
            drain();
        }

        // After a hang-up both fail, and there is nobody left to tell.
        terminal::disable_raw_mode().ok();
        written.unwrap_or(true)
    }
}

/// Returns whether the terminal took all the bytes in time.
fn write_patiently(mut bytes: &[u8]) -> io::Result<bool> {
    let began = Instant::now();
    while !bytes.is_empty() && began.elapsed() < PATIENCE {
        let count = system::write(bytes, PATIENCE / 10)?;
        bytes = &bytes[count..];
    }
    Ok(bytes.is_empty())
}
