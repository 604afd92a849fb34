//! The terminal's bell.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Followed, Speed};
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;
use ecsnake_terminal::Canvas;

use crate::shown::Playtest;

/// It stays silent while moves race by: for a bot that is watched fast, or a save being restored.
pub(crate) fn ring(world: &mut World) {
    let is_sped_up = world.resource::<Speed>().factor() > 1.0;
    let round = world.get_resource::<Round>();
    let is_restoring = round.is_some_and(|round| !round.is_live())
        && !world.contains_resource::<Playtest>()
        && !world.contains_resource::<Followed>();
    let is_racing = round.is_some() && (is_sped_up || is_restoring);

    if world.resource::<Settings>().bell && !is_racing {
        world.resource_mut::<Canvas>().ring();
    }
}
