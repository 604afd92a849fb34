//! What a screen is, and how one leads to another. The game's own and a plugin's are made alike.

mod adapter;
pub(crate) mod commands;
pub(crate) mod entries;
pub(crate) mod go;
pub(crate) mod screen;
pub(crate) mod stack;
