//! Things in the way: level files, the built-in levels and their campaign, and the `obstacles`
//! and `portals` modifiers.

mod campaign;
mod editor;
mod levels;
mod parse;
mod plot;
mod portals;
mod walls;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::*;

pub use parse::{MOST_LEVEL_BYTES, ParseError, parse_level};

static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// The built-in levels, the editor, the `campaign` mode, and the `obstacles` and `portals` modifiers.
pub struct ObstaclesPlugin;

impl Plugin for ObstaclesPlugin {
    fn build(&self, app: &mut App) {
        app.register_words(&WORDS).add_plugins((
            levels::plugin,
            campaign::plugin,
            walls::plugin,
            portals::plugin,
            editor::plugin,
        ));
    }
}
