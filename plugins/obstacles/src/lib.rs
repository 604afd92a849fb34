//! The `obstacles` and `portals` modifiers, which add walls and portals where the seed says.

mod area;
mod plan;
mod portals;
mod walls;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::*;

static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// The `obstacles` and `portals` modifiers.
pub struct ObstaclesPlugin;

impl Plugin for ObstaclesPlugin {
    fn build(&self, app: &mut App) {
        app.register_words(&WORDS)
            .add_plugins((walls::plugin, portals::plugin));
    }
}
