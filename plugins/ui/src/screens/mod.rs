//! One module a screen.

pub(crate) mod custom_game;
pub(crate) mod farewell;
pub(crate) mod game_over;
pub(crate) mod help;
pub(crate) mod keys;
pub(crate) mod main_menu;
pub(crate) mod notice;
pub(crate) mod pause_menu;
pub(crate) mod play;
pub(crate) mod prompt;
pub(crate) mod replay;
pub(crate) mod resuming;
pub(crate) mod saved_rounds;
pub(crate) mod scores;
pub(crate) mod settings;
