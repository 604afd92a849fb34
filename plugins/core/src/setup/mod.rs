//! Starting a round, and clearing it away.

pub(crate) mod install;
mod old_extra_moves;
pub(crate) mod old_messages;
mod seating;
pub(crate) mod start;

use bevy_app::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((install::plugin, old_messages::plugin));
}
