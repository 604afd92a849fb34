//! What a player sees and presses: the board, the side panel, the menus and the themes.
//!
//! Each folder is a layer that uses only those before it: `base`, `screen`, `board`, `hud`, `round`, `screens`,
//! `shell` and `testing`. Plugins use [`screen_api`], which the `ecsnake` crate re-exports.

mod base;
mod board;
mod hud;
mod round;
mod screen;
mod screens;
mod shell;
mod testing;

use ecsnake_core::prelude::Catalogue;

pub use base::vocabulary::translation_template;
pub use base::{options::UiOptions, shown::shown_world};
pub use screen::entries::{Entries, Invocation, Job};
pub use screens::new_game::LevelProblems;
pub use shell::add_interface;
pub use shell::router::{Told, open_menu, open_race, open_replay, open_round};
pub use testing::{AppBuilder, TestApp};

/// What the screens have to say.
pub static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// Screens of your own, with a way to them from the main menu or the command line.
pub mod screen_api {
    pub use ecsnake_storage::MatchOver;
    pub use ecsnake_terminal::{Color, Style, width};

    pub use crate::base::files::{
        keep_best_replay, levels_folder, offer_level, plugin_folder, read_replay, read_text,
        withdraw_level, write_bytes, write_replay, write_text,
    };
    pub use crate::base::frame::redraw_within;
    pub use crate::base::menu::{Intent, Menu, MenuEvent, MenuItem};
    pub use crate::base::paint::Painter;
    pub use crate::base::preferences::usual_round;
    pub use crate::base::rect::Rect;
    pub use crate::board::thumbnail::Thumbnail;
    pub use crate::screen::entries::{MenuEntry, RegisterScreens, Subcommand};
    pub use crate::screen::{
        EndScreen, ExitMessage, FixedSeed, Gesture, Go, Mouse, RaceTarget, Screen,
    };
    pub use crate::screens::prompt::Prompt;
}
