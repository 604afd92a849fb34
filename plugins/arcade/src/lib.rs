//! Quick ways to play: modes, modifiers, matches and the ghost.

mod ghost;
mod modes;
mod modifiers;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::*;

static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// The `blitz`, `daily`, `versus` and `party` modes, the ghost, and the `bonus`, `boost`, `shield`,
/// `fog`, `closing`, `restless`, `sudden-death` and `teams` modifiers.
///
/// `daily` adds the `obstacles` modifier to its rounds, so another plugin must offer that.
pub struct ArcadePlugin;

impl Plugin for ArcadePlugin {
    fn build(&self, app: &mut App) {
        app.register_words(&WORDS)
            .add_plugins((modes::plugin, modifiers::plugin, ghost::plugin));
    }
}
