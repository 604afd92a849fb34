//! A page's socket, from its first message to its last.

use std::future::pending;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use ecsnake_ui::Controls;
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::select;
use tokio::sync::{Mutex, watch};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::messages::{FromPage, Hello, ToPage};
use super::request::Socket;
use crate::contact::Contact;
use crate::entrance::code::check_code;
use crate::entrance::door::LoginSlot;
use crate::entrance::game::{GuestGame, start_game};
use crate::entrance::metered::FLOOD;
use crate::entrance::service::{CLOSING_TIME, Service};
use crate::entrance::typing::Typing;
use crate::folder::remembered::KeyId;
use crate::guest::terminal::{Device, Terminal};
use crate::lobby::admission::{Applicant, needs_no_code};
use crate::probe::Probe;
use crate::refusal::{Departure, Refusal};

/// By these the page tells a lost link from a quiet one. They also keep a proxy from closing it.
const BETWEEN_PROBES: Duration = Duration::from_secs(2);
const MOST_LANGUAGES: usize = 5;

/// One who is refused keeps their slot until they have gone.
pub(super) async fn converse(
    service: &Service,
    mut socket: Socket,
    address: IpAddr,
    slot: LoginSlot,
) {
    let mut stopping = service.stopping.clone();
    let login_time = service.lobby.config.limits.login_time;
    let logged_in = select! {
        logged_in = timeout(login_time, log_in(service, &mut socket, address)) => logged_in,
        _ = stopping.changed() => return,
    };
    let (applicant, hello) = match logged_in.unwrap_or(Err(Refusal::LoginTooSlow)) {
        Ok(logged_in) => logged_in,
        Err(refusal) => {
            // The check of the code has logged a wrong one.
            if refusal != Refusal::WrongCode {
                service.lobby.log.refusal(address, refusal);
            }
            return refuse_by_message(socket, refusal).await;
        }
    };

    let (controls_sender, controls) = watch::channel(Controls::default());
    let terminal = terminal_of(&hello, controls_sender);
    match start_game(service, applicant, Ok(terminal), Arc::default()).await {
        Ok(game) => {
            drop(slot);
            play(socket, game, controls).await;
        }
        Err(refusal) => refuse_by_message(socket, refusal).await,
    }
}

pub(super) async fn refuse_by_message(socket: Socket, refusal: Refusal) {
    let reason = refusal.id();
    close(socket, ToPage::Refused { reason }).await;
}

async fn log_in(
    service: &Service,
    socket: &mut Socket,
    address: IpAddr,
) -> Result<(Applicant, Hello), Refusal> {
    let lobby = &service.lobby;
    let first = timeout(lobby.config.limits.request_time, socket.next()).await;
    let Some(Ok(Message::Text(text))) = first.map_err(|_| Refusal::LoginTooSlow)? else {
        return Err(Refusal::BadRequest);
    };
    let Ok(FromPage::Hello(hello)) = serde_json::from_str(&text) else {
        return Err(Refusal::BadRequest);
    };

    let key = hello
        .secret
        .as_ref()
        .map(|secret| KeyId::of_browser(&secret.0));
    let code = if needs_no_code(lobby, key.as_ref()) {
        None
    } else if hello.code.is_empty() {
        return Err(Refusal::NoCode);
    } else {
        let code = check_code(lobby, &service.door, address, &hello.code).await;
        Some(code.ok_or(Refusal::WrongCode)?)
    };

    let applicant = Applicant {
        name: lobby.bot_names.name_for(&hello.name),
        address,
        key,
        code,
    };
    Ok((applicant, hello))
}

fn terminal_of(hello: &Hello, controls: watch::Sender<Controls>) -> Terminal {
    let mut terminal = Terminal::default();
    terminal.window = Some(hello.window.size());
    terminal.device = if hello.touch {
        Device::TouchScreen(controls)
    } else {
        Device::Browser
    };

    let languages = &hello.languages[..hello.languages.len().min(MOST_LANGUAGES)];
    terminal.set_variable("TERM", "xterm-256color");
    terminal.set_variable("LANG", "en.UTF-8");
    terminal.set_variable("LANGUAGE", &languages.join(":"));
    terminal
}

async fn play(socket: Socket, game: GuestGame, controls: watch::Receiver<Controls>) {
    let (writer, mut reader) = socket.split();
    let writer = Writer(Mutex::new(writer));
    let contact = game.contact.clone();

    let departure = {
        let mut frames = pin!(game.carry_frames(|frame| writer.send(Message::binary(frame))));
        select! {
            departure = &mut frames => departure,
            never = send_probes(&contact.probe, &writer) => never,
            never = send_controls(controls, &writer) => never,
            departure = listen(&mut reader, &contact) => {
                contact.mailbox.dismiss(departure);
                frames.await
            }
        }
    };

    let socket = reader
        .reunite(writer.0.into_inner())
        .expect("they are one socket's halves");
    let reason = departure.id();
    close(socket, ToPage::Ended { reason }).await;
}

/// The half of a socket that frames, probes and controls take turns at.
struct Writer(Mutex<SplitSink<Socket, Message>>);

impl Writer {
    /// It waits while the client takes no more. If the link has gone, the other half says so.
    async fn send(&self, message: Message) {
        self.0.lock().await.send(message).await.ok();
    }
}

/// Passes on what the page sends, and returns why that has ended.
async fn listen(reader: &mut SplitStream<Socket>, contact: &Contact) -> Departure {
    let mut typing = Typing::new(contact.mailbox.clone());
    loop {
        match reader.next().await {
            Some(Ok(Message::Binary(bytes))) => typing.pass_on(&bytes),
            Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                Ok(FromPage::Window(window)) => contact.mailbox.post_window(window.size()),
                Ok(FromPage::Here) => contact.probe.note_answer(),
                Ok(FromPage::Hello(_)) | Err(_) => return Departure::LinkLost,
            },
            Some(Err(Error::Capacity(_))) => return Departure::Flooded,
            Some(Err(Error::Io(error))) if error.kind() == FLOOD => return Departure::Flooded,
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Departure::LinkLost,
            Some(Ok(_)) => {}
        }
    }
}

/// It never returns.
async fn send_probes<T>(probe: &Probe, writer: &Writer) -> T {
    loop {
        select! {
            () = probe.until_wanted() => {}
            () = sleep(BETWEEN_PROBES) => {}
        }
        writer.send(ToPage::Probe.into()).await;
    }
}

/// It never returns. Only a touch screen has any.
async fn send_controls<T>(mut controls: watch::Receiver<Controls>, writer: &Writer) -> T {
    while controls.changed().await.is_ok() {
        let newest = controls.borrow_and_update().clone();
        writer.send(ToPage::from(newest).into()).await;
    }
    pending().await
}

/// The client hangs up first, so that it loses nothing that is on its way.
async fn close(mut socket: Socket, last_message: ToPage) {
    let closing = async {
        socket.send(last_message.into()).await.ok();
        socket.close(None).await.ok();
        while let Some(Ok(_)) = socket.next().await {}
    };
    timeout(CLOSING_TIME, closing).await.ok();
}
