//! What a player sees and presses: the board, the side panel, the menus and the themes.
//!
//! Plugins use [`screen_api`], which the `ecsnake` crate re-exports.

mod board;
mod files;
mod frame;
mod hud;
mod input;
mod language;
mod lifecycle;
mod navigation;
mod options;
mod plugin;
mod preferences;
mod render;
mod round;
mod router;
mod screens;
mod shown;
mod testing;
mod theme;
mod widgets;

use ecsnake_core::prelude::Catalogue;

pub use language::vocabulary::translation_template;
pub use navigation::entries::{Entries, Invocation, Job};
pub use options::UiOptions;
pub use plugin::add_interface;
pub use router::{Told, open_menu, open_race, open_replay, open_round};
pub use screens::custom_game::LevelProblems;
pub use shown::shown_world;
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

    pub use crate::board::thumbnail::Thumbnail;
    pub use crate::files::{
        keep_best_replay, levels_folder, offer_level, plugin_folder, read_replay, read_text,
        withdraw_level, write_bytes, write_replay, write_text,
    };
    pub use crate::frame::redraw_within;
    pub use crate::navigation::entries::{MenuEntry, RegisterScreens, Subcommand};
    pub use crate::navigation::screen::{
        EndScreen, ExitMessage, FixedSeed, Gesture, Go, Mouse, RaceTarget, Screen,
    };
    pub use crate::preferences::usual_round;
    pub use crate::screens::prompt::Prompt;
    pub use crate::widgets::menu::{Intent, Menu, MenuEvent, MenuItem};
    pub use crate::widgets::paint::Painter;
    pub use crate::widgets::rect::Rect;
}
