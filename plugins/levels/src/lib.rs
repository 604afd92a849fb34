//! Level files, the built-in levels, the campaign and the level editor.

mod campaign;
mod editor;
mod file;
mod folder;
mod format;
mod library;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::*;

pub use file::{LoadedLevel, level_id, load_level};
pub use folder::LevelFolder;
pub use format::{ParseError, parse_level};

static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// The built-in levels, the `campaign` mode and the editor.
pub struct LevelsPlugin;

impl Plugin for LevelsPlugin {
    fn build(&self, app: &mut App) {
        app.register_words(&WORDS)
            .add_plugins((library::plugin, campaign::plugin, editor::plugin));
    }
}
