//! Quick ways to play: modes, modifiers, matches and the ghost.

mod blitz;
mod bonus;
mod boost;
mod closing;
mod daily;
mod fog;
mod ghost;
mod match_result;
mod restless;
mod shield;
mod versus;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::*;

static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// The `blitz`, `daily` and `versus` modes, the ghost, and the `bonus`, `boost`, `shield`, `fog`,
/// `closing` and `restless` modifiers.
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
            boost::plugin,
            shield::plugin,
            fog::plugin,
            closing::plugin,
            restless::plugin,
            ghost::plugin,
        ));
    }
}
