//! The levels that are built into the game.

use std::sync::{Arc, LazyLock};

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::format::parse_level;

/// Pairs each id with the text of its file.
macro_rules! files {
    ($($id:literal),* $(,)?) => {
        &[$(($id, include_str!(concat!("../levels/", $id, ".txt")))),*]
    };
}

/// In the order of the menus. A built-in id hides a player's level of that name, so new ones take
/// a prefix.
const FILES: &[(&str, &str)] = files![
    "garden",
    "brackets",
    "temple",
    "crossroads",
    "twins",
    "pinwheel",
    "rooms",
    "diamond",
    "slalom",
    "islands",
    "keep",
    "city",
    "spiral",
    "labyrinth",
    // For versus: each has four starts, and is the same mirrored either way.
    "arena-pillars",
    "arena-ring",
    "arena-lanes",
    "arena-gates",
    // Each is drawn for the rules of one stage.
    "campaign-orchard",
    "campaign-globe",
    "campaign-thorns",
    "campaign-speedway",
    "campaign-warren",
    "campaign-hourglass",
    "campaign-marsh",
    "campaign-cellar",
    "campaign-throne",
    "campaign-floes",
    "campaign-crevasse",
    "campaign-whiteout",
    "campaign-switchbacks",
    "campaign-peak",
];

static LEVELS: LazyLock<Vec<Arc<Level>>> = LazyLock::new(|| {
    let parse = |&(id, text)| parse_level(id, text).expect("the tests read every built-in level");
    FILES.iter().map(parse).map(Arc::new).collect()
});

pub(crate) fn plugin(app: &mut App) {
    for level in LEVELS.iter() {
        app.register_level(level.clone());
    }
}

/// The built-in level of this id, in any letter case.
pub(crate) fn built_in(id: &str) -> Option<&'static Arc<Level>> {
    LEVELS
        .iter()
        .find(|level| level.id().eq_ignore_ascii_case(id))
}
