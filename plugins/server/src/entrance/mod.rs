//! The limits and the steps of coming in, whatever the protocol.

pub(crate) mod code;
pub(crate) mod door;
pub(crate) mod game;
pub(crate) mod metered;
pub(crate) mod service;
pub(crate) mod typing;
