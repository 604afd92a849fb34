//! One guest's stay, and what they can ask of the lobby.

use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Instant;
use std::{fs, thread};

use ecsnake_core::prelude::{Game, say};

use super::roster::{Lobby, Place, Roster};
use crate::contact::Contact;
use crate::folder::remembered::Remembered;
use crate::name::GuestName;
use crate::refusal::Departure;
use crate::rooms::plan::Plan;
use crate::rooms::room::Room;
use crate::rooms::runner;

/// A guest who has been admitted. They keep their place until it is ended or dropped.
pub(crate) struct Visit {
    pub lobby: Arc<Lobby>,
    pub contact: Arc<Contact>,
    pub standing: Standing,
    pub(super) address: IpAddr,
    /// Where their files go if they are a visitor.
    pub(super) visitor_folder: PathBuf,
    pub(super) began: Instant,
    pub(super) ended: OnceLock<Departure>,
}

/// Whether a guest will be known next time.
pub(crate) enum Standing {
    Remembered(Remembered),
    /// They have proved no key.
    Keyless,
    /// Their key is that of this guest, who is here too.
    KeyInUse(GuestName),
    /// The server remembers as many keys as it may, or cannot write another.
    NoRoomOnDisk,
    /// The server runs in their own game.
    Host(Whereabouts),
}

/// What a friend needs to know of a server, but for the code.
pub(crate) struct Whereabouts {
    pub address: SocketAddr,
    pub fingerprint: String,
}

impl Visit {
    /// Where the guest's settings, progress and saved rounds are.
    pub fn folder(&self) -> &Path {
        match &self.standing {
            Standing::Remembered(guest) => guest.folder(),
            _ => &self.visitor_folder,
        }
    }

    pub fn is_host(&self) -> bool {
        matches!(self.standing, Standing::Host(_))
    }

    /// To anywhere but a room.
    pub fn go_to(&self, place: Place) {
        let mut roster = self.lobby.roster();
        roster.move_guest(&self.contact.name, place, false);
    }

    /// The number of the room in which a bot is steering for this guest, if there is one.
    pub fn room_to_rejoin(&self) -> Option<u32> {
        let roster = self.lobby.roster();
        let mut rooms = roster.rooms.iter();
        let room = rooms.find(|room| room.state().expected.contains(&self.contact.name))?;
        Some(room.number)
    }

    /// Joins a quick match that has a seat free, if there is one.
    pub fn join_quick_match(&self) -> Option<Arc<Room>> {
        self.join_first(&mut self.lobby.roster(), is_free_quick_match)
    }

    pub fn join(&self, number: u32) -> Option<Arc<Room>> {
        self.join_first(&mut self.lobby.roster(), |room| room.number == number)
    }

    fn join_first(
        &self,
        roster: &mut Roster,
        is_wanted: impl Fn(&Room) -> bool,
    ) -> Option<Arc<Room>> {
        let mut rooms = roster.rooms.iter();
        let room = rooms.find(|room| is_wanted(room) && room.join(&self.contact))?;

        let room = room.clone();
        roster.move_guest(&self.contact.name, Place::Room(room.clone()), false);
        Some(room)
    }

    /// Opens a room, with a thread of its own, and joins it. The error is for the guest.
    pub fn open_room(&self, plan: Plan, game: Game) -> Result<Arc<Room>, String> {
        let mut roster = self.lobby.roster();
        // A friend who pressed Enter at the same moment may have opened one by now.
        if plan.is_quick_match
            && let Some(room) = self.join_first(&mut roster, is_free_quick_match)
        {
            return Ok(room);
        }

        let most = self.lobby.config.limits.rooms;
        if !make_way_for_a_room(&roster, most) {
            let name = &self.contact.name;
            self.lobby.log.refusal(name, "every room is in use");
            return Err(say!("too-many-rooms", most));
        }

        roster.rooms_so_far += 1;
        let room = Room::new(roster.rooms_so_far, plan);
        room.join(&self.contact);

        let lobby = self.lobby.clone();
        let room_to_run = room.clone();
        thread::Builder::new()
            .name(format!("room {}", room.number))
            .spawn(move || run_room(&lobby, &room_to_run, game))
            .map_err(|_| say!("room-failed"))?;

        roster.rooms.push(room.clone());
        roster.move_guest(&self.contact.name, Place::Room(room.clone()), false);
        Ok(room)
    }

    /// Frees the guest's place and name, and logs why. Only the first call counts.
    pub fn end(&self, reason: Departure) {
        if self.ended.set(reason).is_err() {
            return;
        }
        // What will not go now goes when the server next starts.
        fs::remove_dir_all(&self.visitor_folder).ok();

        let name = &self.contact.name;
        self.lobby.log.line(format_args!(
            "left {name} from {} after {} s: {}",
            self.address,
            self.began.elapsed().as_secs(),
            reason.id()
        ));

        let mut roster = self.lobby.roster();
        roster.move_guest(name, Place::Alone, reason.may_come_back());
        roster.guests.retain(|guest| guest.contact.name != *name);
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.end(Departure::Panicked);
    }
}

fn is_free_quick_match(room: &Room) -> bool {
    let state = room.state();
    let seats_taken = state.members.len() + state.expected.len();
    state.plan.is_quick_match && seats_taken < state.plan.open_seats.len()
}

/// A room that only waits for a dropped link gives way to one that somebody wants.
fn make_way_for_a_room(roster: &Roster, most: usize) -> bool {
    if roster.rooms.len() < most {
        return true;
    }

    let mut rooms_in_use = 0;
    for room in &roster.rooms {
        let mut state = room.state();
        if state.members.is_empty() {
            state.expected.clear();
        } else {
            rooms_in_use += 1;
        }
    }
    rooms_in_use < most
}

fn run_room(lobby: &Lobby, room: &Arc<Room>, game: Game) {
    let crown = |champions| lobby.roster().count_match(champions);
    runner::run(room, game, &lobby.config.folder, &lobby.log, crown);

    let mut roster = lobby.roster();
    roster.rooms.retain(|other| other.number != room.number);
    roster.tell_lobby();
}
