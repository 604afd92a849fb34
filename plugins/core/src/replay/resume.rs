//! Going on with an unfinished round. A save is a recording, so it is played again first.

use bevy_ecs::prelude::*;

use super::error::ReplayError;
use super::recording::Recording;
use crate::drivers::step::run_until;
use crate::registry::Registry;
use crate::registry::entry::SpecError;
use crate::round::Round;
use crate::round::message_ageing::drop_frame_messages;
use crate::round::purpose::Purpose;
use crate::say;
use crate::setup::start::leave_round;
use crate::snake::Snake;
use crate::spec::{Player, RoundSpec};
use crate::steering::controller::{Controller, Source, player_mut};

/// Starts an unfinished round over. Run it up to its last tick, and call [`finish_resuming`].
pub fn begin_resuming(world: &mut World, recording: &Recording) -> Result<(), ReplayError> {
    recording.start(world, Purpose::Resuming)?;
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
    // The player has heard of those meals once already.
    drop_frame_messages(world);
    drop_scripts(world);
    Ok(())
}

/// Plays a recording up to a tick, and hands the round to the players of `spec`, which must
/// differ from the recording's only in its bots and their options.
pub(crate) fn play_on(
    world: &mut World,
    recording: &Recording,
    tick: u64,
    spec: RoundSpec,
    purpose: Purpose,
) -> Result<(), ReplayError> {
    let mut recast = recording.clone();
    recast.spec = spec;
    recast.start(world, purpose)?;

    // A bot that keeps its seat follows the recording, so that it goes on as it did. A new one
    // would be misled by moves that are not its own, so it is seated afresh afterwards.
    let snakes = world.resource::<Round>().snakes().to_vec();
    let mut newcomers = Vec::new();
    for (seat, &snake) in snakes.iter().enumerate() {
        let (_, mut controller) = player_mut(world, snake);
        if let Player::Bot(id) = &recast.spec.players[seat]
            && matches!(controller.source, Source::Pilot(_))
            && !plays_the_same(&recast.spec, &recording.spec, seat)
        {
            controller.source = Source::Nobody;
            newcomers.push((seat, id));
        }
    }

    run_until(world, tick.min(recording.ticks));
    let round = world.resource::<Round>();
    let first = recording.spec.first_tick();
    if tick < first {
        return Err(SpecError::Refused(say!("replay-starts-later", first)).into());
    }
    if tick > recording.ticks || !round.goes_on() {
        let last = round.tick().saturating_sub(u64::from(!round.goes_on()));
        let reason = say!("replay-has-no-turn", turn = tick, last);
        return Err(SpecError::Refused(reason).into());
    }

    for (seat, id) in newcomers {
        let source = world
            .resource::<Registry>()
            .bot(id)?
            .source_for(world, seat)?;
        player_mut(world, snakes[seat]).1.source = source;
    }
    drop_scripts(world);
    Ok(())
}

fn plays_the_same(spec: &RoundSpec, other: &RoundSpec, seat: usize) -> bool {
    spec.players[seat] == other.players[seat]
        && spec.for_seat(seat).options == other.for_seat(seat).options
}

fn drop_scripts(world: &mut World) {
    let tick = world.resource::<Round>().tick();
    let mut players = world.query::<(&Snake, &mut Controller)>();
    for (snake, mut controller) in players.iter_mut(world) {
        controller.turns.script = None;
        controller.answers = controller.answers.until(tick);
        controller.release_all(snake);
    }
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
