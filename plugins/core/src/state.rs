//! The states that guard the tick and the drawing.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_state::{app::StatesPlugin, prelude::*};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(StatesPlugin).init_state::<GameState>();
}

/// What the game is doing.
#[derive(States, Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum GameState {
    /// There is no round.
    #[default]
    Menu,
    /// The round waits for a direction key.
    Ready,
    /// The clock drives ticks.
    Running,
    /// The clock is stopped.
    Paused,
    /// The round has an outcome.
    Over,
}

/// The current state.
pub fn state(world: &World) -> GameState {
    *world.resource::<State<GameState>>().get()
}

/// Changes state at once, so that the frame's other ticks and keys meet the new one.
pub fn set_state(world: &mut World, next: GameState) {
    if state(world) != next {
        world.resource_mut::<NextState<GameState>>().set(next);
        world.run_schedule(StateTransition);
    }
}

/// The same, but with no transition where nothing would notice one. It costs as much as three moves.
pub(crate) fn set_state_quickly(world: &mut World, next: GameState) {
    let (now, schedules) = (state(world), world.resource::<Schedules>());
    let scopes = [
        world.component_id::<DespawnOnExit<GameState>>(),
        world.component_id::<DespawnOnEnter<GameState>>(),
    ];
    let is_watched = schedules.contains(OnExit(now))
        || schedules.contains(OnEnter(next))
        || schedules.contains(OnTransition {
            exited: now,
            entered: next,
        })
        || scopes
            .iter()
            .flatten()
            .any(|id| world.archetypes().component_index().contains_key(id));
    if is_watched {
        set_state(world, next)
    } else {
        *world.resource_mut() = State::new(next)
    }
}
