//! A Unix terminal, with its signals and job control.

use std::io::{self, stdin, stdout};
use std::os::fd::{AsFd, AsRawFd};
use std::sync::mpsc::Sender;
use std::{thread, time::Duration};

// Its `poll` is `select` on macOS, where the real one does not work on terminals.
use filedescriptor::{POLLIN, POLLOUT, poll, pollfd};
use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{self, Action};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use crate::input::decoder::Decoder;
use crate::input::events::{HUNG_UP, SIGNALLED, Wake};
use crate::output::code::{Code, queue};

const ASK_CURSOR_PLACE: Code = Code::Fixed("\x1b[6n");
/// crossterm's own also asks for every motion, which would wake an idle game.
const MOUSE_ON: Code = Code::Fixed("\x1b[?1002h\x1b[?1006h");
const MOUSE_OFF: Code = Code::Fixed("\x1b[?1006l\x1b[?1002l");

pub fn listen(sender: &Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    let (for_signals, for_input) = (sender.clone(), sender.clone());
    thread::Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| {
            for_signals.send(match signal {
                SIGTSTP => Wake::Suspend,
                SIGCONT => Wake::Continue,
                SIGWINCH => Wake::Resize,
                _ => Wake::Exit(SIGNALLED + signal as u8),
            })
        })
    })?;
    thread::Builder::new()
        .spawn(move || read_input(&for_input))
        .map(drop)
}

/// Ends at a hang-up, which need not bring a SIGHUP.
fn read_input(sender: &Sender<Wake>) -> Option<()> {
    let (mut decoder, mut bytes) = (Decoder::default(), [0; 1024]);
    loop {
        match is_ready(stdin(), POLLIN, decoder.patience()) {
            Some(false) => decoder.expire(),
            // These keys are the shell's, and reading them would stop us before we could exit.
            Some(true) if !is_in_front() => thread::sleep(Duration::from_millis(20)),
            Some(true) => match rustix::io::read(stdin(), &mut bytes) {
                Ok(count @ 1..) => decoder.feed(&bytes[..count]),
                Err(Errno::AGAIN | Errno::INTR) => {}
                Ok(0) | Err(_) => return sender.send(Wake::Exit(HUNG_UP)).ok(),
            },
            None => {}
        }
        decoder
            .decoded
            .drain(..)
            .try_for_each(|wake| sender.send(wake))
            .ok()?;
    }
}

/// `None` if a signal cut the wait short.
fn is_ready(file: impl AsFd, events: i16, wait: Option<Duration>) -> Option<bool> {
    let mut watched = [pollfd {
        fd: file.as_fd().as_raw_fd(),
        events,
        revents: 0,
    }];
    poll(&mut watched, wait).ok().map(|count| count > 0)
}

/// Writes as much as the terminal takes within `wait`, and returns how much that was.
pub fn write(bytes: &[u8], wait: Duration) -> io::Result<usize> {
    if !wait.is_zero() {
        is_ready(stdout(), POLLOUT, Some(wait));
    }
    // The shell shares this flag, so it is set only for a moment.
    let flags = fcntl_getfl(stdout())?;
    fcntl_setfl(stdout(), flags | OFlags::NONBLOCK)?;
    let written = rustix::io::write(stdout(), bytes);
    fcntl_setfl(stdout(), flags)?;
    match written {
        Err(Errno::AGAIN | Errno::INTR) => Ok(0),
        other => Ok(other?),
    }
}

/// Restarts output that was stopped, so that the last words get through.
pub fn unblock() {
    let _ = termios::tcflow(stdout(), Action::OOn);
}

/// Asks where the cursor will be after `out`. The answer, if there is one, comes with the keys.
pub fn measure(out: &mut String) -> Option<u16> {
    queue(out, ASK_CURSOR_PLACE);
    None
}

pub fn report_mouse(on: bool, out: &mut String) {
    queue(out, if on { MOUSE_ON } else { MOUSE_OFF });
}

/// Whether the terminal is ours to read and to set up, and not another job's.
pub fn is_in_front() -> bool {
    termios::tcgetpgrp(stdin())
        .ok()
        .is_none_or(|front| front == getpgrp())
}

/// Stops as Ctrl-Z would outside raw mode, and returns whether it did.
pub fn stop() -> bool {
    // Without a job-control shell above us, nothing would ever wake us.
    getsid(None).is_ok_and(|session| session != getpgrp())
        && kill_current_process_group(Signal::STOP).is_ok()
}
