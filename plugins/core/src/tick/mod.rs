//! One move of the game. Nine systems run, each in a named set.
//!
//! Those that spawn, despawn or kill take the whole world. With `Commands` they would each need a
//! sync point, which costs as much as a system, on every move.

mod aim;
mod collision;
mod difficulty;
mod growth;
mod input;
mod judge;
mod movement;
mod scoring;
pub(crate) mod spawn;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;

use crate::schedules::TickSystems;

/// The game's own system for a stage.
pub(crate) fn own_system(stage: TickSystems) -> ScheduleConfigs<ScheduleSystem> {
    match stage {
        TickSystems::Input => input::take_turns.into_configs(),
        TickSystems::Aim => aim::aim_heads.into_configs(),
        TickSystems::Collision => collision::judge_collisions.into_configs(),
        TickSystems::Movement => movement::move_snakes.into_configs(),
        TickSystems::Growth => growth::eat_and_grow.into_configs(),
        TickSystems::Scoring => scoring::score_meals.into_configs(),
        TickSystems::Difficulty => difficulty::raise_level.into_configs(),
        TickSystems::Spawn => spawn::restock.into_configs(),
        TickSystems::Judge => judge::judge_round.into_configs(),
    }
}
