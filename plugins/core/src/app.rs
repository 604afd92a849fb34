//! The core as a Bevy app.

use bevy_app::App;
use bevy_time::TimePlugin;

use crate::drawing::hud::Hud;
use crate::drawing::overlay::Overlay;
use crate::registry::recipe::{GamePlugins, add_game_plugins};
use crate::round::progress::Progress;
use crate::round::wall_clock::WallClock;
use crate::round::{message_ageing, messages, state};
use crate::{board, drivers, registry, snake, tick};

/// An app with the rules, the registry, the game states, the clock and these plugins. It does no
/// I/O, and is still open to the plugins that do.
pub fn game_app<M>(plugins: impl GamePlugins<M>) -> App {
    let mut app = App::new();
    add_game_plugins(&mut app, (core_plugin, plugins));
    app
}

fn core_plugin(app: &mut App) {
    app.init_resource::<Hud>()
        .init_resource::<Overlay>()
        .init_resource::<Progress>()
        .insert_resource(WallClock::of_system())
        .add_plugins((
            TimePlugin,
            state::GameStatePlugin,
            messages::plugin,
            message_ageing::plugin,
            board::hooks::plugin,
            snake::body::plugin,
            registry::register::plugin,
            tick::plugin,
            drivers::plugin,
        ));
}
