//! The date and the time of day, which Bevy's `Time` does not know.

use std::sync::{Arc, RwLock};
use std::time::{Instant, SystemTime};

use bevy_ecs::prelude::*;

/// Where an app reads the date. It follows the system's clock until the app's host sets it.
///
/// A clone is the same clock. So a plugin can take one as it is built, and move it into its
/// [`prepare`](crate::prelude::Rule::prepare) function. A rule that reads it during a round breaks
/// replays.
#[derive(Resource, Clone, Debug)]
pub struct WallClock(Arc<RwLock<Source>>);

#[derive(Clone, Copy, Debug)]
enum Source {
    System,
    Set { to: SystemTime, at: Instant },
}

impl WallClock {
    pub(crate) fn of_system() -> Self {
        Self(Arc::new(RwLock::new(Source::System)))
    }

    /// What it shows.
    pub fn now(&self) -> SystemTime {
        match *self.0.read().expect("nothing panics with the lock") {
            Source::System => SystemTime::now(),
            Source::Set { to, at } => to + at.elapsed(),
        }
    }

    /// Sets it to this time, from which it runs on. No other app's clock changes.
    pub fn set(&self, time: SystemTime) {
        *self.0.write().expect("nothing panics with the lock") = Source::Set {
            to: time,
            at: Instant::now(),
        };
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;

    #[test]
    fn setting_a_clock_sets_its_clones_and_no_other() {
        let clock = WallClock::of_system();
        let clone = clock.clone();
        let other = WallClock::of_system();
        let next_day = UNIX_EPOCH + Duration::from_secs(24 * 60 * 60);

        clock.set(UNIX_EPOCH);

        assert!(clone.now() < next_day);
        assert!(other.now() > next_day);
    }
}
