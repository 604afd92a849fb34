//! The game's own screens. Each has a `Data` that lists what it touches.

pub(crate) mod custom_game;
pub(crate) mod farewell;
pub(crate) mod game_over;
pub(crate) mod help;
mod keys;
pub(crate) mod main_menu;
pub(crate) mod notice;
mod pause_menu;
pub(crate) mod play;
pub(crate) mod prompt;
pub(crate) mod replay;
mod resuming;
mod saved_rounds;
pub(crate) mod scores;
pub(crate) mod settings;
