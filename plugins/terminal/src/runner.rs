//! The main loop: run a frame, write it, and sleep until something is due.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::canvas::Canvas;
use crate::events::{self, HUNG_UP, Inbox, TerminalEvent, Wake};
use crate::session::{self, Session};

/// A flood of input is taken over several frames, so that the screen keeps up.
const MOST_EVENTS_A_FRAME: usize = 1024;

/// When the next frame is due. If no system sets it, the app sleeps until an event comes.
#[derive(Resource, Default)]
pub struct Alarm(Option<Duration>);

impl Alarm {
    /// Asks for another frame no later than this.
    pub fn within(&mut self, wait: Duration) {
        self.0 = Some(self.0.map_or(wait, |sooner| sooner.min(wait)));
    }

    /// The wait that this frame asked for, leaving none set.
    pub fn take(&mut self) -> Option<Duration> {
        self.0.take()
    }
}

/// Fails unless both standard input and standard output are a terminal.
pub fn require_terminal() -> io::Result<()> {
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        Ok(())
    } else {
        Err(io::Error::other("playing needs a terminal, and standard input or output is not one"))
    }
}

/// Runs the app on the terminal until it exits, restores the terminal, and gives the exit status.
pub fn run(app: &mut App, title: &'static str) -> io::Result<u8> {
    require_terminal()?;
    let wakes = events::listen()?;
    let session = Session::begin(title)?;
    let mut screen = session::screen()?;
    let (mut frame, mut status) = (Vec::new(), None);
    reset_canvas(app);
    loop {
        if status.is_some() {
            post(app, TerminalEvent::Closing);
        }
        app.update();
        if let Some(status) =
            status.or_else(|| app.should_exit().map(|exit| exit.is_error().into()))
        {
            return Ok(status);
        }
        frame.clear();
        app.world_mut().resource_mut::<Canvas>().flush(&mut frame);
        if screen.write_all(&frame).and_then(|()| screen.flush()).is_err() {
            status = Some(HUNG_UP);
            continue;
        }
        let first = match app.world_mut().resource_mut::<Alarm>().take() {
            Some(wait) => wakes.recv_timeout(wait).ok(),
            None => wakes.recv().ok(),
        };
        for wake in first.into_iter().chain(wakes.try_iter()).take(MOST_EVENTS_A_FRAME) {
            let retaken = match wake {
                Wake::Event(event) => {
                    post(app, event);
                    continue;
                }
                Wake::Exit(code) => {
                    status = Some(code);
                    break;
                }
                Wake::Resize => Ok(()),
                Wake::Suspend => session.suspend(),
                #[cfg(unix)]
                Wake::Continue => session.take(),
            };
            status = status.or(retaken.err().map(|_| HUNG_UP));
            reset_canvas(app);
            post(app, TerminalEvent::Reset);
        }
    }
}

fn post(app: &mut App, event: TerminalEvent) {
    app.world_mut().resource_mut::<Inbox>().0.push(event);
}

fn reset_canvas(app: &mut App) {
    if let Ok((columns, rows)) = crossterm::terminal::size() {
        app.world_mut().resource_mut::<Canvas>().reset(columns, rows);
    }
}
