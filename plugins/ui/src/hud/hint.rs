//! Passing news of the round, shown under the board for a few seconds.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Announcement, snakes, state};
use ecsnake_core::prelude::*;

use super::numbers::total_score;
use super::scene::Scene;
use crate::frame::now;
use crate::shown::{shown_world, shown_world_mut};

const LIFETIME: Duration = Duration::from_secs(3);
const SHINE_TIME: Duration = Duration::from_millis(500);
/// A long snake shines only this far back.
const MOST_SHINING: usize = 60;

#[derive(Resource, Default)]
pub(crate) struct Hint {
    text: Option<String>,
    since: Duration,
    last_frame: Option<Standing>,
}

/// What the news is found in, by comparing one frame with the next.
#[derive(Clone, Copy)]
struct Standing {
    state: GameState,
    tempo: Tempo,
    score: u32,
}

impl Hint {
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }
}

pub(crate) fn clear_hint(world: &mut World) {
    shown_world_mut(world).resource_mut::<Announcement>().0 = None;
    world.insert_resource(Hint::default());
}

/// It takes the whole world, since the round on the screen may be a replay in a world of its own.
pub(crate) fn follow_news(world: &mut World) {
    let shown = shown_world(world);
    if !shown.contains_resource::<Round>() {
        return;
    }
    let standing = Standing {
        state: state(shown),
        tempo: *shown.resource::<Tempo>(),
        score: total_score(shown).unwrap_or(0),
    };
    let time = now(world);

    let mut hint = world.resource_mut::<Hint>();
    let before = hint.last_frame.replace(standing).unwrap_or(standing);
    let is_running = standing.state == GameState::Running;

    // A hint expires on a frame that a move brings anyway, so it costs no wake-up of its own.
    let has_expired = is_running && time - hint.since >= LIFETIME;
    let has_just_ended = standing.state == GameState::Over && before.state != GameState::Over;
    if has_expired || has_just_ended {
        hint.text = None;
    }

    let mut news = None;
    if is_running && has_broken_record(world, before, standing) {
        shine(shown_world_mut(world));
        news = Some(say!("hint-record"));
    } else if is_running && has_sped_up(before.tempo, standing.tempo) {
        news = Some(say!("hint-faster"));
    }

    // This comes last, so that what the last tick announced stays under the game-over box.
    let announced = shown_world_mut(world)
        .resource_mut::<Announcement>()
        .0
        .take();
    if let Some(text) = announced.or(news) {
        let mut hint = world.resource_mut::<Hint>();
        hint.text = Some(text);
        hint.since = time;
    }
}

fn has_broken_record(world: &World, before: Standing, after: Standing) -> bool {
    let Some(best) = world.resource::<Scene>().best else {
        return false;
    };
    let counts = shown_world(world).resource::<Round>().counts();
    counts && before.score <= best && after.score > best
}

fn has_sped_up(before: Tempo, after: Tempo) -> bool {
    after.level() > before.level() && after.step() < before.step()
}

fn shine(shown: &mut World) {
    let cells: Vec<_> = snakes(shown)
        .filter(|(snake, _)| snake.is_alive())
        .flat_map(|(snake, _)| snake.cells().take(MOST_SHINING))
        .collect();

    let mut overlay = shown.resource_mut::<Overlay>();
    for cell in cells {
        overlay.flash(cell, Paint::Tint(Role::Prize), Duration::ZERO..SHINE_TIME);
    }
}
