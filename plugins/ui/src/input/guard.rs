//! Keeps the keys of a lost game from answering the game-over menu.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use bevy_time::{Real, Time};
use ecsnake_core::prelude::{GameState, Key};

/// How long after a death keys are taken as meant for the snake. It outlasts the usual delay
/// before a held key repeats.
const GRACE: Duration = Duration::from_millis(700);
/// The same key again within this time is being held or hammered.
const REPEAT: Duration = Duration::from_millis(250);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Over), KeyGuard::raise)
        .add_systems(OnExit(GameState::Over), KeyGuard::lower);
}

#[derive(Resource, Default)]
pub(crate) struct KeyGuard {
    raised_at: Option<Duration>,
    /// With the time when it came.
    last_key: Option<(Key, Duration)>,
}

impl KeyGuard {
    fn raise(mut guard: ResMut<Self>, time: Res<Time<Real>>) {
        guard.raised_at = Some(time.elapsed());
    }

    fn lower(mut guard: ResMut<Self>) {
        guard.raised_at = None;
    }

    /// Quit and restart are deliberate: nobody plays with them, so they wait only if held.
    pub(super) fn swallows(&mut self, key: Key, is_deliberate: bool, now: Duration) -> bool {
        let is_held = self
            .last_key
            .is_some_and(|(last, at)| last == key && now - at < REPEAT);
        self.last_key = Some((key, now));

        let Some(raised_at) = self.raised_at else {
            return false;
        };
        let is_too_soon = !is_deliberate && now - raised_at < GRACE;
        if is_held || is_too_soon {
            return true;
        }

        self.raised_at = None;
        false
    }
}
