//! Keys, signals and hang-ups, each waited for on its own thread and sent down one channel.
//!
//! Nothing polls, so an idle game never wakes. crossterm's `poll` is no use here: it spins on a
//! dead terminal and sleeps through signals. The threads are never joined.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::{io, thread};

use bevy_ecs::prelude::*;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// By custom, a process ended by a signal exits with 128 plus its number.
const SIGNALLED: u8 = 128;
const INTERRUPTED: u8 = SIGNALLED + 2;
pub(crate) const HUNG_UP: u8 = SIGNALLED + 1;

/// Something that happened at the terminal.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum TerminalEvent {
    /// A key went down or repeated.
    Key(KeyEvent),
    /// Text was pasted.
    Paste(String),
    /// The window lost the focus.
    FocusLost,
    /// The canvas was reset, after a resize or a suspension.
    Reset,
    /// The app gets this one last frame, and then exits.
    Closing,
}

/// This frame's events, for a system to take.
#[derive(Resource, Default)]
pub struct Inbox(pub Vec<TerminalEvent>);

/// What wakes the runner.
pub(crate) enum Wake {
    Event(TerminalEvent),
    Resize,
    Suspend,
    #[cfg(unix)]
    Continue,
    Exit(u8),
}

pub(crate) fn listen() -> io::Result<Receiver<Wake>> {
    let (sender, receiver) = channel();
    #[cfg(unix)]
    unix::listen(&sender)?;
    thread::Builder::new().spawn(move || read_input(&sender))?;
    Ok(receiver)
}

fn read_input(sender: &Sender<Wake>) {
    while let Ok(event) = event::read() {
        if translate(event).is_some_and(|wake| sender.send(wake).is_err()) {
            return;
        }
    }
    let _ = sender.send(Wake::Exit(HUNG_UP));
}

fn translate(event: Event) -> Option<Wake> {
    Some(match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind == KeyEventKind::Release => return None,
        // In raw mode these come as keys, not as signals.
        Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
            KeyCode::Char('c') => Wake::Exit(INTERRUPTED),
            KeyCode::Char('z') => Wake::Suspend,
            KeyCode::Char('l') => Wake::Resize,
            _ => Wake::Event(TerminalEvent::Key(key)),
        },
        Event::Key(key) => Wake::Event(TerminalEvent::Key(key)),
        Event::Paste(text) => Wake::Event(TerminalEvent::Paste(text)),
        Event::FocusLost => Wake::Event(TerminalEvent::FocusLost),
        Event::Resize(..) => Wake::Resize,
        Event::FocusGained | Event::Mouse(_) => return None,
    })
}

#[cfg(unix)]
mod unix {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::{HUNG_UP, SIGNALLED, Sender, Wake, io, thread};

    pub fn listen(sender: &Sender<Wake>) -> io::Result<()> {
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
        let (for_signals, for_hang_up) = (sender.clone(), sender.clone());
        thread::Builder::new().spawn(move || {
            signals.forever().try_for_each(|signal| {
                for_signals.send(match signal {
                    SIGTSTP => Wake::Suspend,
                    SIGCONT => Wake::Continue,
                    _ => Wake::Exit(SIGNALLED + signal as u8),
                })
            })
        })?;
        thread::Builder::new().spawn(move || {
            if hangs_up() {
                let _ = for_hang_up.send(Wake::Exit(HUNG_UP));
            }
        })?;
        Ok(())
    }

    /// Waits for a hang-up, which need not bring a SIGHUP. Asked for no events, `poll` reports only that.
    fn hangs_up() -> bool {
        let terminal = io::stdin();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn key_releases_do_nothing() {
        let key = |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind));
        assert!(translate(key(KeyEventKind::Release)).is_none());
        assert!(matches!(translate(key(KeyEventKind::Press)), Some(Wake::Event(_))));
    }
}
