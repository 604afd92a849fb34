//! Gives one who has logged in a name and a place, or refuses them.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use ecsnake_storage::FileError;

use super::roster::{Entry, Lobby, Place};
use super::visit::{Standing, Visit};
use crate::contact::Contact;
use crate::folder::remembered::KeyId;
use crate::mailbox::Mailbox;
use crate::name::GuestName;
use crate::rate::Source;
use crate::refusal::{Departure, Refusal};
use crate::support::lock;

/// How long a guest's old connection has to save and go, when they connect again.
const HANDOVER_TRIES: u32 = 100;
const HANDOVER_RETRY: Duration = Duration::from_millis(30);

/// One who has logged in.
#[derive(Clone)]
pub(crate) struct Applicant {
    /// The name that they ask for.
    pub name: GuestName,
    pub address: IpAddr,
    /// The key that they have proved.
    pub key: Option<KeyId>,
    /// Whether they have given the invitation code.
    pub is_invited: bool,
}

/// Who an applicant turns out to be.
struct Identity {
    name: GuestName,
    standing: Standing,
    /// A key that is to be remembered once they are let in.
    new_key: Option<KeyId>,
}

/// It reads the disk, and may wait a few seconds.
pub(crate) fn admit(
    lobby: &Arc<Lobby>,
    applicant: &Applicant,
    mailbox: Arc<Mailbox>,
) -> Result<Visit, Refusal> {
    for _ in 0..HANDOVER_TRIES {
        let one_at_a_time = lock(&lobby.admissions);
        let identity = identify(lobby, applicant)?;
        if !dismiss_old_connection(lobby, applicant, &identity)? {
            check_space(lobby, applicant.address.into())?;
            return let_in(lobby, applicant, identity, mailbox).map_err(|error| {
                lobby.log.line(error);
                Refusal::Failed
            });
        }

        drop(one_at_a_time);
        thread::sleep(HANDOVER_RETRY);
    }
    Err(Refusal::NameTaken)
}

fn identify(lobby: &Lobby, applicant: &Applicant) -> Result<Identity, Refusal> {
    let folder = &lobby.config.folder;
    let asked_for = applicant.name.clone();
    let owner = applicant.key.as_ref().and_then(|key| folder.owner_of(key));

    if let Some(owner) = owner {
        if owner.is_put_out() {
            return Err(Refusal::PutOut);
        }

        // Two people at one computer share its key, and tell themselves apart by name.
        let is_here = lobby.roster().guest(&owner.name).is_some();
        if is_here && asked_for != owner.name {
            return as_stranger(lobby, asked_for, Standing::KeyInUse(owner.name), None);
        }
        return Ok(Identity {
            name: owner.name.clone(),
            standing: Standing::Remembered(owner),
            new_key: None,
        });
    }
    as_stranger(lobby, asked_for, Standing::Keyless, applicant.key.clone())
}

fn as_stranger(
    lobby: &Lobby,
    name: GuestName,
    mut standing: Standing,
    mut new_key: Option<KeyId>,
) -> Result<Identity, Refusal> {
    let remembered = lobby.config.folder.remembered();
    if remembered.iter().any(|guest| guest.name == name) {
        return Err(Refusal::NameTaken);
    }

    if new_key.is_some() && remembered.len() >= lobby.config.limits.remembered {
        standing = Standing::NoRoomOnDisk;
        new_key = None;
    }
    Ok(Identity {
        name,
        standing,
        new_key,
    })
}

/// A link can drop without the server hearing of it, and its guest must be able to come back.
/// Returns whether there is an old connection to wait for.
fn dismiss_old_connection(
    lobby: &Lobby,
    applicant: &Applicant,
    identity: &Identity,
) -> Result<bool, Refusal> {
    let roster = lobby.roster();
    let Some(old) = roster.guest(&identity.name) else {
        return Ok(false);
    };

    let is_same_guest = match &old.key {
        Some(key) => applicant.key.as_ref() == Some(key),
        // A visitor can prove nothing, so a link that works is never taken from one.
        None => old.source == applicant.address.into() && old.contact.is_stalled(),
    };
    if !is_same_guest {
        return Err(Refusal::NameTaken);
    }
    old.contact.mailbox.dismiss(Departure::Replaced);
    Ok(true)
}

fn check_space(lobby: &Lobby, source: Source) -> Result<(), Refusal> {
    let limits = &lobby.config.limits;
    let roster = lobby.roster();
    let neighbours = roster.guests.iter().filter(|guest| guest.source == source);

    if roster.guests.len() >= limits.guests {
        Err(Refusal::Full)
    } else if neighbours.count() >= limits.guests_per_address {
        Err(Refusal::AddressFull)
    } else {
        Ok(())
    }
}

fn let_in(
    lobby: &Arc<Lobby>,
    applicant: &Applicant,
    identity: Identity,
    mailbox: Arc<Mailbox>,
) -> Result<Visit, FileError> {
    let folder = &lobby.config.folder;
    let name = identity.name;
    let standing = match &identity.new_key {
        Some(key) => Standing::Remembered(folder.remember(key, &name)?),
        None => identity.standing,
    };

    let mut key = None;
    if let Standing::Remembered(guest) = &standing {
        guest.note_visit()?;
        if applicant.is_invited {
            guest.note_invitation()?;
        }
        key = applicant.key.clone();
    }

    let number = lobby.roster().guests_so_far + 1;
    let present = folder.add_present(number, name.clone(), applicant.address)?;
    let how = match &standing {
        Standing::Remembered(_) => "known by a key".to_owned(),
        Standing::Keyless => "a visitor".to_owned(),
        Standing::KeyInUse(owner) => format!("a visitor with the key of {owner}"),
        Standing::NoRoomOnDisk => "a visitor, since no more keys are remembered".to_owned(),
    };
    let address = applicant.address;
    lobby
        .log
        .line(format_args!("arrived {name} from {address}: {how}"));

    let contact = Contact::new(name, mailbox);
    let mut roster = lobby.roster();
    roster.guests_so_far = number;
    roster.guests.push(Entry {
        contact: contact.clone(),
        place: Place::Lobby,
        key,
        source: address.into(),
    });
    roster.tell_lobby();
    if roster.is_closed {
        contact.mailbox.dismiss(Departure::ServerStopped);
    }

    Ok(Visit {
        lobby: lobby.clone(),
        contact,
        standing,
        present,
        began: Instant::now(),
        ended: OnceLock::new(),
    })
}
