//! Times as the player reads them.

use std::time::SystemTime;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::WallClock;
use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};

/// What the app's clock shows, in the player's time zone.
pub(crate) fn now(world: &World) -> ZonedDateTime {
    let time = world.resource::<WallClock>().now();
    world.resource::<LocalTime>().of(time)
}

/// The player's time zone. A game with no screen does not have this resource.
#[derive(Resource)]
pub struct LocalTime(pub(crate) fn() -> TimeZone);

impl LocalTime {
    /// What the player's own clock shows at this moment, such as `19:00 EST`.
    pub fn time_of_day(&self, time: SystemTime) -> String {
        self.of(time).strftime("%H:%M %Z").to_string()
    }

    fn of(&self, time: SystemTime) -> ZonedDateTime {
        let timestamp = Timestamp::try_from(time).unwrap_or_default();
        timestamp.to_zoned_datetime(self.0())
    }
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use super::*;

    #[test]
    fn a_time_of_day_is_in_the_players_zone_and_names_it() {
        let new_york = LocalTime(|| TimeZone::posix("EST5").unwrap());
        assert_eq!(new_york.time_of_day(UNIX_EPOCH), "19:00 EST");
    }
}
