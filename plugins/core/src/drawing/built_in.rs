//! The looks of the game's own pieces.

use super::look::{Look, Role};
use crate::board::pieces::BuiltInLook;

const APPLE: &str = "
    ....++..
    .######.
    ########
    .######.";

const LARGE_APPLE: &str = "
    ......++....
    ..####+###..
    .##########.
    .##########.
    .##########.
    ..########..";

/// A ring of two rows has no inside for its digit, so this is an arch.
const ARCH: &str = "
    .######.
    ##....##
    ##?...##
    ##....##";

const LARGE_RING: &str = "
    ..######....
    .##....##...
    ##..?...##..
    ##......##..
    .##....##...
    ..######....";

pub(crate) fn wall() -> Look {
    Look::of_built_in(BuiltInLook::Wall, "Wall", Role::Wall).glyphs("▒▒", "##")
}

pub(crate) fn food() -> Look {
    Look::of_built_in(BuiltInLook::Food, "Food", Role::Food)
        .glyphs("◀▶", "**")
        .sprite(APPLE)
        .large_sprite(LARGE_APPLE)
}

pub(crate) fn portal() -> Look {
    Look::of_built_in(BuiltInLook::Portal, "Portal", Role::Portal)
        .glyphs("○○", "%%")
        .sprite(ARCH)
        .large_sprite(LARGE_RING)
}
