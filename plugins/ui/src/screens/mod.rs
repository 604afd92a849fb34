//! One module a screen.

pub(crate) mod farewell;
pub(crate) mod game_over;
pub(crate) mod help;
pub(crate) mod keys;
pub(crate) mod main_menu;
pub(crate) mod new_game;
pub(crate) mod notice;
pub(crate) mod pause_menu;
pub(crate) mod play;
pub(crate) mod prompt;
pub(crate) mod replay;
mod replay_history;
pub(crate) mod resuming;
pub(crate) mod round_form;
pub(crate) mod saves;
pub(crate) mod scores;
pub(crate) mod settings;
pub(crate) mod table_title;
pub(crate) mod title;
