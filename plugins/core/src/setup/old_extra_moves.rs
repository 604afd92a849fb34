//! Extra moves, as they were in replays from before [`RulesVersion::RULES_ON_EXTRA_MOVES`].
//!
//! Then, a plugin's systems ran once a tick however many moves it had, but for the replacement of
//! a stage, of which extra moves had a second copy.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::round::schedules::RuleSchedule::{self, OnTick, Replace, ReplaceOnExtraMove};
use crate::round::schedules::TickSystems::{Aim, Collision, Growth, Movement};
use crate::spec::versions::RulesVersion;
use crate::tick::extra_moves::ExtraMoves;

pub(super) fn applies(world: &World) -> bool {
    world.resource::<Board>().rules_version() < RulesVersion::RULES_ON_EXTRA_MOVES
}

/// What ran then, where this schedule runs now.
pub(super) fn schedule_for(world: &mut World, schedule: RuleSchedule) -> Option<RuleSchedule> {
    let has_systems = world.resource::<Schedules>().contains(schedule);
    let mut extra_moves = world.resource_mut::<ExtraMoves>();
    match schedule {
        Replace(Growth) if has_systems => {
            // It was the game's own `Growth` that made them.
            extra_moves.cancel();
            Some(schedule)
        }
        Replace(stage @ (Aim | Collision | Movement)) if extra_moves.is_under_way() => {
            Some(ReplaceOnExtraMove(stage))
        }
        OnTick(Growth) if extra_moves.are_queued() => None,
        OnTick(Aim | Collision | Movement) if extra_moves.is_under_way() => None,
        _ => Some(schedule),
    }
}
