//! Pausing the round that is on the screen.

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Followed, set_state};
use ecsnake_core::prelude::*;

use super::countdown::Countdown;
use crate::frame::repaint;
use crate::hud::hint::clear_hint;
use crate::shown::{ReplayWorld, shown_state};

/// Stops the clock of the round on the screen. A shared round's clock is not this game's to stop.
pub(crate) fn pause(world: &mut World) {
    let is_shared = world.contains_resource::<Followed>();
    let is_running = shown_state(world) == GameState::Running;
    let is_counting_down = world.contains_resource::<Countdown>();
    if !is_shared && (is_running || is_counting_down) {
        clear_hint(world);
        match world.get_resource_mut::<ReplayWorld>() {
            Some(mut replay) => replay.set_state(GameState::Paused),
            None => set_state(world, GameState::Paused),
        }
    }
    repaint(world);
}
