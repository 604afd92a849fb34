//! Passing news of the round: hints that expire, and the bell.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Announcement, Speed, snakes, state};
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;
use ecsnake_terminal::Canvas;

use super::scene::Scene;
use crate::frame::now;
use crate::shown::shown_world_mut;

const LIFETIME: Duration = Duration::from_secs(3);
const SHINE: Duration = Duration::from_millis(500);
/// A long snake shines only this far back.
const MOST_SHINING: usize = 60;

#[derive(Resource, Default)]
pub(crate) struct Hint {
    /// The text, and when it was first shown.
    shown: Option<(String, Duration)>,
    /// How things stood in the last frame.
    before: Option<(GameState, Tempo, u32)>,
}

impl Hint {
    pub fn text(&self) -> Option<&str> {
        self.shown.as_ref().map(|(text, _)| text.as_str())
    }
}

pub(crate) fn clear_hint(world: &mut World) {
    shown_world_mut(world).resource_mut::<Announcement>().0 = None;
    *world.resource_mut() = Hint::default();
}

pub(crate) fn follow_news(world: &mut World) {
    let (time, best) = (now(world), world.resource::<Scene>().best);
    let mut hint = std::mem::take(&mut *world.resource_mut::<Hint>());
    let shown = shown_world_mut(world);
    let Some((snake, score)) = snakes(shown).next() else {
        return;
    };
    let (state, tempo) = (state(shown), *shown.resource::<Tempo>());
    let mut news = None;
    match hint.before.replace((state, tempo, score)) {
        // What the last tick announced is read after this, so it stays on the game-over screen.
        Some((was, ..)) if state == GameState::Over && was != state => hint.shown = None,
        Some((_, slower, lower)) if state == GameState::Running => {
            // It expires on a frame that a move brings anyway, so it costs no wake-up of its own.
            hint.shown.take_if(|(_, since)| time - *since >= LIFETIME);
            if best.is_some_and(|best| (lower..score).contains(&best))
                && shown.resource::<Round>().counts()
            {
                news = Some(say!("hint-record"));
                let cells: Vec<_> = snake.cells().take(MOST_SHINING).collect();
                let mut overlay = shown.resource_mut::<Overlay>();
                cells.into_iter().for_each(|cell| {
                    overlay.flash(cell, Paint::Tint(Role::Prize), Duration::ZERO..SHINE)
                });
            } else if tempo.level() > slower.level() && tempo.step() < slower.step() {
                news = Some(say!("hint-faster"));
            }
        }
        _ => {}
    }
    if let Some(text) = shown.resource_mut::<Announcement>().0.take().or(news) {
        hint.shown = Some((text, time));
    }
    world.insert_resource(hint);
}

/// Rings for the live round's meals and deaths.
pub(crate) fn ring_bell(
    mut meals: MessageReader<Ate>,
    mut deaths: MessageReader<Died>,
    settings: Res<Settings>,
    speed: Res<Speed>,
    mut canvas: ResMut<Canvas>,
) {
    let events = meals.read().count() + deaths.read().count();
    if events > 0 && settings.bell && speed.factor() <= 1.0 {
        canvas.ring();
    }
}
