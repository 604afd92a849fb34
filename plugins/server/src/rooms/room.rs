//! What a room's leader and its guests share.
//!
//! The round is written here once, and each guest reads it at their own pace. So a guest who falls
//! behind costs the room nothing. No plugin's code runs while the lock is held.

use std::sync::{Arc, Mutex, MutexGuard};

use ecsnake_core::host::{Control, StateHash, TickInput};
use ecsnake_core::prelude::*;

use super::plan::Plan;
use crate::contact::Contact;
use crate::limits::MOST_MEMBERS;
use crate::name::GuestName;
use crate::support::lock;

/// Far more than anyone presses between two ticks.
const MOST_CONTROLS: usize = 32;

pub(crate) struct Room {
    pub number: u32,
    pub plan: Plan,
    state: Mutex<RoomState>,
}

#[derive(Default)]
pub(crate) struct RoomState {
    pub phase: Phase,
    /// Players and watchers, in the order that they came.
    pub members: Vec<Member>,
    /// The same guests, from the one who has waited longest for a seat.
    pub queue: Vec<GuestName>,
    /// Players of this round whose links have dropped.
    pub expected: Vec<GuestName>,
    /// The round, once there is one. Each has a lineup of its own.
    pub lineup: Option<Arc<Lineup>>,
    pub ticks: Vec<Arc<PlayedTick>>,
    pub tally: Tally,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub(crate) enum Phase {
    #[default]
    Opening,
    Countdown {
        seconds: u64,
    },
    Playing,
    /// The result is on show.
    Over,
    Closed,
}

pub(crate) struct Member {
    pub contact: Arc<Contact>,
    /// What their keys have asked for since the last tick.
    pub controls: Vec<Control>,
}

/// A round as it starts.
pub(crate) struct Lineup {
    pub spec: RoundSpec,
    /// The guest in each seat.
    pub guests: Vec<Option<GuestName>>,
}

pub(crate) struct PlayedTick {
    pub input: TickInput,
    /// Of the round after it, so that a guest's game can tell if it has drifted.
    pub hash: StateHash,
}

/// The rounds that have been won in a room.
#[derive(Clone, Default, PartialEq, Debug)]
pub(crate) struct Tally {
    pub guests: Vec<(GuestName, u32)>,
    pub bots: u32,
}

impl Lineup {
    pub fn seat_of(&self, name: &GuestName) -> Option<Seat> {
        let mut seats = Seat::all().zip(&self.guests);
        let (seat, _) = seats.find(|(_, guest)| guest.as_ref() == Some(name))?;
        Some(seat)
    }
}

impl Tally {
    pub fn wins_of(&self, name: &GuestName) -> u32 {
        let entry = self.guests.iter().find(|(guest, _)| guest == name);
        entry.map_or(0, |&(_, wins)| wins)
    }

    /// `None` is a bot.
    pub fn count_win(&mut self, winner: Option<&GuestName>) {
        let Some(winner) = winner else {
            self.bots += 1;
            return;
        };
        match self.guests.iter_mut().find(|(guest, _)| guest == winner) {
            Some((_, wins)) => *wins += 1,
            None => self.guests.push((winner.clone(), 1)),
        }
    }
}

impl RoomState {
    pub fn member_mut(&mut self, name: &GuestName) -> Option<&mut Member> {
        let mut members = self.members.iter_mut();
        members.find(|member| member.contact.name == *name)
    }

    pub fn is_stalled(&self, name: &GuestName) -> bool {
        let mut members = self.members.iter();
        members.any(|member| member.contact.name == *name && member.contact.is_stalled())
    }

    /// Whether anyone would see a move.
    pub fn is_watched(&self) -> bool {
        let mut members = self.members.iter();
        members.any(|member| !member.contact.is_stalled())
    }

    pub fn names(&self) -> Vec<GuestName> {
        let members = self.members.iter();
        members.map(|member| member.contact.name.clone()).collect()
    }

    pub fn tell_members(&self) {
        for member in &self.members {
            member.contact.mailbox.post_news();
        }
    }
}

impl Room {
    pub fn new(number: u32, plan: Plan) -> Arc<Self> {
        Arc::new(Self {
            number,
            plan,
            state: Mutex::default(),
        })
    }

    pub fn state(&self) -> MutexGuard<'_, RoomState> {
        lock(&self.state)
    }

    /// Returns false if the room is full or has closed.
    pub fn join(&self, contact: &Arc<Contact>) -> bool {
        let mut state = self.state();
        if state.phase == Phase::Closed || state.members.len() >= MOST_MEMBERS {
            return false;
        }

        state.expected.retain(|name| *name != contact.name);
        state.members.push(Member {
            contact: contact.clone(),
            controls: Vec::new(),
        });
        state.queue.push(contact.name.clone());
        state.tell_members();
        true
    }

    /// A player who may come back keeps the round going until it ends.
    pub fn leave(&self, name: &GuestName, may_come_back: bool) {
        let mut state = self.state();
        state.members.retain(|member| member.contact.name != *name);
        state.queue.retain(|other| other != name);

        let seat = state
            .lineup
            .as_ref()
            .and_then(|lineup| lineup.seat_of(name));
        if may_come_back && seat.is_some() && state.phase == Phase::Playing {
            state.expected.push(name.clone());
        }
        state.tell_members();
    }

    pub fn send_controls(&self, name: &GuestName, controls: Vec<Control>) {
        if let Some(member) = self.state().member_mut(name) {
            member.controls.extend(controls);
            let excess = member.controls.len().saturating_sub(MOST_CONTROLS);
            member.controls.drain(..excess);
        }
    }

    pub fn close(&self) {
        let mut state = self.state();
        state.phase = Phase::Closed;
        state.tell_members();
    }
}
