//! What the core does in each frame that shows a round, and when the next is needed.

use std::time::Duration;

use bevy_app::{App, PostUpdate};
use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};

use super::clock::{FRAME, until_next_tick};
use crate::drawing::overlay::Overlay;
use crate::round::Round;
use crate::round::schedules::{Draw, RuleSchedule};

/// An effect that is due this soon before a move waits, and shares the move's frame.
const SHARING_WINDOW: Duration = FRAME.saturating_mul(3);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Animations(true))
        .add_systems(Draw, |world: &mut World| RuleSchedule::OnDraw.run(world))
        .add_systems(PostUpdate, run_draw.in_set(DrawSystems));
}

/// Where a frame runs the [`Draw`] schedule. What shows the round comes after.
#[derive(SystemSet, Clone, PartialEq, Eq, Hash, Debug)]
pub struct DrawSystems;

/// Whether the overlay plays effects.
#[derive(Resource, Clone, Copy)]
pub struct Animations(pub bool);

/// Moves the overlay's effects on, and runs the [`Draw`] schedule, if there is a round.
pub fn run_draw(world: &mut World) {
    if !world.contains_resource::<Round>() {
        return;
    }
    let animates = world.resource::<Animations>().0;
    let now = animates.then(|| world.resource::<Time<Real>>().elapsed());

    world.resource_mut::<Overlay>().set_time(now);
    world.run_schedule(Draw);
    // The effects that those systems began show in this very frame.
    world.resource_mut::<Overlay>().set_time(now);
}

/// The time until a tick or an effect needs a frame, if any will.
pub fn until_next_frame(world: &World) -> Option<Duration> {
    let tick = until_next_tick(world);
    let Some(effect) = world.resource::<Overlay>().until_change() else {
        return tick;
    };
    match tick {
        Some(tick) if tick <= effect + SHARING_WINDOW => Some(tick),
        _ => Some(effect.max(FRAME)),
    }
}
