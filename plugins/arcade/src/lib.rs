//! Quick ways to play: the `bonus` modifier, and the `blitz`, `daily` and `versus` modes.

mod blitz;
mod bonus;
mod daily;
mod versus;

use bevy_app::{App, Plugin};

/// The `bonus` modifier, and the `blitz`, `daily` and `versus` modes.
///
/// `daily` adds the `obstacles` modifier to its rounds, so another plugin must offer that.
pub struct ArcadePlugin;

impl Plugin for ArcadePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((bonus::plugin, blitz::plugin, daily::plugin, versus::plugin));
    }
}
