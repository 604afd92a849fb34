//! A guest's thread, which leaves their terminal and their files in order however it ends.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use ecsnake_core::host::{Recipe, printable};
use ecsnake_terminal::local::catch_own_panics;
use ecsnake_terminal::{Ended, Session};
use ecsnake_ui::screen_api::ExitMessage;
use tokio::sync::mpsc::Sender;

use super::app::guest_app;
use super::host::GuestHost;
use super::notices::{Unsaved, log_notices};
use super::terminal::Terminal;
use crate::lobby::visit::Visit;
use crate::refusal::Departure;

pub(crate) fn play(
    visit: Visit,
    recipe: &Recipe,
    terminal: &Terminal,
    frames: Sender<String>,
) -> Departure {
    catch_own_panics();
    let visit = Arc::new(visit);
    let window = terminal.window.unwrap_or_default();
    let mut host = GuestHost::new(&visit, frames, window);

    let Some(app) = unless_it_panics(|| guest_app(&visit, recipe, terminal)) else {
        host.send(line(&Departure::Panicked.message()));
        return Departure::Panicked;
    };
    let mut session = Session::new(app);
    session.set_size(window);
    host.send(session.enter("ecsnake") + &session.measure());

    let departure = match unless_it_panics(|| session.run(&mut host)) {
        Some(Ended::App(_)) => Departure::Quit,
        Some(Ended::Host(departure)) => departure,
        None => Departure::Panicked,
    };

    host.leave(&mut session);
    unless_it_panics(|| session.shut_down());
    log_notices(session.world_mut());
    visit.end(departure);

    host.drain(&mut session);
    let exit_message = session.world().resource::<ExitMessage>();
    let unsaved = session.world().resource::<Unsaved>().all.iter();
    let lines = exit_message.lines().chain(unsaved.map(String::as_str));
    let last_words: String = lines.map(line).collect();
    host.send(last_words + &line(&departure.message()));
    departure
}

/// The panic hook has told the host what went wrong.
fn unless_it_panics<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

/// The guest's terminal is raw until their client exits.
fn line(text: &str) -> String {
    printable(text) + "\r\n"
}
