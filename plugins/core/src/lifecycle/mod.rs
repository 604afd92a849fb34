//! Starting a round, stepping it and clearing it away.

pub(crate) mod install;
mod old_extra_moves;
mod old_messages;
mod seating;
pub(crate) mod slow_pilots;
pub(crate) mod start;
pub(crate) mod step;

use bevy_app::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((install::plugin, old_messages::plugin, step::plugin));
}
