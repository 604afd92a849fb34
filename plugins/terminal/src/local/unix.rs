//! A Unix terminal, with its signals and job control.

use std::io::{self, stdin, stdout};
use std::os::fd::{AsFd, AsRawFd};
use std::sync::mpsc::{SendError, Sender};
use std::thread;
use std::time::{Duration, Instant};

// Its `poll` is `select` on macOS, where the real one does not work on terminals.
use filedescriptor::{POLLIN, POLLOUT, poll, pollfd};
use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{self, Action};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::wake::{HUNG_UP, SIGNALLED, Wake};

pub fn listen(sender: &Sender<Wake>) -> io::Result<()> {
    let signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    let for_signals = sender.clone();
    thread::Builder::new().spawn(move || forward_signals(signals, &for_signals))?;

    let for_input = sender.clone();
    thread::Builder::new().spawn(move || forward_input(&for_input))?;
    Ok(())
}

fn forward_signals(mut signals: Signals, sender: &Sender<Wake>) -> Result<(), SendError<Wake>> {
    for signal in signals.forever() {
        sender.send(match signal {
            SIGTSTP => Wake::Suspend,
            SIGCONT => Wake::Continue,
            SIGWINCH => Wake::Resize,
            _ => Wake::Exit(SIGNALLED + signal as u8),
        })?;
    }
    Ok(())
}

/// Ends at a hang-up, which need not bring a SIGHUP.
fn forward_input(sender: &Sender<Wake>) -> Result<(), SendError<Wake>> {
    let mut bytes = [0; 1024];
    loop {
        if !is_ready(stdin(), POLLIN, None) {
            continue;
        }
        // These keys are the shell's, and reading them would stop us before we could exit.
        if !is_in_front() {
            thread::sleep(Duration::from_millis(20));
            continue;
        }

        match rustix::io::read(stdin(), &mut bytes) {
            Ok(count @ 1..) => sender.send(Wake::Bytes(bytes[..count].to_vec(), Instant::now()))?,
            Err(Errno::AGAIN | Errno::INTR) => {}
            Ok(0) | Err(_) => return sender.send(Wake::Exit(HUNG_UP)),
        }
    }
}

/// False also if a signal cut the wait short.
fn is_ready(file: impl AsFd, events: i16, wait: Option<Duration>) -> bool {
    let mut watched = [pollfd {
        fd: file.as_fd().as_raw_fd(),
        events,
        revents: 0,
    }];
    poll(&mut watched, wait).is_ok_and(|count| count > 0)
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
pub fn restart_output() {
    // It fails only where there is no terminal left to restart.
    termios::tcflow(stdout(), Action::OOn).ok();
}

/// Here the answer comes later, with the keys.
pub fn cursor_column() -> Option<u16> {
    None
}

/// Here the session's own commands do it.
pub fn report_mouse(_on: bool) {}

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
