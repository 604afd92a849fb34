//! The levels that are built into the game.

use std::sync::{Arc, LazyLock};

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::parse_level;

/// Pairs each id with the text of its file.
macro_rules! files {
    ($($id:literal),* $(,)?) => { [$(($id, include_str!(concat!("../levels/", $id, ".txt")))),*] };
}

/// From the easiest to the hardest, which is the order of the campaign.
pub(crate) static LEVELS: LazyLock<Vec<Arc<Level>>> = LazyLock::new(|| {
    let files = files![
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
    ];
    files.into_iter().map(parse).collect()
});

/// For versus: each has four starts, and is the same mirrored either way.
static ARENAS: LazyLock<[Arc<Level>; 4]> = LazyLock::new(|| {
    files!["arena-pillars", "arena-ring", "arena-lanes", "arena-gates"].map(parse)
});

fn parse((id, text): (&str, &str)) -> Arc<Level> {
    parse_level(id, text)
        .expect("the tests read every built-in level")
        .into()
}

pub(crate) fn is_built_in(id: &str) -> bool {
    LEVELS
        .iter()
        .chain(&*ARENAS)
        .any(|level| level.id().eq_ignore_ascii_case(id))
}

pub(crate) fn plugin(app: &mut App) {
    for level in LEVELS.iter().chain(&*ARENAS) {
        app.register_level(level.clone());
    }
}
