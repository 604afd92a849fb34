//! Passing news of the round: hints that expire, and the bell.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use bevy_time::{Real, Time};
use ecsnake_core::host::{Announcement, Speed};
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;
use ecsnake_terminal::Canvas;

use super::Scene;
use crate::stack::ScreenSystems;

const LIFETIME: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    // A hint expires on a frame that a move brings anyway, so it costs no wake-up of its own.
    let running = (expire_hint, cheer_record).chain().run_if(in_state(GameState::Running));
    // What the last tick announced is read after this, so it stays on the game-over screen.
    app.init_resource::<Hint>()
        .add_systems(OnEnter(GameState::Over), |mut hint: ResMut<Hint>| hint.0 = None)
        .add_systems(
            Update,
            (running, note_speed_up, show_announcements, ring_bell).chain().before(ScreenSystems),
        );
}

/// The text, and when it was first shown.
#[derive(Resource, Default)]
pub(crate) struct Hint(Option<(String, Duration)>);

impl Hint {
    pub fn text(&self) -> Option<&str> {
        self.0.as_ref().map(|(text, _)| text.as_str())
    }
}

pub(crate) fn clear(world: &mut World) {
    world.resource_mut::<Messages<Announcement>>().clear();
    world.resource_mut::<Hint>().0 = None;
}

fn expire_hint(mut hint: ResMut<Hint>, time: Res<Time<Real>>) {
    hint.0.take_if(|(_, since)| time.elapsed() - *since >= LIFETIME);
}

/// Only while the round goes on: at its end nothing gets faster.
fn note_speed_up(
    tempo: Option<Res<Tempo>>,
    state: Res<State<GameState>>,
    mut before: Local<Option<Tempo>>,
    mut hint: ResMut<Hint>,
    time: Res<Time<Real>>,
) {
    let now = tempo.map(|tempo| *tempo);
    if let (Some(before), Some(now)) = (std::mem::replace(&mut *before, now), now)
        && *state == GameState::Running
        && now.level() > before.level()
        && now.step() < before.step()
    {
        hint.0 = Some((format!("Level {}: faster", now.level()), time.elapsed()));
    }
}

fn show_announcements(
    mut news: MessageReader<Announcement>,
    mut hint: ResMut<Hint>,
    time: Res<Time<Real>>,
) {
    if let Some(Announcement(text)) = news.read().last() {
        hint.0 = Some((text.clone(), time.elapsed()));
    }
}

fn cheer_record(
    mut meals: MessageReader<Ate>,
    scores: Query<&Score>,
    round: Res<Round>,
    scene: Res<Scene>,
    mut news: MessageWriter<Announcement>,
) {
    for meal in meals.read() {
        if let (Ok(&Score(score)), Some(best), true) =
            (scores.get(meal.snake), scene.best, round.counts())
            && (score.saturating_sub(meal.points)..score).contains(&best)
        {
            news.write(Announcement("New record!".to_owned()));
        }
    }
}

fn ring_bell(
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
