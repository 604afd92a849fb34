//! Gives each round new systems and states.
//!
//! Bevy can neither copy a system nor reset one, and only a plugin's own code makes its states. So
//! for each round the game's plugins are built again, in a spare app, and the round takes from that.
//!
//! - New: every state, and every schedule that a round runs. So are the `Local`s, `on_timer`s and
//!   message readers of the systems in those.
//! - Kept: resources, observers, entities that are not `InRound`, and the schedules of a frame.

use bevy_app::{App, FixedMain, Main, MainScheduleOrder};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy_state::prelude::*;

use super::{old_extra_moves, rules};
use crate::bevy_internals::take_states;
use crate::registry::Registry;
use crate::registry::recipe::Recipe;
use crate::registry::systems::{OfferedSystems, SlotSystems};
use crate::round::schedules::Draw;
use crate::round::state::HasPluginStates;
use crate::spec::RoundSpec;
use crate::spec::versions::RulesVersion;

/// What the screens and the files add to the schedules of each round.
#[derive(Resource, Default)]
struct HostPlugins(Vec<fn(&mut App)>);

/// Has a plugin built for each of this app's rounds, and for no game beside it. Systems that a host
/// put straight into a round's schedule would be gone when the first round starts.
pub fn add_to_rounds(app: &mut App, plugin: fn(&mut App)) {
    let mut plugins = app.world_mut().get_resource_or_init::<HostPlugins>();
    plugins.0.push(plugin);
}

/// Gives the world new schedules and states, with the systems of this spec's rules among them.
pub(super) fn renew(world: &mut World, spec: &RoundSpec, version: RulesVersion) {
    let (mut spare, mut systems) = build_spare_app(world, spec);
    if version < RulesVersion::RULES_ON_EXTRA_MOVES && !systems.is_empty() {
        let (_, copies) = build_spare_app(world, spec);
        systems = old_extra_moves::adapt(systems, copies);
    }
    rules::add_systems(&mut spare, systems);

    let mut kept = frame_schedules(spare.world());
    if world.contains_resource::<HasPluginStates>() {
        kept.retain(|&label| label != StateTransition.intern());
        take_states(world, spare.world_mut());
    }
    take_schedules(world, spare.world_mut(), &kept);
}

/// With the systems of the spec's rules, which are in no schedule yet.
fn build_spare_app(world: &World, spec: &RoundSpec) -> (App, SlotSystems) {
    let mut spare = App::new();
    spare.init_non_send::<OfferedSystems>();
    world.resource::<Recipe>().add_to(&mut spare);
    if let Some(HostPlugins(plugins)) = world.get_resource() {
        plugins.iter().for_each(|plugin| plugin(&mut spare));
    }
    spare.finish();
    spare.cleanup();

    let mut offered = spare.world_mut().non_send_mut::<OfferedSystems>();
    let systems = world.resource::<Registry>().systems_of(spec, &mut offered);
    (spare, systems)
}

fn frame_schedules(world: &World) -> Vec<InternedScheduleLabel> {
    let order = world.resource::<MainScheduleOrder>();
    let others = [Main.intern(), FixedMain.intern(), Draw.intern()];
    [&order.startup_labels[..], &order.labels, &others].concat()
}

fn take_schedules(world: &mut World, spare: &mut World, kept: &[InternedScheduleLabel]) {
    let mut ours = world.resource_mut::<Schedules>();
    for label in rules::OWN_SCHEDULES {
        ours.remove(label);
    }

    for (_, schedule) in spare.resource_mut::<Schedules>().iter_mut() {
        if !kept.contains(&schedule.label()) {
            ours.insert(std::mem::take(schedule));
        }
    }
}
