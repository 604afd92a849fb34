//! A guest whose link has died must be able to come back to their name and their seat.

use std::sync::Arc;
use std::time::Duration;

use tokio::select;
use tokio::time::{sleep, timeout};

use super::admission::Applicant;
use super::roster::{Entry, Lobby};
use crate::contact::Contact;
use crate::refusal::Departure;

/// A link that takes longer than this to answer is dead.
const ANSWER_TIME: Duration = Duration::from_secs(3);
/// How long its game then has to save and go.
const LEAVING_TIME: Duration = Duration::from_secs(3);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// Ends the games that may be this applicant's own, unless their links answer.
pub(crate) async fn end_dead_links(lobby: &Lobby, applicant: &Applicant) {
    for contact in possible_selves(lobby, applicant) {
        select! {
            () = contact.probe.send() => continue,
            () = until_gone(lobby, &contact) => continue,
            () = sleep(ANSWER_TIME) => contact.mailbox.dismiss(Departure::Replaced),
        }
        timeout(LEAVING_TIME, until_gone(lobby, &contact))
            .await
            .ok();
    }
}

fn possible_selves(lobby: &Lobby, applicant: &Applicant) -> Vec<Arc<Contact>> {
    let has_the_name = |guest: &Entry| guest.is_visitor && guest.contact.name == applicant.name;
    let has_the_key = |guest: &Entry| guest.key.is_some() && guest.key == applicant.key;

    // The second person at a computer is not to become its key's owner, whose link died as well.
    let roster = lobby.roster();
    let mut guests = roster.guests.iter();
    if let Some(visitor) = guests.find(|guest| has_the_name(guest) && has_the_key(guest)) {
        return vec![visitor.contact.clone()];
    }

    let guests = roster.guests.iter();
    let selves = guests.filter(|guest| has_the_name(guest) || has_the_key(guest));
    selves.map(|guest| guest.contact.clone()).collect()
}

async fn until_gone(lobby: &Lobby, contact: &Arc<Contact>) {
    let is_theirs = |guest: &Entry| Arc::ptr_eq(&guest.contact, contact);
    while lobby.roster().guests.iter().any(is_theirs) {
        sleep(POLL_INTERVAL).await;
    }
}
