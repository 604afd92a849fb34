//! The screens that only guests see: the lobby, and a room. All the others are the game's own.

mod entering;
pub(crate) mod following;
pub(crate) mod lobby;
pub(crate) mod resources;
pub(crate) mod room;
