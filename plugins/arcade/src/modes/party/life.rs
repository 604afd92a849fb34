//! What the party knows of a snake's present life.

use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

#[derive(Component, Default)]
pub(super) struct Life {
    /// Whether its player has made a turn. One who has walked away makes none.
    pub is_steered: bool,
    /// The game time of the crash that ended the last life.
    pub last_crash: Option<Duration>,
}

pub(super) fn begin_lives(round: Res<Round>, mut commands: Commands) {
    for &snake in round.snakes() {
        commands.entity(snake).insert(Life::default());
    }
}

pub(super) fn note_steering(mut snakes: Query<(&Snake, &mut Life)>) {
    for (snake, mut life) in &mut snakes {
        life.is_steered |= snake.wish().is_some();
    }
}
