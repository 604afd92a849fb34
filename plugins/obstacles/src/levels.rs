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
    let parse = |(id, text)| parse_level(id, text).expect("the tests read every built-in level");
    files.into_iter().map(parse).map(Arc::new).collect()
});

pub(crate) fn plugin(app: &mut App) {
    for level in LEVELS.iter() {
        app.register_level(level.clone());
    }
}
