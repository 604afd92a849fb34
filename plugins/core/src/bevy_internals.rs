//! All that leans on how Bevy is made, and not on what it promises. Each has a test below that fails
//! when Bevy changes.

use std::any::TypeId;

use bevy_app::{App, AppExit, FixedPostUpdate, PreUpdate};
use bevy_ecs::change_detection::Tick as ChangeTick;
use bevy_ecs::component::{ComponentId, ComponentInfo};
use bevy_ecs::message::MessageRegistry;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{Chain, ScheduleConfigs};
use bevy_ecs::system::ScheduleSystem;
use bevy_state::state::StateTransition;

pub(crate) type Systems = ScheduleConfigs<ScheduleSystem>;

/// As `(first, second, ..).chain()`, for a list. Bevy has that only for tuples.
pub(crate) fn in_order(systems: Vec<Systems>) -> Systems {
    let unordered = Systems::Configs {
        configs: systems,
        collective_conditions: Vec::new(),
        metadata: Chain::default(),
    };
    unordered.chain()
}

/// Bevy drops old messages by frames, of which a replay has other numbers, and a simulation none.
/// After this, only [`age_messages`] drops them.
pub(crate) fn stop_ageing_messages_by_frames(app: &mut App) {
    // So far its only system is the time plugin's, which tells the next frame to drop messages.
    let mut schedules = app.world_mut().resource_mut::<Schedules>();
    schedules.remove(FixedPostUpdate);

    // This one must last until its frame ends, however many ticks that has.
    MessageRegistry::deregister_messages::<AppExit>(app.world_mut());
    app.init_resource::<Messages<AppExit>>()
        .init_resource::<LastAged>();
}

/// Bevy gives delayed commands in a frame, of which a simulation has none. After this, nothing does.
pub(crate) fn stop_giving_delayed_commands_by_frames(app: &mut App) {
    // So far that is its only system.
    let mut schedules = app.world_mut().resource_mut::<Schedules>();
    schedules.remove(PreUpdate);
}

#[derive(Resource, Default)]
struct LastAged(ChangeTick);

/// Drops the messages, of every type, that were there at the last call too.
pub(crate) fn age_messages(world: &mut World) {
    let now = world.increment_change_tick();
    let last_aged = std::mem::replace(&mut world.resource_mut::<LastAged>().0, now);

    // `resource_scope` would cost a tenth of a move.
    let mut registry: MessageRegistry = std::mem::take(&mut world.resource_mut());
    registry.run_updates(world, last_aged);
    *world.resource_mut() = registry;
}

/// Bevy keeps no list of the types of state, so what belongs to them is known by its name.
fn is_named(component: &ComponentInfo, part: &str) -> bool {
    component.name().contains(part)
}

/// The `NextState` resource of each type of state that can be set.
pub(crate) fn next_state_ids(world: &World) -> Vec<ComponentId> {
    resources_named(world, "::NextState<")
}

/// Each type of state, computed ones too, has one type of message for its transitions.
pub(crate) fn count_types_of_state(world: &World) -> usize {
    resources_named(world, "::StateTransitionEvent<").len()
}

fn resources_named(world: &World, part: &str) -> Vec<ComponentId> {
    let resources = world.iter_resources();
    resources
        .filter(|(_, resource, _)| is_named(resource, part))
        .map(|(id, ..)| id)
        .collect()
}

/// Runs `StateTransition` once, and returns whether any of these states was changed or set anew.
/// Bevy marks a `NextState` as changed only then.
pub(crate) fn run_transitions(world: &mut World, next_states: &[ComponentId]) -> bool {
    let before = world.increment_change_tick();
    world.run_schedule(StateTransition);

    let now = world.change_tick();
    next_states
        .iter()
        .filter_map(|&id| world.get_resource_change_ticks_by_id(id))
        .any(|ticks| ticks.is_changed(before, now))
}

/// Puts every state back to its start, by taking it from a world that has just been built.
pub(crate) fn take_states(world: &mut World, fresh: &mut World) {
    despawn_state_scoped_entities(world);

    for id in resources_named(world, "bevy_state::") {
        let type_id = world
            .components()
            .get_info(id)
            .and_then(ComponentInfo::type_id);
        let is_taken = type_id.is_some_and(|type_id| swap_resource(world, fresh, type_id));
        if !is_taken {
            world.remove_resource_by_id(id);
        }
    }
}

/// Their states are about to be replaced, with no transition to despawn them.
fn despawn_state_scoped_entities(world: &mut World) {
    let is_scope = |id| {
        let component = world.components().get_info(id);
        component.is_some_and(|component| is_named(component, "bevy_state::state_scoped::Despawn"))
    };
    let scoped: Vec<Entity> = world
        .archetypes()
        .iter()
        .filter(|archetype| archetype.iter_components().any(is_scope))
        .flat_map(|archetype| archetype.entities())
        .map(|entity| entity.id())
        .collect();

    for entity in scoped {
        // A child may have gone with its parent.
        let _ = world.try_despawn(entity);
    }
}

/// As `mem::swap`, for a resource whose type we cannot name. Returns whether both worlds have it.
#[expect(unsafe_code, reason = "Bevy's safe methods all need the type")]
fn swap_resource(one: &mut World, other: &mut World, type_id: TypeId) -> bool {
    let (Some(id), Some(other_id)) = (
        one.components().get_valid_id(type_id),
        other.components().get_valid_id(type_id),
    ) else {
        return false;
    };
    let info = one.components().get_info(id).expect("its id is valid");
    let size = info.layout().size();

    let (Some(ours), Some(theirs)) = (
        one.get_resource_mut_by_id(id),
        other.get_resource_mut_by_id(other_id),
    ) else {
        return false;
    };
    let ours = ours.into_inner().as_ptr();
    let theirs = theirs.into_inner().as_ptr();

    // SAFETY: both point to a value of the type with this `TypeId`, which has this size. They are
    // in two worlds, and we hold each of those alone.
    unsafe { std::ptr::swap_nonoverlapping(ours, theirs, size) };
    true
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use bevy_state::app::StatesPlugin;
    use bevy_state::prelude::*;
    use bevy_time::{TimePlugin, TimeUpdateStrategy};

    use super::*;

    #[derive(Message)]
    struct Ping;

    #[derive(States, Clone, Default, PartialEq, Eq, Hash, Debug)]
    struct Place(String);

    #[derive(Resource, Default)]
    struct Log(Vec<u8>);

    fn app_with_a_state() -> App {
        let mut app = App::new();
        app.add_plugins(StatesPlugin).init_state::<Place>();
        app
    }

    #[test]
    fn a_list_of_systems_runs_in_order() {
        let note = |number| (move |mut log: ResMut<Log>| log.0.push(number)).into_configs();
        let mut world = World::new();
        world.init_resource::<Log>();

        let mut schedule = Schedule::default();
        schedule.add_systems(in_order((0..9).map(note).collect()));
        schedule.run(&mut world);

        assert_eq!(world.resource::<Log>().0, Vec::from_iter(0..9));
    }

    #[test]
    fn messages_outlast_any_number_of_frames_and_one_ageing() {
        let mut app = App::new();
        app.add_plugins(TimePlugin).add_message::<Ping>();
        assert_eq!(app.get_schedule(FixedPostUpdate).unwrap().systems_len(), 1);
        stop_ageing_messages_by_frames(&mut app);

        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
        app.world_mut().write_message(Ping);
        for _ in 0..5 {
            app.update();
        }
        app.world_mut().write_message(AppExit::Success);

        age_messages(app.world_mut());
        assert_eq!(app.world().resource::<Messages<Ping>>().len(), 1);
        age_messages(app.world_mut());
        assert_eq!(app.world().resource::<Messages<Ping>>().len(), 0);
        assert_eq!(app.should_exit(), Some(AppExit::Success));
    }

    #[test]
    fn the_core_finds_nothing_but_delayed_commands_in_pre_update() {
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin));
        assert_eq!(app.get_schedule(PreUpdate).unwrap().systems_len(), 1);
    }

    #[test]
    fn the_types_of_state_are_counted() {
        assert_eq!(count_types_of_state(App::new().world()), 0);
        assert_eq!(count_types_of_state(app_with_a_state().world()), 1);
    }

    #[test]
    fn a_run_of_transitions_says_whether_a_state_was_set() {
        let mut app = app_with_a_state();
        let world = app.world_mut();
        let ids = next_state_ids(world);
        world
            .resource_mut::<NextState<Place>>()
            .set(Place::default());

        assert!(run_transitions(world, &ids));
        assert!(!run_transitions(world, &ids));
    }

    #[test]
    fn taking_states_leaves_nothing_of_the_old_ones() {
        let cave = || Place("cave".to_owned());
        let mut app = app_with_a_state();
        let world = app.world_mut();
        world.resource_mut::<NextState<Place>>().set(cave());
        world.run_schedule(StateTransition);
        world.resource_mut::<NextState<Place>>().set(cave());
        let bat = world.spawn(DespawnOnExit(cave())).id();
        let owl = world.spawn(DespawnOnEnter(Place::default())).id();

        take_states(world, app_with_a_state().world_mut());

        assert_eq!(*world.resource::<State<Place>>(), Place::default());
        assert!(matches!(world.resource(), NextState::<Place>::Unchanged));
        assert!(!world.contains_resource::<PreviousState<Place>>());
        assert!(world.get_entity(bat).is_err() && world.get_entity(owl).is_err());
    }
}
