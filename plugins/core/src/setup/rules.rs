//! Puts the systems of a round's mode and modifiers into its schedules.

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::bevy_internals::{Systems, in_order};
use crate::registry::systems::{Slot, SlotSystems};
use crate::round::schedules::RuleSchedule::{self, OnCrash, OnDraw, OnEnd, OnStart};
use crate::round::schedules::{AddedByRules, BuiltIn, Tick, TickSystems};

/// The schedules that only rules fill.
pub(super) const OWN_SCHEDULES: [RuleSchedule; 4] = [OnStart, OnCrash, OnDraw, OnEnd];

pub(super) fn add_systems(app: &mut App, mut systems: SlotSystems) {
    for schedule in OWN_SCHEDULES {
        if let Some(systems) = take(&mut systems, Slot::In(schedule)) {
            app.add_systems(schedule, systems);
        }
    }

    // In a stage, the game's own systems or their replacement come first, and then what rules add.
    for stage in TickSystems::ALL {
        let mut of_stage = Vec::new();
        if let Some(replacement) = take(&mut systems, Slot::InPlaceOf(stage)) {
            app.configure_sets(Tick, BuiltIn(stage).run_if(|| false));
            of_stage.push(replacement);
        }
        if let Some(added) = take(&mut systems, Slot::After(stage)) {
            of_stage.push(added.in_set(AddedByRules));
        }

        if !of_stage.is_empty() {
            app.add_systems(Tick, in_order(of_stage).in_set(stage).after(BuiltIn(stage)));
        }
    }
}

/// Those of one slot, to run in order, if it has any.
fn take(systems: &mut SlotSystems, wanted: Slot) -> Option<Systems> {
    let of_slot = systems.extract_if(.., |(slot, _)| *slot == wanted);
    let of_slot: Vec<Systems> = of_slot.map(|(_, system)| system).collect();
    (!of_slot.is_empty()).then(|| in_order(of_slot))
}
