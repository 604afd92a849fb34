//! Quick ways to play: the `bonus` modifier, and the `blitz`, `daily` and `versus` modes.

mod blitz;
mod bonus;
mod daily;
mod versus;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::*;

static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// The `bonus` modifier, and the `blitz`, `daily` and `versus` modes.
///
/// `daily` adds the `obstacles` modifier to its rounds, so another plugin must offer that.
pub struct ArcadePlugin;

impl Plugin for ArcadePlugin {
    fn build(&self, app: &mut App) {
        app.register_words(&WORDS).add_plugins((
            bonus::plugin,
            blitz::plugin,
            daily::plugin,
            versus::plugin,
        ));
    }
}
