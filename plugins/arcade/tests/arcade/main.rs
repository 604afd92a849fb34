//! The plugin, tried through the API that any plugin's tests would use.

mod bonus;
mod daily;
mod ghost;
mod modes;
mod modifiers;
mod party;
mod support;
mod versus;

use ecsnake_arcade::ArcadePlugin;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};

fn builder() -> Builder {
    TestGame::builder().plugin(ArcadePlugin)
}

/// The side panel's lines, each checked to fit it.
#[track_caller]
fn hud(game: &TestGame) -> Vec<String> {
    let lines = game.world().resource::<Hud>().lines();
    let lines: Vec<_> = lines
        .map(|(label, value)| format!("{label} {value}"))
        .collect();
    assert!(lines.iter().all(|line| line.len() <= 15), "{lines:?}");
    lines
}

/// Runs one tick, and returns whether anything touched the side panel.
fn tick_touches_hud(game: &mut TestGame) -> bool {
    use bevy_ecs::change_detection::DetectChanges;
    let stamp = |game: &TestGame| game.world().resource_ref::<Hud>().last_changed();
    let before = stamp(game);
    game.tick(1);
    stamp(game) != before
}
