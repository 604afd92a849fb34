//! The list of guests and rooms, and the ways between them.

use std::cmp::Reverse;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};

use super::access::Access;
use super::bot_names::BotNames;
use crate::config::Config;
use crate::contact::Contact;
use crate::folder::remembered::KeyId;
use crate::limits::MOST_CHAMPIONS;
use crate::log::Log;
use crate::name::GuestName;
use crate::refusal::Departure;
use crate::rooms::room::Room;
use crate::support::lock;
use crate::web_link::WebLink;

/// What all of a server's threads share.
pub(crate) struct Lobby {
    pub config: Config,
    pub log: Log,
    /// Where the host was shown the first code. The log holds none.
    window: Log,
    pub bot_names: BotNames,
    /// Held while one guest is admitted, so that two cannot take one name or the last place, and
    /// none slips past a command of the host's.
    pub admissions: Mutex<()>,
    access: Mutex<Access>,
    /// Lock this before a room's state, never after.
    roster: Mutex<Roster>,
}

#[derive(Default)]
pub(crate) struct Roster {
    pub guests: Vec<Entry>,
    pub rooms: Vec<Arc<Room>>,
    /// The matches that each guest has won since the server started, from the most.
    pub evening: Vec<(GuestName, u32)>,
    pub(super) guests_so_far: u64,
    pub(super) rooms_so_far: u32,
    pub(super) is_closed: bool,
}

/// One guest.
#[derive(Clone)]
pub(crate) struct Entry {
    pub contact: Arc<Contact>,
    pub place: Place,
    /// The key that they came in by. A visitor's may be another guest's.
    pub key: Option<KeyId>,
    pub is_visitor: bool,
    /// Whether this is the player in whose game the server runs.
    pub is_host: bool,
    pub address: IpAddr,
}

#[derive(Clone)]
pub(crate) enum Place {
    /// On the first screen, which shows the roster.
    Lobby,
    /// On any other screen of their own.
    Alone,
    Room(Arc<Room>),
}

impl Lobby {
    pub fn new(
        config: Config,
        log: Log,
        window: Log,
        bot_names: BotNames,
        access: Access,
    ) -> Arc<Self> {
        Arc::new(Self {
            config,
            log,
            window,
            bot_names,
            access: Mutex::new(access),
            admissions: Mutex::default(),
            roster: Mutex::default(),
        })
    }

    pub fn roster(&self) -> MutexGuard<'_, Roster> {
        lock(&self.roster)
    }

    /// Looks at who may come, or changes that. The host is shown any new code.
    pub fn with_access<T>(&self, act: impl FnOnce(&mut Access) -> T) -> T {
        let mut access = lock(&self.access);
        let code_before = access.code().cloned();
        let result = act(&mut access);

        if let Some(code) = access.code()
            && code_before.as_ref() != Some(code)
            && !self.config.is_open
        {
            self.window
                .line(format_args!("The invitation code is now {code}"));
            for link in WebLink::all(&self.config, code) {
                self.window.line(format_args!("The link is now {link}"));
            }
            self.roster().tell_lobby();
        }
        result
    }

    /// Ends every game, and admits nobody more.
    pub fn close(&self) {
        let mut roster = self.roster();
        roster.is_closed = true;
        for guest in &roster.guests {
            guest.contact.mailbox.dismiss(Departure::ServerStopped);
        }
        for room in &roster.rooms {
            room.state().expected.clear();
        }
    }
}

impl Roster {
    pub(super) fn guest(&self, name: &GuestName) -> Option<&Entry> {
        self.guests.iter().find(|guest| guest.contact.name == *name)
    }

    /// Takes a guest out of any room that they are in, and notes where they are now.
    pub(super) fn move_guest(&mut self, name: &GuestName, place: Place, may_come_back: bool) {
        let mut guests = self.guests.iter_mut();
        let Some(guest) = guests.find(|guest| guest.contact.name == *name) else {
            return;
        };

        if let Place::Room(room) = std::mem::replace(&mut guest.place, place) {
            room.leave(name, may_come_back && !self.is_closed);
        }
        self.tell_lobby();
    }

    pub(super) fn count_match(&mut self, champions: Vec<GuestName>) {
        for champion in champions {
            match self.evening.iter().position(|(name, _)| *name == champion) {
                Some(index) => self.evening[index].1 += 1,
                None if self.evening.len() < MOST_CHAMPIONS => self.evening.push((champion, 1)),
                None => {}
            }
        }
        self.evening.sort_by_key(|&(_, wins)| Reverse(wins));
        self.tell_lobby();
    }

    pub fn tell_lobby(&self) {
        for guest in &self.guests {
            if matches!(guest.place, Place::Lobby) {
                guest.contact.mailbox.post_news();
            }
        }
    }
}
