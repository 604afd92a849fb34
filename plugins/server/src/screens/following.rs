//! Keeps a guest's own round in step with their room's.

use std::sync::Arc;

use bevy_app::{App, RunFixedMainLoop, RunFixedMainLoopSystems};
use bevy_ecs::prelude::*;
use ecsnake_core::host::{
    Control, Followed, Kind, Registry, feed_tick, follow_round, leave_round, seat_followers,
    state_hash, stop_round,
};
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::EndScreen;
use ecsnake_ui::{clear_hint, repaint};

use crate::name::GuestName;
use crate::rooms::plan::Plan;
use crate::rooms::room::{Phase, PlayedTick, Room, RoomState, Said};
use crate::rooms::seats::{Hands, Seats, Sitter};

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
    pub room: Arc<Room>,
    pub name: GuestName,
    /// The round that this world is playing.
    round: Option<Arc<RoundSpec>>,
    /// The last turn that the guest has asked for in the countdown.
    pub first_turn: Option<Direction>,
    pub view: RoomView,
}

/// The room as it was when this frame began, but for its round.
#[derive(Clone, PartialEq)]
pub(super) struct RoomView {
    pub phase: Phase,
    pub plan: Arc<Plan>,
    /// Each with whether they are ready.
    pub members: Vec<(GuestName, bool)>,
    pub owner: Option<GuestName>,
    pub seats: Seats,
    pub last_said: Option<Said>,
}

impl RoomView {
    fn of(state: &RoomState) -> Self {
        let members = state.members.iter();
        Self {
            phase: state.phase,
            plan: state.plan.clone(),
            members: members
                .map(|member| (member.contact.name.clone(), member.is_ready))
                .collect(),
            owner: state.owner.clone(),
            seats: state.seats.clone(),
            last_said: state.last_said.clone(),
        }
    }

    /// What each seat is called, where the spec does not say.
    fn names(&self, spec: &RoundSpec, registry: &Registry) -> Vec<Option<String>> {
        let name = |(seat, (player, sitter)): (usize, (&Player, &Sitter))| match &sitter.guest {
            _ if *player != Player::Human => None,
            Some(name) if sitter.hands == Hands::Bot => Some(say!("away", name)),
            Some(name) => Some(name.to_string()),
            None => Some(registry.title(Kind::Bot, self.plan.bot_in(seat))),
        };
        spec.players
            .iter()
            .zip(&self.seats.0)
            .enumerate()
            .map(name)
            .collect()
    }
}

impl InRoom {
    pub fn new(room: Arc<Room>, name: GuestName) -> Self {
        let view = RoomView::of(&room.state());
        Self {
            room,
            name,
            round: None,
            first_turn: None,
            view,
        }
    }

    pub fn own_seat(&self) -> Option<Seat> {
        self.view.seats.seat_of(&self.name)
    }

    pub fn is_owner(&self) -> bool {
        self.view.owner.as_ref() == Some(&self.name)
    }

    pub fn has_seats_for_all(&self) -> bool {
        self.view.members.len() <= self.view.plan.open_seats.len()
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
            if let Some(&Control::Turn(direction)) = controls.last() {
                in_room.first_turn = Some(direction);
            }
            in_room.room.send_controls(&in_room.name, controls);
        }

        let view_before = in_room.view.clone();
        if view_before.phase != Phase::Closed && catch_up(world, &mut in_room).is_err() {
            in_room.view.phase = Phase::Closed;
        }
        if !matches!(in_room.view.phase, Phase::Countdown { .. }) {
            in_room.first_turn = None;
        }
        if in_room.view != view_before {
            repaint(world);
        }
    });
}

fn catch_up(world: &mut World, in_room: &mut InRoom) -> Result<(), OutOfStep> {
    if in_room.round.is_some() && !world.contains_resource::<Followed>() {
        return Err(OutOfStep);
    }

    let state = in_room.room.state();
    let view = RoomView::of(&state);
    let seats_have_changed = view.seats != in_room.view.seats;
    in_room.view = view;
    let Some(spec) = state.round.clone() else {
        return Ok(());
    };

    let is_same_round = in_room
        .round
        .as_ref()
        .is_some_and(|own| Arc::ptr_eq(own, &spec));
    let ticks_played = match world.get_resource::<Round>() {
        Some(round) if is_same_round => round.tick() as usize,
        _ => 0,
    };
    let new_ticks = state.ticks.get(ticks_played..).ok_or(OutOfStep)?.to_vec();
    drop(state);

    if !is_same_round {
        follow_round(world, RoundSpec::clone(&spec)).map_err(|_| OutOfStep)?;
        in_room.round = Some(spec.clone());
    }
    if !is_same_round || seats_have_changed {
        let names = in_room.view.names(&spec, world.resource());
        let own_seat = in_room
            .own_seat()
            .filter(|seat| seat.index() < spec.players.len());
        seat_followers(world, own_seat, names);
        repaint(world);
    }

    play(world, &new_ticks)?;
    let is_over = matches!(in_room.view.phase, Phase::Over { .. });
    if is_over {
        stop_round(world);
    }
    // The bottom line is then for the room's own news.
    if is_over || !is_same_round {
        clear_hint(world);
    }
    Ok(())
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
