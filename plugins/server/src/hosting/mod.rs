//! Play with friends: the server inside the game, with its player as the host.

mod audience;
mod hosted_server;

use bevy_app::{App, Last, Plugin};
use bevy_ecs::prelude::*;
use ecsnake_terminal::Shutdown;
use ecsnake_ui::screen_api::*;

use crate::screens::lobby::LobbyScreen;
use crate::screens::{self, ThisGuest};
use audience::AudienceScreen;
use hosted_server::{HostedServer, stop_hosting};

/// Adds "Play with friends" to the main menu of a game on the local terminal.
pub struct HostingPlugin;

impl Plugin for HostingPlugin {
    fn build(&self, app: &mut App) {
        let open = |world: &mut World| {
            if world.contains_resource::<HostedServer>() {
                Go::open(LobbyScreen::default())
            } else {
                Go::open(AudienceScreen::new())
            }
        };
        let host_has_left =
            resource_exists::<HostedServer>.and_then(not(resource_exists::<ThisGuest>));

        app.register_entry(MenuEntry::new("friends", "Play with friends", open).way_to_play())
            .add_plugins(screens::plugin)
            .add_systems(Last, stop_hosting.run_if(host_has_left))
            .add_systems(Shutdown, stop_hosting);
    }
}
