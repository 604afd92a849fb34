//! Drops old messages by the count of ticks.
//!
//! Bevy drops them by frames, of which a replay has other numbers, and a simulation none. A rule
//! that reads them late would then see different ones under each driver.

use bevy_app::{App, FixedPostUpdate};
use bevy_ecs::change_detection;
use bevy_ecs::message::MessageRegistry;
use bevy_ecs::prelude::*;

/// A message outlasts one ageing, and not two.
pub(crate) const TICKS_BETWEEN_AGEINGS: u64 = 16;

pub(crate) fn plugin(app: &mut App) {
    // So far this schedule has one system: the time plugin's, which has Bevy drop messages.
    let mut schedules = app.world_mut().resource_mut::<Schedules>();
    schedules.remove(FixedPostUpdate);

    app.init_resource::<LastAged>();
}

#[derive(Resource, Default)]
struct LastAged(change_detection::Tick);

pub(crate) fn age_messages(world: &mut World) {
    let now = world.increment_change_tick();
    let last_aged = std::mem::replace(&mut world.resource_mut::<LastAged>().0, now);
    world.resource_scope(|world, mut registry: Mut<MessageRegistry>| {
        registry.run_updates(world, last_aged);
    });
}

/// So that a new round's systems do not read the last round's messages.
pub(crate) fn drop_all_messages(world: &mut World) {
    age_messages(world);
    age_messages(world);
}
