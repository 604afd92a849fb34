//! The host's commands. A server that is running carries them out itself, and is reached through
//! a [`socket`] in its folder. With none running, the same [`commands`] work on the folder alone.

pub(crate) mod commands;
pub(crate) mod socket;
