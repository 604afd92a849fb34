//! Which round is on the screen: the live one, or a replay in a game of its own.

pub(crate) mod extractor;
pub(crate) mod names;
pub(crate) mod round;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{set_state, state};
use ecsnake_core::prelude::*;

use round::ShownRound;

/// The game in which a replay is being watched. The live round waits untouched meanwhile.
#[derive(Resource)]
pub(crate) struct ReplayWorld {
    pub game: Game,
    /// An earlier move, which is shown in place of the game's own. The game stands still meanwhile,
    /// so it is this that runs or is paused.
    pub past: Option<ShownRound>,
}

impl ReplayWorld {
    pub fn state(&self) -> GameState {
        match &self.past {
            Some(past) => past.state,
            None => state(self.game.world()),
        }
    }

    /// A game that is over stays so.
    pub fn set_state(&mut self, next: GameState) {
        if let Some(past) = &mut self.past {
            past.state = next;
        } else if self.game.round().outcome().is_none() {
            set_state(self.game.world_mut(), next);
        }
    }
}

/// Present while the live round is being tried from a screen, to which it then returns.
#[derive(Resource)]
pub(crate) struct Playtest {
    /// How many screens lie under it.
    pub depth: usize,
}

/// The state of the round that is on the screen.
pub(crate) fn shown_state(world: &World) -> GameState {
    let replay = world.get_resource::<ReplayWorld>();
    replay.map_or(state(world), ReplayWorld::state)
}

/// The world of the round that is on the screen.
pub fn shown_world(world: &World) -> &World {
    match world.get_resource::<ReplayWorld>() {
        Some(replay) => replay.game.world(),
        None => world,
    }
}

pub(crate) fn shown_world_mut(world: &mut World) -> &mut World {
    if !world.contains_resource::<ReplayWorld>() {
        return world;
    }
    let replay = world.resource_mut::<ReplayWorld>().into_inner();
    replay.game.world_mut()
}
