//! Puts the plugins together.

use bevy_app::{App, Plugin};
use ecsnake_core::host::{Registry, add_bundled, game_app};
use ecsnake_core::prelude::Register;

use crate::failure::Failure;

/// The bot that plays where none is named.
pub(crate) const DEFAULT_BOT: &str = "autopilot";
/// The bot that a person meets in versus, unless they choose another.
pub(crate) const FAIR_BOT: &str = "medium";

/// The levels, modes, modifiers and bots that come with the game. [`run`](crate::run) adds them;
/// add them to a [`TestGame`](crate::testing::TestGame) to try your plugin alongside.
#[derive(Default)]
#[non_exhaustive]
pub struct BundledPlugins;

impl Plugin for BundledPlugins {
    fn build(&self, app: &mut App) {
        let plugins = (
            ecsnake_levels::LevelsPlugin,
            ecsnake_obstacles::ObstaclesPlugin,
            ecsnake_arcade::ArcadePlugin,
            ecsnake_battlesnake::BattlesnakePlugin,
            ecsnake_ai::AiPlugin,
            ecsnake_effects::EffectsPlugin,
        );
        add_bundled(app, plugins);

        #[cfg(feature = "server")]
        app.register_words(&ecsnake_server::WORDS);
    }
}

/// An app with all the rules and no I/O, still open to more plugins.
pub(crate) fn build(plugin: impl Plugin) -> Result<App, Failure> {
    let mut app = game_app((BundledPlugins, plugin));
    app.register_words(&ecsnake_storage::WORDS)
        .init_resource::<ecsnake_ui::Entries>()
        .init_resource::<ecsnake_ui::Themes>();
    match app.world().resource::<Registry>().faults() {
        [] => Ok(app),
        faults => Err(Failure::Failed(faults.to_vec())),
    }
}

/// Finishes the plugins and runs the start-up systems.
pub(crate) fn start(app: &mut App) {
    app.finish();
    app.cleanup();
    app.update();
}
