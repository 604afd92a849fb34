//! From the terminal: bytes are cut into sequences, and sequences become events.

#[cfg(any(unix, test))]
pub(crate) mod decoder;
pub(crate) mod events;
