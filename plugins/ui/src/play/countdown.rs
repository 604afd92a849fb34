//! The countdown that starts a round for two people, so that neither starts it on the other.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use bevy_time::{Real, Time};
use ecsnake_core::host::{Hand, press, set_state};
use ecsnake_core::prelude::*;
use ecsnake_terminal::Alarm;

use crate::frame::Repaint;

const SECONDS: u32 = 3;
const SECOND: Duration = Duration::from_secs(1);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnExit(GameState::Ready), |mut commands: Commands| {
        commands.remove_resource::<Countdown>();
    });
}

/// Present while a round is being counted down.
#[derive(Resource)]
pub(crate) struct Countdown {
    /// The number on the screen.
    pub number: u32,
    /// When the next number is due.
    due: Duration,
    /// Each person's last steering key, which is their first move.
    first_keys: Vec<(Hand, Key)>,
}

impl Countdown {
    fn new(now: Duration) -> Self {
        Self {
            number: SECONDS,
            due: now + SECOND,
            first_keys: Vec::new(),
        }
    }

    pub fn choose_first_move(&mut self, hand: Hand, key: Key) {
        self.first_keys.retain(|&(other, _)| other != hand);
        self.first_keys.push((hand, key));
    }
}

/// Starts the countdown or moves it on, and at its end starts the round. The play screen runs it,
/// so that it stands still under any other.
pub(crate) fn count_down(
    countdown: Option<ResMut<Countdown>>,
    time: Res<Time<Real>>,
    mut repaint: ResMut<Repaint>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let now = time.elapsed();
    repaint.0 = true;

    // One that was left behind a notice starts over.
    let Some(mut countdown) = countdown.filter(|countdown| now < countdown.due + SECOND) else {
        commands.insert_resource(Countdown::new(now));
        alarm.within(SECOND);
        return;
    };

    if now >= countdown.due {
        countdown.number -= 1;
        countdown.due += SECOND;
    }
    if countdown.number > 0 {
        alarm.within(countdown.due - now);
        return;
    }

    let first_keys = std::mem::take(&mut countdown.first_keys);
    commands.queue(|world: &mut World| {
        set_state(world, GameState::Running);
        for (_, key) in first_keys {
            press(world, key);
        }
    });
}
