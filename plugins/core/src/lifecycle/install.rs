//! Puts the systems of a round's mode and modifiers into the schedules, and takes them out again.
//!
//! A run condition would cost every round some hundreds of instructions for each plugin that it
//! did not choose. This costs nothing, and gives each round fresh `Local` state.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ScheduleCleanupPolicy, ScheduleLabel, SingleThreadedExecutor};
use strum::VariantArray;

use crate::lifecycle::old_messages::LastAged;
use crate::registry::rule::{RuleSystems, Systems};
use crate::schedules::{Draw, ExtraMove, OnCrash, Tick, TickSystems};
use crate::tick::own_system;

const MOVING: [TickSystems; 4] = [
    TickSystems::Aim,
    TickSystems::Collision,
    TickSystems::Movement,
    TickSystems::Growth,
];

pub(crate) fn plugin(app: &mut App) {
    let mut tick = schedule(Tick);
    for pair in TickSystems::VARIANTS.windows(2) {
        tick.configure_sets(pair[1].after(pair[0]));
    }
    TickSystems::VARIANTS
        .iter()
        .for_each(|&stage| add_own(&mut tick, stage));
    app.add_schedule(tick)
        .add_schedule(schedule(Draw))
        .add_schedule(extra_move(&[]));
    app.init_resource::<Installed>().init_resource::<LastAged>();
}

/// One place in the fixed order of a stage. The game's own system has the first.
#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
struct Turn(TickSystems, usize);

/// One place in the order of drawing.
#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
struct Coat(usize);

#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
struct ChosenRules;

/// The systems of the current round's rules.
#[derive(Resource, Default)]
pub(crate) struct Installed(pub RuleSystems);

fn schedule(label: impl ScheduleLabel) -> Schedule {
    let mut schedule = Schedule::new(label);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule
}

fn in_order(label: impl ScheduleLabel, groups: &[Systems]) -> Schedule {
    let mut schedule = schedule(label);
    add_in_order(&mut schedule, groups);
    schedule
}

fn add_in_order(schedule: &mut Schedule, groups: &[Systems]) {
    for (place, systems) in groups.iter().enumerate() {
        schedule.configure_sets(Coat(place + 1).after(Coat(place)));
        schedule.add_systems(systems().in_set(Coat(place + 1)).in_set(ChosenRules));
    }
}

fn add_own(tick: &mut Schedule, stage: TickSystems) {
    tick.add_systems(own_system(stage).in_set(stage).in_set(Turn(stage, 0)));
}

fn extra_move(replacements: &[(TickSystems, Systems)]) -> Schedule {
    let systems = |stage| match replacements.iter().find(|it| it.0 == stage) {
        Some((_, systems)) => systems.clone(),
        None => Arc::new(move || own_system(stage)) as Systems,
    };
    in_order(ExtraMove, &MOVING.map(systems))
}

fn remove(schedule: &mut Schedule, set: impl SystemSet, world: &mut World) {
    let policy = ScheduleCleanupPolicy::RemoveSystemsOnlyAllowBreakages;
    schedule
        .remove_systems_in_set(set, world, policy)
        .expect("the schedule was valid");
}

/// Replaces the last round's systems with these.
pub(super) fn install(world: &mut World, rules: RuleSystems) {
    let old = std::mem::take(&mut world.resource_mut::<Installed>().0);
    let has_stages = |rules: &RuleSystems| rules.on_tick.len() + rules.replacements.len() > 0;
    if has_stages(&old) || has_stages(&rules) {
        world.schedule_scope(Tick, |world, tick| {
            if has_stages(&old) {
                remove(tick, ChosenRules, world);
            }
            change_stages(world, tick, &old, &rules);
        });
    }
    if old.replacements.len() + rules.replacements.len() > 0 {
        world.add_schedule(extra_move(&rules.replacements));
    }
    if !rules.on_crash.is_empty() {
        world.add_schedule(in_order(OnCrash, &rules.on_crash));
    } else if !old.on_crash.is_empty() {
        world.resource_mut::<Schedules>().remove(OnCrash);
    }
    if old.on_draw.len() + rules.on_draw.len() > 0 {
        world.schedule_scope(Draw, |world, draw| {
            if !old.on_draw.is_empty() {
                remove(draw, ChosenRules, world);
            }
            add_in_order(draw, &rules.on_draw);
        });
    }
    world.resource_mut::<Installed>().0 = rules;
}

fn change_stages(world: &mut World, tick: &mut Schedule, old: &RuleSystems, new: &RuleSystems) {
    // The own system of `Input` stays, to read and record.
    let drops_own = |rules: &RuleSystems, stage| {
        stage != TickSystems::Input && rules.replacements.iter().any(|it| it.0 == stage)
    };
    for &stage in TickSystems::VARIANTS {
        match (drops_own(old, stage), drops_own(new, stage)) {
            (false, true) => remove(tick, Turn(stage, 0), world),
            (true, false) => add_own(tick, stage),
            _ => {}
        }
    }
    for &stage in TickSystems::VARIANTS {
        let groups = new
            .replacements
            .iter()
            .chain(&new.on_tick)
            .filter(|it| it.0 == stage);
        for (earlier, (_, systems)) in groups.enumerate() {
            let turn = Turn(stage, earlier + 1);
            tick.configure_sets(turn.in_set(stage).after(Turn(stage, earlier)));
            tick.add_systems(systems().in_set(turn).in_set(ChosenRules));
        }
    }
}

/// Runs each group in turn, applying its commands before the next.
pub(super) fn run_once(world: &mut World, groups: &[Systems]) {
    for systems in groups {
        Schedule::default()
            .set_executor(SingleThreadedExecutor::new())
            .add_systems(systems())
            .run(world);
    }
}
