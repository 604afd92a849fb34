//! The bots of ecsnake, from one that turns at random to one that never loses.
//!
//! Each sees only a [`View`](ecsnake_core::prelude::View), as a player would, and plays the same
//! game for the same seed. `docs/bots.md` explains them and gives their figures.

mod autopilot;
mod cell_map;
mod cycle;
mod greedy;
mod random;
mod rival;
mod survey;

use bevy_app::{App, Plugin};

/// Registers the bots `random`, `greedy`, `cycle`, `autopilot` and `rival`.
pub struct AiPlugin;

impl Plugin for AiPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            random::plugin,
            greedy::plugin,
            cycle::plugin,
            autopilot::plugin,
            rival::plugin,
        ));
    }
}
