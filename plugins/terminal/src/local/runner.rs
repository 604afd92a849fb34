//! The main loop: run a frame, and sleep until something is due.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{Receiver, channel};
use std::{env, process, thread, time::Duration};

use bevy_app::App;
use bevy_ecs::prelude::*;
use crossterm::cursor::MoveTo;

use crate::abilities::{Abilities, Charset, Edge, SAMPLE};
use crate::input::events::{HUNG_UP, Inbox, TerminalEvent, Wake};
use crate::local::{self as device, screen as session};
use crate::output::canvas::Canvas;
use crate::output::code::{Code, queue};
use crate::output::render::Output;

/// A flood of input is taken over several frames, so that the screen keeps up.
const MOST_EVENTS_A_FRAME: usize = 1024;
/// How soon a signal is seen while the terminal takes no output, or is another job's.
const GLANCE: Duration = Duration::from_millis(100);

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

/// Fails unless both standard input and standard output are a terminal that can move its cursor.
pub fn require_terminal() -> io::Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        Err(io::Error::other(
            "playing needs a terminal, and standard input or output is not one",
        ))
    } else if env::var("TERM").is_ok_and(|term| term == "dumb") {
        Err(io::Error::other(
            "playing needs a terminal that can move its cursor, and TERM is dumb",
        ))
    } else {
        Ok(())
    }
}

/// How to run an app on the terminal.
#[derive(Clone, Copy)]
pub struct Setup {
    /// The window's title.
    pub title: &'static str,
    /// Whether nothing but ASCII may be written, not even to see what the terminal makes of it.
    pub ascii: bool,
    /// The Latin letter on the key that typed a character, for telling Ctrl-C under any layout.
    pub latin: fn(char) -> char,
    /// What must be done after the last frame, however long it takes.
    pub finish: fn(&mut World),
}

/// Runs the app on the terminal until it exits, restores the terminal, and gives the exit status.
pub fn run(app: &mut App, setup: Setup) -> io::Result<u8> {
    require_terminal()?;
    let (sender, wakes) = channel();
    device::listen(&sender)?;
    session::restore_on_panic();
    let mut runner = Runner {
        app,
        setup,
        wakes,
        asked: false,
    };
    let status = runner.play();
    runner.output().connected = false;
    runner.post(TerminalEvent::Closing);
    if runner.app.should_exit().is_none() {
        runner.app.update();
    }
    let is_restored = session::restore();
    (setup.finish)(runner.app.world_mut());
    if !is_restored {
        let status = status.as_ref().map_or(1, |&status| status.into());
        // Whatever is printed next would wait for ever too.
        thread::spawn(move || {
            thread::sleep(5 * GLANCE);
            process::exit(status)
        });
    }
    status
}

struct Runner<'a> {
    app: &'a mut App,
    setup: Setup,
    wakes: Receiver<Wake>,
    /// Whether the terminal has yet to say how wide the sample is.
    asked: bool,
}

impl Runner<'_> {
    fn play(&mut self) -> io::Result<u8> {
        if let Some(status) = self.take_terminal()? {
            return Ok(status);
        }
        self.measure();
        loop {
            self.app.update();
            if let Some(exit) = self.app.should_exit() {
                return Ok(exit.is_error().into());
            }
            if let Some(status) = self.wait() {
                return Ok(status);
            }
        }
    }

    /// Sleeps until a frame is due and the last one has gone out, unless it is time to exit.
    fn wait(&mut self) -> Option<u8> {
        let mut alarm = self.app.world_mut().resource_mut::<Alarm>().take();
        loop {
            let Ok(all_sent) = self.output().send(GLANCE) else {
                return Some(HUNG_UP);
            };
            let first = match alarm {
                _ if !all_sent => None,
                Some(wait) => self.wakes.recv_timeout(wait).ok(),
                None => self.wakes.recv().ok(),
            };
            let wakes = first
                .into_iter()
                .chain(self.wakes.try_iter())
                .take(MOST_EVENTS_A_FRAME);
            for wake in wakes.collect::<Vec<_>>() {
                alarm = Some(Duration::ZERO);
                if let Some(status) = self.handle(wake).unwrap_or(Some(HUNG_UP)) {
                    return Some(status);
                }
            }
            if all_sent {
                return None;
            }
        }
    }

    fn handle(&mut self, wake: Wake) -> io::Result<Option<u8>> {
        match wake.or_control(self.setup.latin) {
            Wake::Exit(status) => return Ok(Some(status)),
            Wake::Input(event) => TerminalEvent::of(event)
                .into_iter()
                .for_each(|it| self.post(it)),
            #[cfg(any(unix, test))]
            Wake::Measured(columns) if std::mem::take(&mut self.asked) => self.learn(columns),
            #[cfg(any(unix, test))]
            Wake::Measured(_) => {}
            Wake::Resize => {
                self.fit_canvas();
                self.post(TerminalEvent::Reset);
            }
            Wake::Suspend if cfg!(windows) => {}
            retake => {
                if retake == Wake::Suspend {
                    session::restore();
                    device::stop();
                }
                self.post(TerminalEvent::Reset);
                return self.take_terminal();
            }
        }
        Ok(None)
    }

    /// Waits to be the job in front and sets the terminal up, unless told to exit first.
    fn take_terminal(&mut self) -> io::Result<Option<u8>> {
        while !device::is_in_front() {
            // `kill` wakes a stopped job so that it can act on the signal.
            match self.wakes.recv_timeout(GLANCE) {
                Ok(Wake::Exit(status)) => return Ok(Some(status)),
                Err(_) if !device::is_in_front() && !device::stop() => break,
                _ => {}
            }
        }
        let (title, output) = (self.setup.title, self.output());
        output.take();
        output.connected = true;
        session::take(title, &mut output.queued)?;
        // At once, so that restoring never undoes what was not done.
        output.send(Duration::ZERO)?;
        self.fit_canvas();
        Ok(None)
    }

    /// The first frame does not wait for the answer, since some terminals give none.
    fn measure(&mut self) {
        let has_room = self.app.world().resource::<Canvas>().columns() as usize > SAMPLE.len();
        self.asked = has_room && !self.setup.ascii;
        if self.asked {
            let out = &mut self.output().queued;
            queue(out, MoveTo(0, 0));
            *out += SAMPLE;
            device::measure(out)
                .into_iter()
                .for_each(|columns| self.learn(columns));
        }
    }

    fn learn(&mut self, columns: u16) {
        let (world, charset) = (self.app.world_mut(), Charset::measured(columns));
        if world.resource::<Abilities>().charset != charset {
            world.resource_mut::<Abilities>().charset = charset;
            world.resource_mut::<Canvas>().forget();
            if charset == Charset::Ascii {
                queue(&mut self.output().queued, Code::UNPROTECT);
            }
        }
    }

    fn fit_canvas(&mut self) {
        let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
        // Serial lines and some containers report no size.
        let or = |reported, name, usual| {
            let given = env::var(name)
                .ok()
                .and_then(|text| text.trim().parse().ok());
            [Some(reported), given]
                .into_iter()
                .flatten()
                .find(|&size| size > 0)
                .unwrap_or(usual)
        };
        let mut canvas = self.app.world_mut().resource_mut::<Canvas>();
        canvas.reset(or(columns, "COLUMNS", 80), or(rows, "LINES", 24));
        let window = crossterm::terminal::window_size().ok();
        let row_pixels = window.and_then(|window| window.height.checked_div(window.rows));
        self.app.world_mut().resource_mut::<Abilities>().flush =
            row_pixels.map(Edge::flush_in).unwrap_or_default();
    }

    fn post(&mut self, event: TerminalEvent) {
        self.app.world_mut().resource_mut::<Inbox>().0.push(event);
    }

    fn output(&mut self) -> &mut Output {
        self.app.world_mut().resource_mut::<Output>().into_inner()
    }
}
