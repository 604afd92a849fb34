//! The time that goes on a score or a save.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::WallClock;
use jiff::{Timestamp, ZonedDateTime};

use crate::store::Store;

/// What the app's clock shows, in the player's time zone.
pub(crate) fn now(world: &World) -> ZonedDateTime {
    let time = world.resource::<WallClock>().now();
    let zone = (world.resource::<Store>().time_zone)();
    let timestamp = Timestamp::try_from(time).unwrap_or_default();
    timestamp.to_zoned_datetime(zone)
}
