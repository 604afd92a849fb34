//! One move of the game: nine systems, each in a named set.

mod aim;
mod collision;
pub(crate) mod difficulty;
mod growth;
pub(crate) mod input;
mod judge;
mod movement;
pub(crate) mod rules;
mod scoring;
pub(crate) mod spawn;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;
use strum::VariantArray;

/// The schedule of one move. Play, tests, simulations and replays all run it.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub struct Tick;

/// The stages of a [`Tick`], in order. In each, the game's own system runs first, then those of
/// the round's mode, then those of its modifiers in order of id.
#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug, VariantArray)]
#[non_exhaustive]
pub enum TickSystems {
    /// Each snake's keys, bot or replay gives at most one turn.
    Input,
    /// Each head's next cell is found, through wrapping edges and portals.
    Aim,
    /// All snakes are judged against the same picture, before any moves.
    Collision,
    /// Each tail entity becomes the new head.
    Movement,
    /// Heads eat, and snakes lengthen.
    Growth,
    /// Meals become points.
    Scoring,
    /// Points become the level and the time a move takes.
    Difficulty,
    /// What was eaten goes, and new food comes.
    Spawn,
    /// The round is won, lost, or goes on.
    Judge,
}

pub(crate) fn plugin(app: &mut App) {
    let mut schedule = Schedule::new(Tick);
    schedule.set_executor(SingleThreadedExecutor::new());
    for pair in TickSystems::VARIANTS.windows(2) {
        schedule.configure_sets(pair[1].after(pair[0]));
    }
    for &stage in TickSystems::VARIANTS {
        schedule.add_systems(own_system(stage).in_set(stage).in_set(rules::Turn::first(stage)));
    }
    app.add_schedule(schedule).init_resource::<rules::Installed>();
}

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
