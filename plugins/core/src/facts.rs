//! Messages that say what happened on a tick.

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::geometry::Position;
use crate::round::Outcome;
use crate::snake::Death;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Ate>()
        .add_message::<Died>()
        .add_message::<RoundEnded>()
        .add_message::<Announcement>();
}

/// So that a new round's systems do not read the last round's facts.
pub(crate) fn forget(world: &mut World) {
    world.resource_mut::<Messages<Ate>>().clear();
    world.resource_mut::<Messages<Died>>().clear();
    world.resource_mut::<Messages<RoundEnded>>().clear();
    world.resource_mut::<Messages<Announcement>>().clear();
}

/// A head entered the cell of something edible. Written in
/// [`Growth`](crate::prelude::TickSystems::Growth).
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ate {
    /// The eater.
    pub snake: Entity,
    /// What it ate, which can be queried until [`Spawn`](crate::prelude::TickSystems::Spawn).
    pub item: Entity,
    /// Where.
    pub at: Position,
    /// What it scores.
    pub points: u32,
}

/// A snake died.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Died {
    /// Which.
    pub snake: Entity,
    /// How and where.
    pub death: Death,
}

/// The round was won, lost or stopped. No tick follows.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RoundEnded {
    /// How.
    pub outcome: Outcome,
}

/// A short hint for the player.
#[derive(Message, Clone, PartialEq, Eq, Debug)]
pub struct Announcement(pub String);
