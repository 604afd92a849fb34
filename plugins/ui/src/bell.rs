//! The terminal's bell.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Purpose, Speed, purpose};
use ecsnake_storage::Settings;
use ecsnake_terminal::Canvas;

/// It stays silent while moves race by: for a bot that is watched fast, or a save being restored.
pub(crate) fn ring(world: &mut World) {
    let is_sped_up = world.resource::<Speed>().factor() > 1.0;
    let is_racing =
        purpose(world).is_some_and(|purpose| is_sped_up || purpose == Purpose::Resuming);

    if world.resource::<Settings>().bell && !is_racing {
        world.resource_mut::<Canvas>().ring();
    }
}
