//! Live play: a clock that drives the ticks, keys that steer, and the `Draw` schedule.

pub(crate) mod clock;
pub(crate) mod controls;
pub(crate) mod feed;
pub(crate) mod frames;
pub(crate) mod local_seats;

use bevy_app::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        clock::plugin,
        controls::plugin,
        feed::plugin,
        frames::plugin,
        local_seats::plugin,
    ));
}
