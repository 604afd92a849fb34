//! The Windows console.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::{thread, time::Duration};

use crossterm::{Command, cursor, event};
use terminput_crossterm::to_terminput;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

use super::console::Console;
use crate::input::events::{HUNG_UP, INTERRUPTED, Wake};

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
    let (mut close, mut interrupt, mut pause) = (ctrl_close()?, ctrl_c()?, ctrl_break()?);
    drop(entered);
    let (for_signals, for_input) = (sender.clone(), sender.clone());
    let signal = std::future::poll_fn(move |context| match close.poll_recv(context) {
        closed if closed.is_ready() => closed.map(|_| HUNG_UP),
        _ if interrupt.poll_recv(context).is_ready() => INTERRUPTED.into(),
        _ => pause.poll_recv(context).map(|_| INTERRUPTED),
    });
    thread::Builder::new().spawn(move || for_signals.send(Wake::Exit(runtime.block_on(signal))))?;
    thread::Builder::new()
        .spawn(move || read_input(&for_input))
        .map(drop)
}

fn read_input(sender: &Sender<Wake>) -> Option<()> {
    let mut console = Console::default();
    while let Ok(first) = event::read() {
        let more = || event::poll(Duration::ZERO).ok()?.then(event::read)?.ok();
        let batch = [first].into_iter().chain(std::iter::from_fn(more));
        let events =
            console.interpret(batch.filter_map(|event| to_terminput(event).ok()).collect());
        events
            .into_iter()
            .try_for_each(|event| sender.send(Wake::Input(event)))
            .ok()?;
    }
    sender.send(Wake::Exit(HUNG_UP)).ok()
}

pub fn write(bytes: &[u8], _: Duration) -> io::Result<usize> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)
        .and_then(|()| out.flush())
        .map(|()| bytes.len())
}

pub fn unblock() {}

/// Writes `out`, and gives the cursor's column.
pub fn measure(out: &mut String) -> Option<u16> {
    write(std::mem::take(out).as_bytes(), Duration::ZERO).ok()?;
    cursor::position().ok().map(|(column, _)| column)
}

pub fn report_mouse(on: bool, _: &mut String) {
    let _ = if on {
        event::EnableMouseCapture.execute_winapi()
    } else {
        event::DisableMouseCapture.execute_winapi()
    };
}

pub fn is_in_front() -> bool {
    true
}

pub fn stop() -> bool {
    false
}
