//! Running ticks with no clock.

use bevy_ecs::message::message_update_system;
use bevy_ecs::prelude::*;

use super::{Round, advance};
use crate::tick::Tick;

/// Frames normally drop old messages. With no frames, that is done after this many ticks.
const TICKS_BETWEEN_SWEEPS: u64 = 256;

/// Runs ticks back to back, holding the schedule so as not to look it up for each.
pub struct Headless<'a> {
    world: &'a mut World,
    tick: &'a mut Schedule,
    /// Counted on from the round's own tick, so that many short runs sweep as one long one does.
    ticks: u64,
}

impl Headless<'_> {
    /// Lends `drive` a driver for the current round.
    pub fn scope<R>(world: &mut World, drive: impl FnOnce(&mut Headless) -> R) -> R {
        let ticks = world.get_resource::<Round>().map_or(0, Round::tick);
        world.schedule_scope(Tick, |world, tick| drive(&mut Headless { world, tick, ticks }))
    }

    /// Runs one tick unless the round is over, and returns whether it goes on.
    pub fn tick(&mut self) -> bool {
        let goes_on = advance(self.world, self.tick);
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_BETWEEN_SWEEPS) || !goes_on {
            self.world.run_system_cached(message_update_system).expect("it takes only the world");
            self.world.clear_trackers();
        }
        goes_on
    }

    /// The world, between ticks.
    pub fn world(&self) -> &World {
        self.world
    }
}

/// Runs the current round up to this tick, or to its end if that comes first.
pub fn run_until(world: &mut World, tick: u64) {
    let ticks = tick.saturating_sub(world.resource::<Round>().tick());
    Headless::scope(world, |driver| (0..ticks).all(|_| driver.tick()));
}
