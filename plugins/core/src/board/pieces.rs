//! The components that say what an entity on the board is.

use bevy_ecs::prelude::*;

use crate::geometry::Position;
use crate::spec::seat::Seat;

/// Kills a snake that runs into it. Food and bots avoid it.
#[derive(Component, Clone, Copy, Default, Debug)]
pub struct Wall;

/// Eaten by a head that enters its cell.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq, Debug)]
#[component(immutable)]
#[non_exhaustive]
pub struct Edible {
    /// What the eater scores.
    pub points: u32,
    /// The segments that the eater gains.
    pub growth: u32,
}

impl Edible {
    pub(crate) const FOOD: Self = Self::new(10, 1);

    /// Something worth these points and segments.
    pub const fn new(points: u32, growth: u32) -> Self {
        Self { points, growth }
    }
}

/// Ordinary food, which the game replaces when it is eaten.
#[derive(Component, Clone, Copy, Default, Debug)]
#[require(Edible = Edible::FOOD)]
pub struct Food;

/// One end of a pair. A head that steps onto it lands on the cell beyond the other end.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable)]
pub struct Portal {
    pub(crate) exit: Position,
}

impl Portal {
    /// Both ends of a pair, ready to spawn, with the mark that players match them by.
    pub fn pair(one: Position, other: Position, mark: char) -> [(Position, Self, Label); 2] {
        [(one, other), (other, one)].map(|(cell, exit)| (cell, Self { exit }, Label(mark)))
    }

    /// Where the other end is.
    pub fn exit(&self) -> Position {
        self.exit
    }
}

/// One cell of a snake. Only the game spawns and moves these.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable)]
pub struct Segment {
    pub(crate) seat: Seat,
    pub(crate) snake: Entity,
}

impl Segment {
    /// Whose it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }
}

/// Draws the entity with the registered [`Look`](crate::prelude::Look) of this id.
#[derive(Component, Clone, Copy, PartialEq, Eq, Debug)]
#[component(immutable)]
pub struct LookId(pub &'static str);

/// The looks of the game's own pieces, which an entity has unless it is given another.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum BuiltInLook {
    /// A plain block.
    Wall,
    /// An apple.
    Food,
    /// A ring, in the colour of its pair.
    Portal,
}

impl BuiltInLook {
    /// The id that it is registered under.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Food => "food",
            Self::Portal => "portal",
        }
    }
}

/// One character drawn on the entity, such as a portal's number or a countdown.
#[derive(Component, Clone, Copy, PartialEq, Eq, Debug)]
#[component(immutable)]
pub struct Label(pub char);

/// The looks that have appeared in this round, in order, for the legend.
#[derive(Resource, Default, Debug)]
pub struct LooksInPlay(pub Vec<LookId>);

impl LooksInPlay {
    pub(crate) fn note(&mut self, look: LookId) {
        if !self.0.contains(&look) {
            self.0.push(look);
        }
    }
}

/// Despawned when the round is left. Anything with a [`Position`] has it already.
#[derive(Component, Clone, Copy, Default, Debug)]
pub struct InRound;
