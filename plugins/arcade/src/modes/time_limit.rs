//! The clock of a mode that lasts a fixed game time.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

/// These are counted down.
const LAST_SECONDS: u128 = 10;

#[derive(Component)]
#[require(InRound)]
pub(super) struct TimeLimit {
    limit: Duration,
    shown_seconds: Option<u128>,
}

impl TimeLimit {
    pub fn new(limit: Duration) -> Self {
        Self {
            limit,
            shown_seconds: None,
        }
    }

    pub fn is_up(&self, round: &Round) -> bool {
        round.elapsed() >= self.limit
    }
}

pub(super) fn show_time_left(
    round: Res<Round>,
    mut time_limit: Single<&mut TimeLimit>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    // Rounded up, so that 0:00 means that it is over.
    let time_left = time_limit.limit.saturating_sub(round.elapsed());
    let seconds = time_left.as_millis().div_ceil(1000);
    if time_limit.shown_seconds.replace(seconds) == Some(seconds) {
        return;
    }

    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    if seconds > LAST_SECONDS {
        hud.set("Time", time);
    } else {
        hud.set_urgent("Time", time);
    }

    if (1..=LAST_SECONDS).contains(&seconds) {
        commands.announce(say!("seconds-left", seconds));
    }
}
