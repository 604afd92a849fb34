//! The screens of a server: the lobby, and a room. All the others are the game's own.

mod entering;
mod following;
mod guest_list;
mod invitation;
mod leaving;
pub(crate) mod lobby;
mod phrases;
mod room;
mod rules;

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::host::{Recipe, Registry};
use ecsnake_core::prelude::Game;

use crate::lobby::visit::Visit;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((following::plugin, leaving::plugin, room::plugin));
}

/// The guest whose app this is.
#[derive(Resource)]
pub(crate) struct ThisGuest(pub Arc<Visit>);

/// Present if they came by the link, and so know nothing of keys.
#[derive(Resource)]
pub(crate) struct InBrowser;

/// A game for a room. It offers what a guest's does, and so none of a host's own levels or bots.
fn game_for_a_room(world: &World) -> Game {
    if !world.resource::<ThisGuest>().0.is_host() {
        return Game::beside(world);
    }

    let mut app = world.resource::<Recipe>().app();
    app.finish();
    app.cleanup();
    app.world_mut().resource_mut::<Registry>().forget_schemes();
    Game::beside(app.world())
}
