//! Puts the systems of a round's mode and modifiers into the tick, and takes them out again.
//!
//! A run condition would cost every round some hundreds of instructions for each plugin that it
//! did not choose. This costs nothing, and gives each round fresh `Local` state.

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleCleanupPolicy;

use super::{Tick, TickSystems};
use crate::registry::rule::Systems;

/// One place in the fixed order of a stage.
#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) struct Turn(TickSystems, usize);

impl Turn {
    pub fn first(stage: TickSystems) -> Self {
        Self(stage, 0)
    }
}

#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
struct ChosenRules;

/// The stage of each group of systems now in the tick.
#[derive(Resource, Default)]
pub(super) struct Installed(Vec<TickSystems>);

pub(crate) fn install(world: &mut World, groups: &[(TickSystems, Systems)]) {
    let mut installed = std::mem::take(&mut world.resource_mut::<Installed>().0);
    world.schedule_scope(Tick, |world, schedule| {
        if !installed.is_empty() {
            let policy = ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages;
            schedule.remove_systems_in_set(ChosenRules, world, policy).expect("the tick was valid");
            installed.clear();
        }
        for (stage, systems) in groups {
            let earlier = installed.iter().filter(|&other| other == stage).count();
            let turn = Turn(*stage, earlier + 1);
            schedule.configure_sets(turn.in_set(*stage).after(Turn(*stage, earlier)));
            schedule.add_systems(systems().in_set(turn).in_set(ChosenRules));
            installed.push(*stage);
        }
    });
    world.resource_mut::<Installed>().0 = installed;
}
