//! What a room's leader and its guests share.
//!
//! The round is written here once, and each guest reads it at their own pace. So a guest who falls
//! behind costs the room nothing. No plugin's code runs while the lock is held.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use ecsnake_core::host::{Control, StateHash, TickInput};
use ecsnake_core::prelude::*;

use super::plan::Plan;
use super::seats::Seats;
use crate::contact::Contact;
use crate::limits::MOST_MEMBERS;
use crate::name::GuestName;
use crate::support::lock;

/// Far more than anyone presses between two ticks.
const MOST_CONTROLS: usize = 32;

pub(crate) struct Room {
    pub number: u32,
    state: Mutex<RoomState>,
}

pub(crate) struct RoomState {
    pub phase: Phase,
    pub plan: Arc<Plan>,
    /// Players and watchers, in the order that they came.
    pub members: Vec<Member>,
    /// The same guests, from the one who has waited longest for a seat.
    pub queue: Vec<GuestName>,
    /// Players of this round whose links have dropped.
    pub expected: Vec<GuestName>,
    /// Who starts a match, and chooses its rules.
    pub owner: Option<GuestName>,
    pub seats: Seats,
    /// The round as it starts, once there is one. Each has an `Arc` of its own.
    pub round: Option<Arc<RoundSpec>>,
    pub ticks: Vec<Arc<PlayedTick>>,
    pub last_said: Option<Said>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub(crate) enum Phase {
    #[default]
    Opening,
    /// For its owner to start a match.
    Waiting,
    Countdown {
        seconds: u32,
    },
    Playing,
    /// The result is on show.
    Over {
        ends_match: bool,
    },
    Closed,
}

pub(crate) struct Member {
    pub contact: Arc<Contact>,
    /// What their keys have asked for since the last tick.
    pub controls: Vec<Control>,
    /// For the next match. The owner's starts it.
    pub is_ready: bool,
    /// On the leader's clock. `None` is just now.
    pub last_key_at: Option<Duration>,
}

/// One of the few things that guests can say to each other.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Phrase {
    Again,
    WellPlayed,
    Oops,
    Goodbye,
}

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Said {
    pub speaker: GuestName,
    pub phrase: Phrase,
    /// It counts up, so that the same phrase twice is news twice.
    number: u64,
}

pub(crate) struct PlayedTick {
    pub input: TickInput,
    /// Of the round after it, so that a guest's game can tell if it has drifted.
    pub hash: StateHash,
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

    /// The owner is the first to have come of those who are not idle, or else of all.
    pub fn choose_owner(&mut self, now: Duration, idle_time: Duration) {
        for member in &mut self.members {
            member.last_key_at.get_or_insert(now);
        }
        let is_active = |member: &&Member| {
            let is_recent = |time| now - time < idle_time;
            !member.contact.is_stalled() && member.last_key_at.is_some_and(is_recent)
        };

        let owner = self.members.iter().find(is_active).or(self.members.first());
        let owner = owner.map(|member| member.contact.name.clone());
        if owner != self.owner {
            // Being ready did not mean starting the match, and is not to do so now.
            if let Some(member) = owner.as_ref().and_then(|name| self.member_mut(name)) {
                member.is_ready = false;
            }
            self.owner = owner;
            self.tell_members();
        }
    }

    pub fn is_owner_ready(&self) -> bool {
        let mut members = self.members.iter();
        members.any(|member| member.is_ready && Some(&member.contact.name) == self.owner.as_ref())
    }

    pub fn unready_all(&mut self) {
        for member in &mut self.members {
            member.is_ready = false;
        }
    }

    /// Tells the members, if it is news.
    pub fn enter(&mut self, phase: Phase) {
        if self.phase != phase {
            self.phase = phase;
            self.tell_members();
        }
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
            state: Mutex::new(RoomState {
                phase: Phase::Opening,
                plan: Arc::new(plan),
                members: Vec::new(),
                queue: Vec::new(),
                expected: Vec::new(),
                owner: None,
                seats: Seats::default(),
                round: None,
                ticks: Vec::new(),
                last_said: None,
            }),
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
            is_ready: false,
            last_key_at: None,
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

        let seat = state.seats.seat_of(name);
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

    /// Notes that a guest is not idle.
    pub fn note_key(&self, name: &GuestName) {
        if let Some(member) = self.state().member_mut(name) {
            member.last_key_at = None;
        }
    }

    pub fn toggle_ready(&self, name: &GuestName) {
        let mut state = self.state();
        if state.phase == Phase::Waiting
            && let Some(member) = state.member_mut(name)
        {
            member.is_ready = !member.is_ready;
        }
        state.tell_members();
    }

    /// Returns false if a match is under way.
    pub fn change_plan(&self, plan: Plan) -> bool {
        let mut state = self.state();
        let is_waiting = state.phase == Phase::Waiting;
        if is_waiting {
            state.plan = Arc::new(plan);
            state.unready_all();
        }
        is_waiting
    }

    pub fn say(&self, name: &GuestName, phrase: Phrase) {
        let mut state = self.state();
        let number = state.last_said.as_ref().map_or(0, |said| said.number + 1);
        state.last_said = Some(Said {
            speaker: name.clone(),
            phrase,
            number,
        });
        state.tell_members();
    }

    pub fn close(&self) {
        let mut state = self.state();
        state.phase = Phase::Closed;
        state.tell_members();
    }
}
