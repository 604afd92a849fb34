//! The states that guard the tick and the drawing.

use bevy_app::{App, Plugin};
use bevy_ecs::prelude::*;
use bevy_state::app::StatesPlugin;
use bevy_state::prelude::*;

/// What the game is doing. Every round begins with a change from `Menu` to `Ready`, in play, in a
/// simulation and in a replay alike.
#[derive(States, Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum GameState {
    /// There is no round.
    #[default]
    Menu,
    /// The round waits for a direction key.
    Ready,
    /// The snakes are moving. Every tick runs in this state.
    Running,
    /// The clock is stopped.
    Paused,
    /// The round has an outcome.
    Over,
}

pub(crate) struct GameStatePlugin;

impl Plugin for GameStatePlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(StatesPlugin).init_state::<GameState>();

        let ours = count_transition_systems(app);
        app.insert_resource(TransitionSystems { ours, all: ours });
    }

    fn finish(&self, app: &mut App) {
        let all = count_transition_systems(app);
        app.world_mut().resource_mut::<TransitionSystems>().all = all;
    }
}

/// How many systems Bevy's `StateTransition` schedule has. Each type of state adds some.
#[derive(Resource)]
struct TransitionSystems {
    ours: usize,
    all: usize,
}

fn count_transition_systems(app: &App) -> usize {
    app.get_schedule(StateTransition)
        .map_or(0, Schedule::systems_len)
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
        apply_plugin_states(world);
    }
}

/// Applies the changes that plugins have asked of their own states. Bevy does so once a frame,
/// but a frame may hold many ticks, and a simulation has no frames.
///
/// A transition costs more than a move, so a game with no such state skips it.
pub(crate) fn apply_plugin_states(world: &mut World) {
    let systems = world.resource::<TransitionSystems>();
    if systems.all > systems.ours {
        world.run_schedule(StateTransition);
    }
}
