//! What happened on a tick.

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::geometry::Position;
use crate::snake::outcome::{Cause, Death, Killer, Outcome};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Ate>()
        .add_message::<Died>()
        .add_message::<RoundEnded>()
        .init_resource::<Announcement>();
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

impl Ate {
    /// A meal, for a rule that replaces the `Growth` stage to write.
    pub fn new(snake: Entity, item: Entity, at: Position, points: u32) -> Self {
        Self {
            snake,
            item,
            at,
            points,
        }
    }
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

/// On a snake that is about to die, for [`Rule::on_crash`](crate::prelude::Rule::on_crash).
#[derive(Component, Clone, Copy, PartialEq, Eq, Debug)]
#[component(storage = "SparseSet")]
#[non_exhaustive]
pub struct Crash {
    /// What it is running into.
    pub cause: Cause,
    /// Where.
    pub at: Position,
    /// The other snake, if it is running into one.
    pub killer: Option<Killer>,
}

/// The latest hint for the player, until the screen takes it.
#[derive(Resource, Clone, Default, PartialEq, Eq, Debug)]
pub struct Announcement(pub Option<String>);
