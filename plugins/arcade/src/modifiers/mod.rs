//! Rules that stack with the mode, and with each other.

mod bonus;
mod boost;
mod closing;
mod fog;
mod restless;
mod rings;
mod shield;
mod sudden_death;
mod teams;

use bevy_app::App;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        bonus::plugin,
        boost::plugin,
        shield::plugin,
        fog::plugin,
        closing::plugin,
        restless::plugin,
        sudden_death::plugin,
        teams::plugin,
    ));
}
