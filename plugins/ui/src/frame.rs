//! The time, and asking for frames.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};
use ecsnake_core::host::FRAME;
use ecsnake_terminal::Alarm;

/// How long one frame may spend on playing a round again, so that no key waits for more.
pub(crate) const SLICE: Duration = Duration::from_millis(30);

/// Whether the whole canvas is to be drawn again. The terminal still gets only the differences.
#[derive(Resource)]
pub(crate) struct Repaint(pub bool);

pub(crate) fn repaint(world: &mut World) {
    world.resource_mut::<Repaint>().0 = true;
}

pub(crate) fn now(world: &World) -> Duration {
    world.resource::<Time<Real>>().elapsed()
}

/// Asks for the screen to be drawn now, and again within this time.
pub fn redraw_within(world: &mut World, wait: Duration) {
    world.resource_mut::<Alarm>().within(wait);
    repaint(world);
}

/// Asks for the next frame of an animation.
pub(crate) fn animate(world: &mut World) {
    redraw_within(world, 2 * FRAME);
}
