//! What a mode tells bots of its rules, since they cannot read its systems.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use crate::board::vision::Vision;
use crate::geometry::Position;

/// The rules that bots should plan by. A mode fills this in, and its own systems carry them out.
/// Each round starts with the default, which is the core's rules.
#[derive(Resource, Clone, Default, Debug)]
#[non_exhaustive]
pub struct KnownRules {
    /// How snakes grow and collide.
    pub moves: MoveRules,
    /// Whether snakes have health.
    pub health: Option<HealthRules>,
    /// The extra health that a move onto each of these cells costs, unless the snake eats there.
    pub hazards: BTreeMap<Position, u32>,
    /// What a player sees, if that is not the whole board.
    pub vision: Option<Vision>,
}

/// How snakes grow and collide.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum MoveRules {
    /// As in [`Lookahead`](crate::prelude::Lookahead).
    #[default]
    Core,
    /// A snake grows on the move after its meal. One that starves or leaves the board is in nobody's
    /// way on that move. Heads that swap cells both die.
    Battlesnake,
}

/// Each move costs one point of health, a meal restores it all, and a snake with none dies.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct HealthRules {
    /// The label of the [gauge](crate::prelude::Snake::gauge) that holds it.
    pub gauge: &'static str,
    /// The health after a meal.
    pub full: u32,
}
