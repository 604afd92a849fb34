//! Live play, with a clock that drives ticks and keys that steer.

pub(crate) mod clock;
pub(crate) mod controls;

use bevy_app::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, controls::plugin));
}
