//! What wakes the runner.

use std::time::Instant;

use terminput::Event;

/// By custom, a process ended by a signal exits with 128 plus its number.
pub(super) const SIGNALLED: u8 = 128;
pub(super) const HUNG_UP: u8 = SIGNALLED + 1;
pub(super) const INTERRUPTED: u8 = SIGNALLED + 2;
/// As Rust itself exits after a panic.
pub(super) const PANICKED: u8 = 101;

#[allow(dead_code, reason = "each system sends only some of these")]
pub(super) enum Wake {
    /// One read, and when it came. The gaps between reads matter, and a frame may delay them.
    Bytes(Vec<u8>, Instant),
    Event(Event),
    /// Another thread has news for the app.
    Frame,
    Resize,
    Suspend,
    Continue,
    Exit(u8),
}
