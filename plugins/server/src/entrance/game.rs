//! Admits one who has logged in, and starts their game on a thread of its own.

use std::pin::pin;
use std::sync::Arc;
use std::thread;

use tokio::select;
use tokio::sync::{mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::service::{CLOSING_TIME, Service};
use crate::contact::Contact;
use crate::guest::link::QUEUED_FRAMES;
use crate::guest::session::play;
use crate::guest::terminal::Terminal;
use crate::lobby::admission::{Applicant, admit};
use crate::lobby::handover::end_dead_links;
use crate::mailbox::Mailbox;
use crate::refusal::{Departure, Refusal};

/// A guest's thread, as their connection sees it.
pub(crate) struct GuestGame {
    pub contact: Arc<Contact>,
    frames: mpsc::Receiver<String>,
    departure: oneshot::Receiver<Departure>,
}

impl GuestGame {
    /// Sends frames until the game ends. `send` waits while the client takes no more.
    pub async fn carry_frames<Sent: Future>(mut self, send: impl Fn(String) -> Sent) -> Departure {
        let mut carrying = pin!(async {
            while let Some(frame) = self.frames.recv().await {
                send(frame).await;
            }
        });

        let departure = select! {
            () = &mut carrying => self.departure.await,
            departure = &mut self.departure => {
                timeout(CLOSING_TIME, carrying).await.ok();
                departure
            }
        };
        departure.unwrap_or(Departure::Panicked)
    }
}

/// A refusal is logged. So is a request for anything but the game, which has no terminal.
pub(crate) async fn start_game(
    service: &Service,
    applicant: Applicant,
    terminal: Result<Terminal, Refusal>,
    mailbox: Arc<Mailbox>,
) -> Result<GuestGame, Refusal> {
    let who = format!("{} from {}", applicant.name, applicant.address);
    let started = match terminal {
        Ok(terminal) => admit_and_start(service, applicant, terminal, mailbox).await,
        Err(refusal) => Err(refusal),
    };
    started.inspect_err(|refusal| service.lobby.log.refusal(who, refusal))
}

async fn admit_and_start(
    service: &Service,
    applicant: Applicant,
    terminal: Terminal,
    mailbox: Arc<Mailbox>,
) -> Result<GuestGame, Refusal> {
    let lobby = &service.lobby;
    end_dead_links(lobby, &applicant).await;

    let own_lobby = lobby.clone();
    let admitted = spawn_blocking(move || admit(&own_lobby, &applicant, mailbox));
    let visit = admitted.await.map_err(|_| Refusal::Failed)??;

    let (frame_sender, frames) = mpsc::channel(QUEUED_FRAMES);
    let (departure_sender, departure) = oneshot::channel();
    let contact = visit.contact.clone();
    let recipe = service.recipe.clone();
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
