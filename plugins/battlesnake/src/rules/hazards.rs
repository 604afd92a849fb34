//! How hazards look.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::options::ROYALE;

const LOOK: &str = "hazard";

pub(super) fn look() -> Look {
    Look::new(LOOK, "Hazard", Role::Danger).glyphs("░░", "::")
}

pub(super) fn add_to_legend(round: Res<Round>, known: Res<KnownRules>, mut commands: Commands) {
    if round.spec().modifiers.contains(ROYALE) || !known.hazards.is_empty() {
        commands.spawn((LookId(LOOK), InRound));
    }
}

pub(super) fn draw(known: Res<KnownRules>, mut overlay: ResMut<Overlay>) {
    if known.is_changed() {
        let cells = known.hazards.keys();
        overlay.show(LOOK, cells.map(|&cell| (cell, Paint::Under(LOOK))));
    }
}
