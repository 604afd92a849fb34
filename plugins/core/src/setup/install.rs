//! Puts the systems of a round's mode and modifiers into schedules of their own.
//!
//! Those are made anew for each round, which gives each round fresh `Local` state. A rule that a
//! round did not choose costs it nothing.

use std::collections::{HashMap, HashSet};

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::Chain;

use super::old_extra_moves;
use crate::registry::Registry;
use crate::registry::recipe::Recipe;
use crate::registry::systems::Systems;
use crate::round::schedules::{BuiltIn, Draw, RuleSchedule, Runs, Tick, TickSystems};
use crate::spec::RoundSpec;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Installed>()
        .add_systems(Draw, |world: &mut World| RuleSchedule::OnDraw.run(world));
}

#[derive(Resource, Default)]
struct Installed {
    /// The schedules of the current round.
    current: Vec<RuleSchedule>,
    /// Those that `Tick` has been given a system to run, for this round or an earlier one.
    connected: HashSet<RuleSchedule>,
}

/// Replaces the last round's systems with those of this spec.
pub(super) fn install(world: &mut World, spec: &RoundSpec) {
    for label in std::mem::take(&mut world.resource_mut::<Installed>().current) {
        world.resource_mut::<Schedules>().remove(label);
    }

    let mut by_schedule: HashMap<RuleSchedule, Vec<Systems>> = HashMap::new();
    for (label, system) in make_systems(world, spec) {
        by_schedule.entry(label).or_default().push(system);
    }
    if old_extra_moves::applies(world) {
        for (label, system) in make_systems(world, spec) {
            if let RuleSchedule::Replace(stage) = label {
                let label = RuleSchedule::ReplaceOnExtraMove(stage);
                by_schedule.entry(label).or_default().push(system);
            }
        }
    }

    for (label, systems) in by_schedule {
        let mut schedule = Schedule::new(label);
        schedule.add_systems(in_order(systems));
        world.add_schedule(schedule);

        let mut installed = world.resource_mut::<Installed>();
        installed.current.push(label);
        if installed.connected.insert(label) {
            connect_to_tick(&mut world.resource_mut::<Schedules>(), label);
        }
    }
}

fn make_systems(world: &World, spec: &RoundSpec) -> Vec<(RuleSchedule, Systems)> {
    if let Some(systems) = world.resource::<Registry>().make_systems(spec) {
        return systems;
    }
    // A system with a `run_if` serves one round only. Its plugin makes another when it is built.
    let spare_app = world.resource::<Recipe>().build();
    let spare_registry = spare_app.world().resource::<Registry>();
    spare_registry
        .make_systems(spec)
        .expect("a plugin should make its systems anew each time that it is built")
}

/// As `(first, second, ..).chain()`, for a list.
fn in_order(systems: Vec<Systems>) -> Systems {
    let unordered = Systems::Configs {
        configs: systems,
        collective_conditions: Vec::new(),
        metadata: Chain::default(),
    };
    unordered.chain()
}

/// In a stage, the game's own systems or their replacement come first, and then what rules add.
fn connect_to_tick(schedules: &mut Schedules, label: RuleSchedule) {
    let run = (move |world: &mut World| run_in_tick(world, label)).in_set(Runs(label));
    match label {
        RuleSchedule::Replace(stage) => {
            schedules.configure_sets(Tick, BuiltIn(stage).run_if(not(is_replaced(stage))));
            schedules.add_systems(Tick, run.in_set(stage).after(BuiltIn(stage)));
        }
        RuleSchedule::OnTick(stage) => {
            let replacement = Runs(RuleSchedule::Replace(stage));
            let run = run.in_set(stage).after(BuiltIn(stage)).after(replacement);
            schedules.add_systems(Tick, run);
        }
        _ => {}
    }
}

fn is_replaced(stage: TickSystems) -> impl Fn(Res<Installed>) -> bool {
    move |installed| installed.current.contains(&RuleSchedule::Replace(stage))
}

fn run_in_tick(world: &mut World, label: RuleSchedule) {
    if !old_extra_moves::applies(world) {
        label.run(world);
    } else if let Some(old_label) = old_extra_moves::schedule_for(world, label) {
        old_label.run(world);
    }
}
