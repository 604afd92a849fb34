//! Gives one who has logged in a name and a place, or refuses them.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::roster::{Entry, Lobby, Place};
use super::visit::{Standing, Visit, Whereabouts};
use crate::contact::Contact;
use crate::folder::invitation::Invitation;
use crate::folder::remembered::KeyId;
use crate::mailbox::Mailbox;
use crate::name::GuestName;
use crate::rate::Source;
use crate::refusal::{Departure, Refusal};
use crate::support::lock;

/// One who has logged in.
#[derive(Clone)]
pub(crate) struct Applicant {
    /// The name that they ask for.
    pub name: GuestName,
    pub address: IpAddr,
    /// The key that they have proved.
    pub key: Option<KeyId>,
    /// The invitation code that they have given.
    pub code: Option<Invitation>,
}

/// Who an applicant turns out to be.
struct Identity {
    name: GuestName,
    standing: Standing,
    /// A key that is to be remembered once they are let in.
    new_key: Option<KeyId>,
}

/// It reads the disk.
pub(crate) fn admit(
    lobby: &Arc<Lobby>,
    applicant: &Applicant,
    mailbox: Arc<Mailbox>,
) -> Result<Visit, Refusal> {
    let _one_at_a_time = lock(&lobby.admissions);
    check_welcome(lobby, applicant)?;
    let identity = identify(lobby, applicant)?;
    check_space(lobby, applicant.address.into())?;
    Ok(let_in(lobby, applicant, identity, mailbox))
}

/// Seats the player in whose game the server runs. They need no code and no key.
pub(crate) fn admit_host(
    lobby: &Arc<Lobby>,
    user: &str,
    whereabouts: Whereabouts,
    mailbox: Arc<Mailbox>,
) -> Visit {
    let remembered = lobby.config.folder.remembered();
    let is_taken = |name: &GuestName| remembered.iter().any(|guest| guest.name == *name);
    let name = free_name(&lobby.bot_names.name_for(user), is_taken);

    let applicant = Applicant {
        name: name.clone(),
        address: whereabouts.address.ip(),
        key: None,
        code: None,
    };
    let identity = Identity {
        name,
        standing: Standing::Host(whereabouts),
        new_key: None,
    };
    let_in(lobby, &applicant, identity, mailbox)
}

/// This name, with a number after it if it is taken.
fn free_name(name: &GuestName, is_taken: impl Fn(&GuestName) -> bool) -> GuestName {
    let numbered = (2..).map(|number| name.numbered(number));
    let mut names = [name.clone()].into_iter().chain(numbered);
    names
        .find(|name| !is_taken(name))
        .expect("the numbers never run out")
}

/// A key that has been put out needs none either, and so gets as far as being told that.
pub(crate) fn needs_no_code(lobby: &Lobby, key: Option<&KeyId>) -> bool {
    let owner = key.and_then(|key| lobby.config.folder.owner_of(key));
    lobby.config.is_open || owner.is_some_and(|owner| owner.is_invited())
}

/// The host may have renewed the code, or put out or forgotten their key, since they logged in.
fn check_welcome(lobby: &Lobby, applicant: &Applicant) -> Result<(), Refusal> {
    let key = applicant.key.as_ref();
    let needs_no_code = needs_no_code(lobby, key);

    lobby.with_access(|access| {
        if key.is_some_and(|key| access.is_put_out(key)) {
            Err(Refusal::PutOut)
        } else if needs_no_code || applicant.code.as_ref() == access.code() {
            Ok(())
        } else {
            Err(Refusal::OldCode)
        }
    })
}

fn identify(lobby: &Lobby, applicant: &Applicant) -> Result<Identity, Refusal> {
    let folder = &lobby.config.folder;
    let remembered = folder.remembered();
    let is_taken = |name: &GuestName| {
        remembered.iter().any(|guest| guest.name == *name) || lobby.roster().guest(name).is_some()
    };
    let owner = applicant.key.as_ref().and_then(|key| folder.owner_of(key));

    let mut name = applicant.name.clone();
    // A friend at the host's own computer has the same user name.
    if lobby
        .roster()
        .guest(&name)
        .is_some_and(|guest| guest.is_host)
    {
        name = free_name(&name, is_taken);
    }

    let mut new_key = None;
    let standing = match owner {
        // Two people at one computer share its key, and may share its user name too.
        Some(owner) if lobby.roster().guest(&owner.name).is_some() => {
            if name == owner.name {
                name = free_name(&name, is_taken);
            }
            Standing::KeyInUse(owner.name)
        }
        // Their name could not be read, so they get the one that they ask for.
        Some(owner) if owner.damage.is_some() && !is_taken(&name) => {
            new_key = Some(owner.key);
            Standing::NoRoomOnDisk
        }
        Some(owner) => {
            return Ok(Identity {
                name: owner.name.clone(),
                standing: Standing::Remembered(owner),
                new_key: None,
            });
        }
        None if applicant.key.is_none() => Standing::Keyless,
        None => {
            if remembered.len() < lobby.config.limits.remembered {
                new_key = applicant.key.clone();
            }
            Standing::NoRoomOnDisk
        }
    };

    if is_taken(&name) {
        return Err(Refusal::NameTaken);
    }
    Ok(Identity {
        name,
        standing,
        new_key,
    })
}

fn check_space(lobby: &Lobby, source: Source) -> Result<(), Refusal> {
    let limits = &lobby.config.limits;
    let roster = lobby.roster();
    let neighbours = roster
        .guests
        .iter()
        .filter(|guest| Source::from(guest.address) == source);

    if roster.guests.len() >= limits.guests {
        Err(Refusal::Full)
    } else if neighbours.count() >= limits.guests_per_address {
        Err(Refusal::AddressFull)
    } else {
        Ok(())
    }
}

/// Writes down a new key, and this visit of a known one. If that fails, they are still let in.
fn remember(lobby: &Lobby, applicant: &Applicant, identity: Identity) -> Standing {
    let mut standing = identity.standing;
    if let Some(key) = &identity.new_key {
        match lobby.config.folder.remember(key, &identity.name) {
            Ok(guest) => standing = Standing::Remembered(guest),
            Err(error) => lobby.log.line(error),
        }
    }

    if let Standing::Remembered(guest) = &standing {
        let mut noted = guest.note_visit();
        if applicant.code.is_some() {
            noted = noted.and(guest.note_invitation());
        }
        if let Err(error) = noted {
            lobby.log.line(error);
        }
    }
    standing
}

fn let_in(
    lobby: &Arc<Lobby>,
    applicant: &Applicant,
    identity: Identity,
    mailbox: Arc<Mailbox>,
) -> Visit {
    let name = identity.name.clone();
    let standing = remember(lobby, applicant, identity);

    let how = match &standing {
        Standing::Remembered(_) => "known by a key".to_owned(),
        Standing::Keyless => "a visitor".to_owned(),
        Standing::KeyInUse(owner) => format!("a visitor with the key of {owner}"),
        Standing::NoRoomOnDisk => "a visitor, with no room for their key".to_owned(),
        Standing::Host(_) => "the host".to_owned(),
    };
    let address = applicant.address;
    lobby
        .log
        .line(format_args!("arrived {name} from {address}: {how}"));

    let contact = Contact::new(name, mailbox);
    let mut roster = lobby.roster();
    roster.guests_so_far += 1;
    roster.guests.push(Entry {
        contact: contact.clone(),
        place: Place::Lobby,
        key: applicant.key.clone(),
        is_visitor: !matches!(standing, Standing::Remembered(_) | Standing::Host(_)),
        is_host: matches!(standing, Standing::Host(_)),
        address,
    });
    roster.tell_lobby();
    if roster.is_closed {
        contact.mailbox.dismiss(Departure::ServerStopped);
    }

    Visit {
        lobby: lobby.clone(),
        contact,
        standing,
        address,
        visitor_folder: lobby.config.folder.visitor_folder(roster.guests_so_far),
        began: Instant::now(),
        ended: OnceLock::new(),
    }
}
