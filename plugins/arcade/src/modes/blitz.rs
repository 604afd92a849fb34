//! The `blitz` mode: the best score in a minute of game time.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::time_limit::{TimeLimit, show_time_left};

const TIME_LIMIT: Duration = Duration::from_secs(60);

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
            .on_start((start_clock, show_time_left))
            .on_tick(TickSystems::Judge, (show_time_left, end_when_time_is_up)),
    );
}

fn start_clock(mut commands: Commands) {
    commands.spawn(TimeLimit::new(TIME_LIMIT));
}

fn end_when_time_is_up(round: Res<Round>, time_limit: Single<&TimeLimit>, mut commands: Commands) {
    if time_limit.is_up(&round) {
        commands.end_round(Outcome::timeout());
    }
}
