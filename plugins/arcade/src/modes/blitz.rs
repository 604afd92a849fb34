//! The `blitz` mode: the best score in a minute of game time.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

const TIME_LIMIT: Duration = Duration::from_secs(60);
/// These are counted down.
const LAST_SECONDS: u128 = 10;

pub(crate) fn plugin(app: &mut App) {
    let play = |world: &mut World| {
        let mut request = world.resource::<Settings>().usual_round();
        request.mode = "blitz".to_owned();
        Go::Play(request)
    };
    app.register_entry(
        MenuEntry::new("blitz", "Blitz", play)
            .note(|| say!("blitz-note", seconds = TIME_LIMIT.as_secs()))
            .way_to_play()
            .open_to_guests(),
    );
    app.register_mode(
        Mode::new("blitz", "Blitz", "Score all you can in 60 seconds")
            .on_start(show_time_left)
            .on_tick(TickSystems::Judge, (show_time_left, end_when_time_is_up)),
    );
}

fn show_time_left(
    round: Res<Round>,
    mut shown: Local<Option<u128>>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    // Rounded up, so that 0:00 means that it is over.
    let time_left = TIME_LIMIT.saturating_sub(round.elapsed());
    let seconds = time_left.as_millis().div_ceil(1000);
    if *shown == Some(seconds) {
        return;
    }
    *shown = Some(seconds);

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

fn end_when_time_is_up(round: Res<Round>, mut commands: Commands) {
    if round.elapsed() >= TIME_LIMIT {
        commands.end_round(Outcome::timeout());
    }
}
