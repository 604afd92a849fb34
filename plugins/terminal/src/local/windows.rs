//! The Windows console.

use std::io::{self, Write};
use std::sync::mpsc::{SendError, Sender};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use crossterm::{Command, cursor, event};
use terminput_crossterm::to_terminput;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

use super::console::Console;
use super::wake::{HUNG_UP, INTERRUPTED, Wake};

pub fn listen(sender: &Sender<Wake>) -> io::Result<()> {
    if !crossterm::ansi_support::supports_ansi() {
        return Err(io::Error::other(
            "playing needs the console of Windows 10 or later",
        ));
    }

    // Windows ends the process when the handler of a close returns, and tokio's never does.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let entered = runtime.enter();
    let mut close = ctrl_close()?;
    let mut interrupt = ctrl_c()?;
    let mut pause = ctrl_break()?;
    drop(entered);

    let status = std::future::poll_fn(move |context| {
        if close.poll_recv(context).is_ready() {
            Poll::Ready(HUNG_UP)
        } else if interrupt.poll_recv(context).is_ready() || pause.poll_recv(context).is_ready() {
            Poll::Ready(INTERRUPTED)
        } else {
            Poll::Pending
        }
    });
    let for_signals = sender.clone();
    thread::Builder::new().spawn(move || for_signals.send(Wake::Exit(runtime.block_on(status))))?;

    let for_input = sender.clone();
    thread::Builder::new().spawn(move || forward_input(&for_input))?;
    Ok(())
}

fn forward_input(sender: &Sender<Wake>) -> Result<(), SendError<Wake>> {
    let mut console = Console::default();
    while let Ok(first) = event::read() {
        let mut batch = vec![first];
        while let Ok(true) = event::poll(Duration::ZERO)
            && let Ok(next) = event::read()
        {
            batch.push(next);
        }

        let events = batch
            .into_iter()
            .filter_map(|event| to_terminput(event).ok());
        for event in console.interpret(events.collect()) {
            sender.send(Wake::Event(event))?;
        }
    }
    sender.send(Wake::Exit(HUNG_UP))
}

pub fn write(bytes: &[u8], _wait: Duration) -> io::Result<usize> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()?;
    Ok(bytes.len())
}

pub fn restart_output() {}

pub fn cursor_column() -> Option<u16> {
    let (column, _) = cursor::position().ok()?;
    Some(column)
}

/// A console that has no mouse is played without one.
pub fn report_mouse(on: bool) {
    if on {
        event::EnableMouseCapture.execute_winapi().ok();
    } else {
        event::DisableMouseCapture.execute_winapi().ok();
    }
}

pub fn is_in_front() -> bool {
    true
}

pub fn stop() -> bool {
    false
}
