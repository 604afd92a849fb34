//! The states that guard the tick and the drawing.

use bevy_app::{App, Plugin};
use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;
use bevy_state::app::StatesPlugin;
use bevy_state::prelude::*;

use crate::bevy_internals::{count_types_of_state, next_state_ids, run_transitions};

/// States that lead to each other could go round for ever.
const MOST_TRANSITIONS_IN_A_ROW: usize = 32;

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
            let next_states = next_state_ids(app.world());
            app.insert_resource(HasPluginStates { next_states });
        }
    }
}

/// Present if a plugin has states of its own. A transition costs more than a move, so a game with
/// none leaves out all that is done for them.
#[derive(Resource)]
pub(crate) struct HasPluginStates {
    next_states: Vec<ComponentId>,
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

/// Applies the changes that plugins have asked of their own states, and any that those lead to.
/// Bevy applies one in each frame, and must find none left, since a simulation has no frames.
pub(crate) fn apply_plugin_states(world: &mut World) {
    let Some(states) = world.get_resource::<HasPluginStates>() else {
        return;
    };
    let next_states = states.next_states.clone();
    for _ in 0..MOST_TRANSITIONS_IN_A_ROW {
        if !run_transitions(world, &next_states) {
            break;
        }
    }
}
