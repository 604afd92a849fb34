//! The states that guard the tick and the drawing.

use bevy_app::{App, Plugin};
use bevy_ecs::prelude::*;
use bevy_state::app::StatesPlugin;
use bevy_state::prelude::*;

use crate::bevy_internals::count_types_of_state;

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
    }

    fn finish(&self, app: &mut App) {
        if count_types_of_state(app.world()) > 1 {
            app.insert_resource(HasPluginStates);
        }
    }
}

/// Present if a plugin has states of its own. A transition costs more than a move, so a game with
/// none leaves out all that is done for them.
#[derive(Resource)]
pub(crate) struct HasPluginStates;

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
pub(crate) fn apply_plugin_states(world: &mut World) {
    if world.contains_resource::<HasPluginStates>() {
        world.run_schedule(StateTransition);
    }
}
