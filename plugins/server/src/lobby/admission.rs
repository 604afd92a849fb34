//! Gives one who has logged in a name and a place, or refuses them.

use std::net::IpAddr;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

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

/// It reads the disk.
pub(crate) fn admit(
    lobby: &Arc<Lobby>,
    applicant: &Applicant,
    mailbox: Arc<Mailbox>,
) -> Result<Visit, Refusal> {
    let _one_at_a_time = lock(&lobby.admissions);
    let identity = identify(lobby, applicant)?;
    check_space(lobby, applicant.address.into())?;
    let_in(lobby, applicant, identity, mailbox).map_err(|error| {
        lobby.log.line(error);
        Refusal::Failed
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
    let mut new_key = None;
    let standing = match owner {
        Some(owner) if owner.is_put_out() => return Err(Refusal::PutOut),
        // Two people at one computer share its key, and may share its user name too.
        Some(owner) if lobby.roster().guest(&owner.name).is_some() => {
            if name == owner.name {
                let mut numbered = (2..).map(|number| owner.name.numbered(number));
                name = numbered
                    .find(|name| !is_taken(name))
                    .expect("the numbers never run out");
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

    if let Standing::Remembered(guest) = &standing {
        guest.note_visit()?;
        if applicant.is_invited {
            guest.note_invitation()?;
        }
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
        key: applicant.key.clone(),
        is_visitor: !matches!(standing, Standing::Remembered(_)),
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
