//! [Battlesnake](https://docs.battlesnake.com): its games as a mode, and its servers as bots.

mod client;
mod options;
mod position;
mod rules;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::*;

pub use client::move_request;
pub use position::{is_move_request, read_move_request};
pub use rules::MODEL;

static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// The `battlesnake` mode, its `royale` modifier, and a bot for each `http://` address that the
/// user gives.
pub struct BattlesnakePlugin;

impl Plugin for BattlesnakePlugin {
    fn build(&self, app: &mut App) {
        app.register_words(&WORDS)
            .add_plugins((rules::plugin, client::plugin));
    }
}
