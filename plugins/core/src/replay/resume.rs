//! Going on with an unfinished round. A save is a recording, so it is played again first.

use bevy_ecs::prelude::*;

use super::error::ReplayError;
use super::recording::Recording;
use crate::lifecycle::start::leave_round;
use crate::lifecycle::step::run_until;
use crate::player::controller::Controller;
use crate::round::{Purpose, Round};
use crate::snake::Snake;

/// Starts an unfinished round over. Run it up to its last tick, and call [`finish_resuming`].
pub fn begin_resuming(world: &mut World, recording: &Recording) -> Result<(), ReplayError> {
    // A round that ends on the way must not look like one that the player just finished.
    let purpose = Purpose::Simulation {
        max_moves: u64::MAX,
        record: true,
    };
    recording.start(world, purpose)?;
    world.resource_mut::<Round>().assisted = recording.assisted;
    Ok(())
}

/// Puts the players back in control, in the `Ready` state, or leaves a round that came out wrong.
pub fn finish_resuming(world: &mut World, recording: &Recording) -> Result<(), ReplayError> {
    if let Err(error) = check_resumable(world, recording) {
        leave_round(world);
        return Err(error);
    }

    world.resource_mut::<Round>().purpose = Purpose::Play;
    let mut players = world.query::<(&Snake, &mut Controller)>();
    for (snake, mut controller) in players.iter_mut(world) {
        controller.turns.script = None;
        controller.release_all(snake);
    }
    Ok(())
}

/// The recording as it was after an earlier tick. It is played in this world to find out.
pub fn shorten(
    world: &mut World,
    recording: &Recording,
    tick: u64,
) -> Result<Recording, ReplayError> {
    begin_resuming(world, recording)?;
    run_until(world, tick.min(recording.ticks));
    Ok(Recording::capture(world).expect("a resumed round keeps its turns"))
}

fn check_resumable(world: &World, recording: &Recording) -> Result<(), ReplayError> {
    recording.compare(world)?;
    match world.resource::<Round>().outcome() {
        Some(_) => Err(ReplayError::Over),
        None => Ok(()),
    }
}
