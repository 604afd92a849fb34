//! What a player sees and presses: the board, the side panel, the menus and the themes.
//!
//! `plugin.rs` shows the order of a frame: `input` takes each key to the top screen, `router` goes
//! where that says, and `render` draws. `navigation` says what a screen is, and `screens` has ours.
//! Plugins use [`screen_api`], which the `ecsnake` crate re-exports.

mod board;
mod exit;
mod files;
mod frame;
mod hud;
mod input;
mod language;
mod lifecycle;
mod navigation;
mod options;
mod play;
mod plugin;
mod preferences;
mod render;
mod router;
mod screens;
mod shown;
mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod touch;
mod widgets;

use ecsnake_core::prelude::Catalogue;

pub use exit::ShownNotices;
pub use frame::repaint;
pub use hud::hint::clear_hint;
pub use language::vocabulary::translation_template;
pub use navigation::entries::{Entries, Invocation, Job};
pub use navigation::screen::Visitor;
pub use options::UiOptions;
pub use plugin::add_interface;
pub use router::{
    BeforeQuitting, open_menu, open_race, open_replay, open_root, open_round, open_scores,
    open_settings,
};
pub use screens::custom_game::LevelProblems;
pub use shown::shown_world;
pub use testing::{AppBuilder, TestApp};
pub use theme::{Themes, known_looks};
pub use touch::controls::Controls;

/// What the screens have to say.
pub static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// Screens of your own, with a way to them from the main menu or the command line.
pub mod screen_api {
    pub use ecsnake_core::host::{Action, Bindings, Hand};
    pub use ecsnake_storage::{
        LanguageChoice, LocalTime, MatchOver, Name, Scores, Settings, SnakeLook, TableRules,
        TableSpeed, list_folder,
    };
    pub use ecsnake_terminal::{Color, Style, width};

    pub use crate::board::thumbnail::Thumbnail;
    pub use crate::exit::ExitMessage;
    pub use crate::files::{
        Folders, read_bytes, read_replay, read_text, write_bytes, write_replay, write_text,
    };
    pub use crate::lifecycle::{EndScreen, FixedSeed, GameOverRow, PlayAgain, RaceTarget};
    pub use crate::navigation::commands::ScreenCommands;
    pub use crate::navigation::entries::{MenuEntry, RegisterScreens, Subcommand};
    pub use crate::navigation::go::{BoxedScreen, Go, IntoScreen};
    pub use crate::navigation::screen::{Guest, Screen};
    pub use crate::screens::custom_game::CustomGame;
    pub use crate::screens::game_over::GameOver;
    pub use crate::screens::game_over::report::FinishedRound;
    pub use crate::screens::prompt::Prompt;
    pub use crate::theme::Theme;
    pub use crate::theme::palette::{Palette, Paper};
    pub use crate::theme::pattern::Pattern;
    pub use crate::theme::terrain::{Terrain, Texture};
    pub use crate::widgets::button::Button;
    pub use crate::widgets::key_names::{cap, cap_of};
    pub use crate::widgets::menu::{Intent, Menu, MenuEvent, MenuItem};
    pub use crate::widgets::mouse::{Gesture, Mouse};
    pub use crate::widgets::paint::Painter;
    pub use crate::widgets::question::{Question, Response};
    pub use crate::widgets::rect::Rect;
}
