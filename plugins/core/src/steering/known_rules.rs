//! What a mode tells bots of its rules, since they cannot read its systems.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use crate::board::vision::Vision;
use crate::geometry::{Direction, Position, Size};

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
    /// Whether hazards close in from the sides.
    pub shrinking: Option<Shrinking>,
    /// How new food falls, if it is not simply kept at the round's amount.
    pub food: Option<FoodRules>,
    /// What a player sees, if that is not the whole board.
    pub vision: Option<Vision>,
}

/// How snakes grow and collide.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum MoveRules {
    /// A snake grows as it eats, and cannot reverse. Where heads meet or swap, the longer lives.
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

/// Now and then one side, chosen at random, loses its outermost safe row to hazards.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Shrinking {
    /// It happens at the end of each tick whose number is a multiple of this.
    pub every: u32,
    /// The extra health that each of those hazards costs.
    pub damage: u32,
}

/// Food is made up to a minimum, and otherwise one more may fall on each tick. None falls beside a
/// head.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct FoodRules {
    /// The food that is always on the board.
    pub minimum: u32,
    /// In percent.
    pub chance: u32,
}

impl KnownRules {
    /// The safe cells that are furthest toward one side: those that [shrinking](Shrinking) would
    /// take from there next.
    pub fn outermost_safe_row(&self, size: Size, side: Direction) -> Vec<Position> {
        let outward = Position::new(0, 0).offset(side);
        let how_far_out = |cell: &Position| cell.x * outward.x + cell.y * outward.y;

        let mut safe = Vec::from_iter(size.cells().filter(|cell| !self.hazards.contains_key(cell)));
        let furthest = safe.iter().map(how_far_out).max();
        safe.retain(|cell| Some(how_far_out(cell)) == furthest);
        safe
    }
}
