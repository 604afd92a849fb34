//! The bots of ecsnake, and its example of an AI plugin.
//!
//! Each bot is a [`Pilot`]: it is shown a [`View`] before every tick, and answers with a direction.
//! It plays the same game for the same seed. From the simplest up:
//!
//! | Module | Method |
//! |---|---|
//! | `random` | Any direction |
//! | `cycle` | A fixed Hamiltonian cycle |
//! | `greedy` | A* to the food, if the tail can still be reached afterwards |
//! | `autopilot` | Beam search on a one-way grid. Among walls, a cycle grown by Pósa rotations |
//! | `rival` | Alpha-beta search, which values a position by a Voronoi split of the board |
//!
//! `docs/bots.md` gives their figures.

mod autopilot;
mod cycle;
mod greedy;
mod grid;
mod opponents;
mod random;
mod rival;
mod stuck;
pub mod tuning;

use bevy_app::{App, Plugin};
use ecsnake_core::prelude::*;

static WORDS: Catalogue = Catalogue::new(&[
    ("en", include_str!("../words/en.ftl")),
    ("zh-CN", include_str!("../words/zh-CN.ftl")),
]);

/// Registers the bots `random`, `greedy`, `cycle`, `autopilot` and `rival`, and the opponents
/// `easy`, `medium` and `hard`.
pub struct AiPlugin;

impl Plugin for AiPlugin {
    fn build(&self, app: &mut App) {
        app.register_words(&WORDS);
        app.add_plugins((
            random::plugin,
            greedy::plugin,
            cycle::plugin,
            autopilot::plugin,
            rival::plugin,
            opponents::plugin,
        ));
    }
}
