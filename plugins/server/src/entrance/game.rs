//! Admits one who has logged in, and starts their game on a thread of its own.

use std::sync::Arc;
use std::thread;

use ecsnake_core::host::Recipe;
use tokio::sync::{mpsc, oneshot};
use tokio::task::spawn_blocking;

use crate::contact::Contact;
use crate::guest::link::QUEUED_FRAMES;
use crate::guest::session::play;
use crate::guest::terminal::Terminal;
use crate::lobby::admission::{Applicant, admit};
use crate::lobby::handover::end_dead_links;
use crate::lobby::roster::Lobby;
use crate::mailbox::Mailbox;
use crate::refusal::{Departure, Refusal};

/// A guest's thread, as their connection sees it.
pub(crate) struct GuestGame {
    pub contact: Arc<Contact>,
    pub frames: mpsc::Receiver<String>,
    pub departure: oneshot::Receiver<Departure>,
}

pub(crate) async fn start_game(
    lobby: &Arc<Lobby>,
    recipe: Recipe,
    applicant: Applicant,
    terminal: Terminal,
    mailbox: Arc<Mailbox>,
) -> Result<GuestGame, Refusal> {
    end_dead_links(lobby, &applicant).await;

    let own_lobby = lobby.clone();
    let admitted = spawn_blocking(move || admit(&own_lobby, &applicant, mailbox));
    let visit = admitted.await.map_err(|_| Refusal::Failed)??;

    let (frame_sender, frames) = mpsc::channel(QUEUED_FRAMES);
    let (departure_sender, departure) = oneshot::channel();
    let contact = visit.contact.clone();
    thread::Builder::new()
        .name(format!("guest {}", visit.contact.name))
        .spawn(move || departure_sender.send(play(visit, &recipe, &terminal, frame_sender)))
        .map_err(|error| {
            lobby
                .log
                .line(format_args!("could not start a thread: {error}"));
            Refusal::Failed
        })?;
    Ok(GuestGame {
        contact,
        frames,
        departure,
    })
}
