//! Passing news of the round, shown under the board for a few seconds.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};
use ecsnake_core::host::Announcement;
use ecsnake_core::prelude::*;

use super::data::HudData;
use crate::shown::round::ShownRound;
use crate::shown::shown_world_mut;

const LIFETIME: Duration = Duration::from_secs(3);
const SHINE_TIME: Duration = Duration::from_millis(500);
/// A long snake shines only this far back.
const MOST_SHINING: usize = 60;

#[derive(Resource, Default)]
pub(crate) struct Hint {
    /// What the round has announced in this frame.
    pub announcement: Option<String>,
    text: Option<String>,
    since: Duration,
    /// News is found by comparing one frame with the next.
    last_frame: Option<(GameState, Tempo)>,
}

impl Hint {
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }
}

/// Takes the round's passing news off the bottom line.
pub fn clear_hint(world: &mut World) {
    shown_world_mut(world).resource_mut::<Announcement>().0 = None;
    world.insert_resource(Hint::default());
}

pub(crate) fn follow_news(round: Res<ShownRound>, time: Res<Time<Real>>, mut hint: ResMut<Hint>) {
    let this_frame = (round.state, round.tempo);
    let (state_before, tempo_before) = hint.last_frame.replace(this_frame).unwrap_or(this_frame);
    let is_running = round.state == GameState::Running;

    // A hint expires on a frame that a move brings anyway, so it costs no wake-up of its own.
    let has_expired = is_running && time.elapsed() - hint.since >= LIFETIME;
    let has_just_ended = round.state == GameState::Over && state_before != GameState::Over;
    if has_expired || has_just_ended {
        hint.text = None;
    }

    // This comes last, so that what the last tick announced stays under the game-over box.
    let mut news = hint.announcement.take();
    if news.is_none() && is_running && has_sped_up(tempo_before, round.tempo) {
        news = Some(say!("hint-faster"));
    }
    if news.is_some() {
        hint.text = news;
        hint.since = time.elapsed();
    }
}

fn has_sped_up(before: Tempo, after: Tempo) -> bool {
    after.level() > before.level() && after.step() < before.step()
}

/// When this frame's moves have taken the score past the best, says so and has the snakes shine.
pub(crate) fn celebrate_record(
    last_frame: If<HudData>,
    snakes: Query<(&Snake, &Score)>,
    mut announcement: ResMut<Announcement>,
    mut overlay: ResMut<Overlay>,
) {
    let (Some(best), Some(before)) = (last_frame.best(), last_frame.round.total_score()) else {
        return;
    };
    let scores = snakes.iter().map(|(_, score)| score.0);
    let after = scores.fold(0, u32::saturating_add);
    if !last_frame.round.counts || before > best || after <= best {
        return;
    }

    announcement.0.get_or_insert_with(|| say!("hint-record"));
    for (snake, _) in snakes.iter().filter(|(snake, _)| snake.is_alive()) {
        for cell in snake.cells().take(MOST_SHINING) {
            overlay.flash(cell, Paint::Tint(Role::Prize), Duration::ZERO..SHINE_TIME);
        }
    }
}
