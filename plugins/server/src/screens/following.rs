//! Keeps a guest's own round in step with their room's.

use std::sync::Arc;

use bevy_app::{App, RunFixedMainLoop, RunFixedMainLoopSystems};
use bevy_ecs::prelude::*;
use ecsnake_core::host::{Followed, feed_tick, follow_round, leave_round, state_hash, stop_round};
use ecsnake_core::prelude::*;
use ecsnake_ui::repaint;
use ecsnake_ui::screen_api::EndScreen;

use crate::name::GuestName;
use crate::rooms::room::{Lineup, Phase, PlayedTick, Room, Tally};

pub(crate) fn plugin(app: &mut App) {
    // Where the clock runs the ticks at home: after this frame's keys, and before its screens.
    app.add_systems(
        RunFixedMainLoop,
        follow_room
            .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop)
            .run_if(resource_exists::<InRoom>),
    );
}

/// Present while the guest is in a room.
#[derive(Resource)]
pub(super) struct InRoom {
    room: Arc<Room>,
    name: GuestName,
    /// The round that this world is playing.
    lineup: Option<Arc<Lineup>>,
    pub view: RoomView,
}

/// The room as it was when this frame began, but for its round.
#[derive(Clone, Default, PartialEq)]
pub(super) struct RoomView {
    pub phase: Phase,
    pub members: Vec<GuestName>,
    pub tally: Tally,
}

impl InRoom {
    pub fn new(room: Arc<Room>, name: GuestName) -> Self {
        Self {
            room,
            name,
            lineup: None,
            view: RoomView::default(),
        }
    }

    pub fn guest_in(&self, seat: Seat) -> Option<&GuestName> {
        self.lineup.as_ref()?.guests.get(seat.index())?.as_ref()
    }

    pub fn has_seats_for_all(&self) -> bool {
        self.view.members.len() <= self.room.plan.seats()
    }
}

/// Clears away the room's round, if there is one.
pub(super) fn leave_room(world: &mut World) {
    if world.remove_resource::<InRoom>().is_some() {
        leave_round(world);
        // A room shows its own result, so a mode's is still waiting.
        world.remove_resource::<EndScreen>();
        repaint(world);
    }
}

/// This world's round is not the room's: it was left, or a rule depends on more than its input.
struct OutOfStep;

fn follow_room(world: &mut World) {
    world.resource_scope(|world, mut in_room: Mut<InRoom>| {
        if let Some(mut followed) = world.get_resource_mut::<Followed>() {
            let controls = std::mem::take(&mut followed.controls);
            in_room.room.send_controls(&in_room.name, controls);
        }

        let view_before = in_room.view.clone();
        if view_before.phase != Phase::Closed && catch_up(world, &mut in_room).is_err() {
            in_room.view.phase = Phase::Closed;
        }
        if in_room.view != view_before {
            repaint(world);
        }
    });
}

fn catch_up(world: &mut World, in_room: &mut InRoom) -> Result<(), OutOfStep> {
    if in_room.lineup.is_some() && !world.contains_resource::<Followed>() {
        return Err(OutOfStep);
    }

    let state = in_room.room.state();
    in_room.view = RoomView {
        phase: state.phase,
        members: state.names(),
        tally: state.tally.clone(),
    };
    let Some(lineup) = state.lineup.clone() else {
        return Ok(());
    };

    let is_same_round = in_room
        .lineup
        .as_ref()
        .is_some_and(|own| Arc::ptr_eq(own, &lineup));
    let ticks_played = match world.get_resource::<Round>() {
        Some(round) if is_same_round => round.tick() as usize,
        _ => 0,
    };
    let new_ticks = state.ticks.get(ticks_played..).ok_or(OutOfStep)?.to_vec();
    drop(state);

    if !is_same_round {
        start(world, &lineup, &in_room.name)?;
        in_room.lineup = Some(lineup);
    }
    play(world, &new_ticks)?;
    if in_room.view.phase == Phase::Over {
        stop_round(world);
    }
    Ok(())
}

fn start(world: &mut World, lineup: &Lineup, own_name: &GuestName) -> Result<(), OutOfStep> {
    let as_text = |guest: &Option<GuestName>| guest.as_ref().map(ToString::to_string);
    let names = lineup.guests.iter().map(as_text).collect();
    follow_round(world, lineup.spec.clone(), lineup.seat_of(own_name), names).map_err(|_| OutOfStep)
}

fn play(world: &mut World, ticks: &[Arc<PlayedTick>]) -> Result<(), OutOfStep> {
    for tick in ticks {
        feed_tick(world, &tick.input);
    }
    match ticks.last() {
        Some(last) if last.hash != state_hash(world) => Err(OutOfStep),
        _ => Ok(()),
    }
}
