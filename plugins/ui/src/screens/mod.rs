//! One module a screen.

pub(crate) mod farewell;
mod game_over;
mod keys;
pub(crate) mod main_menu;
mod name;
pub(crate) mod new_game;
pub(crate) mod notice;
mod pause_menu;
pub(crate) mod play;
mod preview;
pub(crate) mod replay;
mod saves;
mod scores;
mod settings;
mod title;
