//! The whole game, as a plugin and as an object.

pub(crate) mod games;
pub(crate) mod headless;

use bevy_app::{App, AppExit, Plugin};
use bevy_ecs::message::{MessageRegistry, Messages};

use crate::drawing::hud::Hud;
use crate::drawing::overlay::Overlay;
use crate::messages::Announcement;
use crate::progress::Progress;

/// The rules, the registry, the game states and the clock.
pub struct CorePlugin;

impl Plugin for CorePlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Hud>()
            .init_resource::<Progress>()
            .init_resource::<Overlay>()
            .init_resource::<Announcement>()
            .add_plugins((
                crate::state::plugin,
                crate::messages::plugin,
                crate::board::hooks::plugin,
                crate::registry::register::plugin,
                crate::lifecycle::install::plugin,
                crate::live::plugin,
            ));
        // The runner looks for this once a frame, and a frame may hold many ticks.
        MessageRegistry::deregister_messages::<AppExit>(app.world_mut());
        app.init_resource::<Messages<AppExit>>();
    }
}
