//! Ways to play. A round has exactly one.

mod blitz;
mod daily;
mod party;
mod time_limit;
mod versus;

use bevy_app::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((blitz::plugin, daily::plugin, versus::plugin, party::plugin));
}
