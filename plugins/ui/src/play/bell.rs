//! The terminal's bell.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Purpose, Speed};
use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;
use ecsnake_terminal::Canvas;

/// It stays silent while moves race by: for a bot that is watched fast, or a save being restored.
pub(crate) fn ring(
    round: Option<Res<Round>>,
    speed: Res<Speed>,
    settings: Res<Settings>,
    mut canvas: ResMut<Canvas>,
) {
    let is_racing =
        round.is_some_and(|round| speed.factor() > 1.0 || round.purpose() == Purpose::Resuming);
    if settings.bell && !is_racing {
        canvas.ring();
    }
}
