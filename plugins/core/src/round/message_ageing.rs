//! How long a message lasts: for its own tick and the next, whatever drives the game.
//!
//! A frame may hold many ticks, and the screens must hear of every meal and death in them. So `Ate`,
//! `Died` and `RoundEnded` are each in two queues. The *frame queue* is the one in the world, and
//! ages as a frame begins, if the last one had a tick. While a tick runs, it is swapped for the
//! *tick queue*, which ages with each tick. Each message is copied to both, so a reader's place in
//! one is its place in the other.
//!
//! A seek has no frames, so the screens miss most of what happens in it.

use bevy_app::{App, First};
use bevy_ecs::message::MessageCursor;
use bevy_ecs::prelude::*;

use super::Round;
use super::messages::{Ate, Died, RoundEnded};
use crate::bevy_internals::{age_messages, stop_ageing_messages_by_frames};

pub(crate) fn plugin(app: &mut App) {
    stop_ageing_messages_by_frames(app);
    app.init_resource::<OtherQueues>()
        .add_systems(First, age_frame_messages.run_if(has_ticked));
}

/// The queues that are not in the world at the moment.
#[derive(Resource, Default)]
struct OtherQueues {
    meals: OtherQueue<Ate>,
    deaths: OtherQueue<Died>,
    ends: OtherQueue<RoundEnded>,
}

struct OtherQueue<M: Message> {
    messages: Messages<M>,
    copied: MessageCursor<M>,
}

impl<M: Message> Default for OtherQueue<M> {
    fn default() -> Self {
        Self {
            messages: Messages::default(),
            copied: MessageCursor::default(),
        }
    }
}

impl<M: Message + Copy> OtherQueue<M> {
    fn swap(&mut self, world: &mut World) {
        let mut current = world.resource_mut::<Messages<M>>();
        self.messages
            .write_batch(self.copied.read(&current).copied());
        std::mem::swap(&mut *current, &mut self.messages);
    }
}

impl OtherQueues {
    fn swap(&mut self, world: &mut World) {
        self.meals.swap(world);
        self.deaths.swap(world);
        self.ends.swap(world);
    }
}

/// Runs systems of the round, which see only the messages of the last two ticks.
pub(crate) fn with_tick_messages(world: &mut World, run: impl FnOnce(&mut World)) {
    let mut queues: OtherQueues = std::mem::take(&mut world.resource_mut());
    queues.swap(world);
    run(world);
    queues.swap(world);
    *world.resource_mut() = queues;
}

/// With no tick, messages wait, so that a screen which opens at the end of a round has them.
fn has_ticked(round: Option<Res<Round>>, mut last_tick: Local<u64>) -> bool {
    let tick = round.map_or(0, |round| round.tick());
    std::mem::replace(&mut *last_tick, tick) != tick
}

pub(crate) fn age_frame_messages(world: &mut World) {
    // What was written between ticks must reach the tick queues before it can be dropped here.
    with_tick_messages(world, |_| {});
    world.resource_mut::<Messages<Ate>>().update();
    world.resource_mut::<Messages<Died>>().update();
    world.resource_mut::<Messages<RoundEnded>>().update();
}

/// A message outlasts one ageing, and not two.
pub(crate) fn drop_frame_messages(world: &mut World) {
    age_frame_messages(world);
    age_frame_messages(world);
}

/// So that a new round's systems do not read the last round's messages.
pub(crate) fn drop_all_messages(world: &mut World) {
    drop_frame_messages(world);
    with_tick_messages(world, |world| {
        age_messages(world);
        age_messages(world);
    });
}
