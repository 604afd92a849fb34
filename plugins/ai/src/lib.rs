//! The bots of ecsnake, from one that turns at random to one that never loses.
//!
//! Each sees only a [`View`], as a player would, and plays the same game for the same seed.
//! `docs/bots.md` explains them and gives their figures.

mod autopilot;
mod cycle;
mod greedy;
mod grid;
mod opponents;
mod random;
mod rival;
mod stuck;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::*;

static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// Registers the bots `random`, `greedy`, `cycle`, `autopilot` and `rival`, and the opponents `easy`,
/// `medium` and `hard`.
pub struct AiPlugin;

impl Plugin for AiPlugin {
    fn build(&self, app: &mut App) {
        app.register_words(&WORDS).add_plugins((
            random::plugin,
            greedy::plugin,
            cycle::plugin,
            autopilot::plugin,
            rival::plugin,
            opponents::plugin,
        ));
    }
}
