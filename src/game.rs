//! Puts the plugins together.

use std::sync::Arc;

use bevy_app::{App, Plugin};
use ecsnake_core::{CorePlugin, host::Registry};

use crate::failure::Failure;

/// The bot that plays where none is named.
pub(crate) const DEFAULT_BOT: &str = "autopilot";

/// The levels, modes, modifiers and bots that come with the game. [`run`](crate::run) adds them;
/// add them to a [`TestGame`](crate::testing::TestGame) to try your plugin alongside.
#[derive(Default)]
#[non_exhaustive]
pub struct BundledPlugins;

impl Plugin for BundledPlugins {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            ecsnake_obstacles::ObstaclesPlugin,
            ecsnake_arcade::ArcadePlugin,
            ecsnake_ai::AiPlugin,
        ));
    }
}

/// The recipe for an app, since a simulation needs several.
#[derive(Clone)]
pub(crate) struct Game {
    guest: Arc<dyn Plugin>,
}

impl Game {
    pub fn new(guest: Arc<dyn Plugin>) -> Self {
        Self { guest }
    }

    /// An app with all the rules and no I/O, still open to more plugins.
    pub fn app(&self) -> Result<App, Failure> {
        let mut app = App::new();
        app.add_plugins((CorePlugin, BundledPlugins, Guest(self.guest.clone())));
        match app.world().resource::<Registry>().faults() {
            [] => Ok(app),
            faults => Err(Failure::Failed(faults.to_vec())),
        }
    }
}

/// Finishes the plugins and runs the start-up systems.
pub(crate) fn start(app: &mut App) {
    app.finish();
    app.cleanup();
    app.update();
}

/// Lets several apps share a plugin that need not be `Clone`.
struct Guest(Arc<dyn Plugin>);

impl Plugin for Guest {
    fn build(&self, app: &mut App) {
        self.0.build(app);
    }

    fn finish(&self, app: &mut App) {
        self.0.finish(app);
    }

    fn cleanup(&self, app: &mut App) {
        self.0.cleanup(app);
    }
}
