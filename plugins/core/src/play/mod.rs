//! Live play: the states, the clock that drives ticks, and the keys that steer.

pub(crate) mod bindings;
pub(crate) mod clock;
pub(crate) mod controls;
pub(crate) mod keys;
pub(crate) mod layouts;
pub(crate) mod presets;
pub(crate) mod state;

use bevy_app::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, clock::plugin, controls::plugin));
}
