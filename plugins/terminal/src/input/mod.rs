//! From the terminal: bytes are cut into sequences, and sequences become events.

pub(crate) mod decoder;
pub(crate) mod events;
pub(crate) mod sequence;
