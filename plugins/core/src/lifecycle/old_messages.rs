//! Drops old messages, by the count of ticks.

use bevy_ecs::{change_detection, message::MessageRegistry, prelude::*};

/// When messages were last aged.
#[derive(Resource, Default)]
pub(crate) struct LastAged(change_detection::Tick);

/// Bevy ages messages by frames, of which a replay has other numbers, and a simulation none.
pub(crate) fn age_messages(world: &mut World) {
    let now = world.increment_change_tick();
    let last = std::mem::replace(&mut world.resource_mut::<LastAged>().0, now);
    let mut registry = std::mem::take(&mut *world.resource_mut::<MessageRegistry>());
    registry.run_updates(world, last);
    *world.resource_mut::<MessageRegistry>() = registry;
}
