//! What meals, crashes and wins look like, drawn through the [`Overlay`] as any plugin could.
//!
//! It goes by the game's messages, so whatever a plugin makes edible or deadly gets the same.
//! Text shows only on empty cells, and a tint keeps a shape, so no effect hides a hazard.
//!
//! [`Overlay`]: ecsnake_core::prelude::Overlay

mod endings;
mod meals;

use bevy_app::{App, Plugin};
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

/// Points and a bulge for a meal, sparks and a flash for a crash, and a shine for a win.
pub struct EffectsPlugin;

impl Plugin for EffectsPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            meals::show_meals,
            endings::show_deaths,
            endings::show_remains,
            endings::show_win,
        );
        app.add_systems(Draw, systems.chain());
    }
}

#[cfg(test)]
mod tests;
