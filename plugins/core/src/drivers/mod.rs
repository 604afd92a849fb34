//! What makes a round go: `step` runs one tick, and a `clock`, another game's `feed` or a program
//! says when. `controls` is what keys do to it.

pub(crate) mod clock;
pub(crate) mod controls;
pub(crate) mod feed;
pub(crate) mod frames;
pub(crate) mod local_seats;
pub(crate) mod slow_pilots;
pub(crate) mod step;

use bevy_app::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        step::plugin,
        clock::plugin,
        controls::plugin,
        feed::plugin,
        frames::plugin,
        local_seats::plugin,
    ));
}
