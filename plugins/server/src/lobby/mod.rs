//! Who is here, and which rooms there are.

pub(crate) mod access;
pub(crate) mod admission;
pub(crate) mod bot_names;
pub(crate) mod handover;
pub(crate) mod roster;
pub(crate) mod visit;
