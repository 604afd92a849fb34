//! Runs a session on the local terminal, and leaves both in order however it ends.

use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use super::device::Device;
use super::threads::{Waker, catches_own_panics};
use super::wake::{HUNG_UP, INTERRUPTED, PANICKED, Wake};
use super::{environment, require_terminal, system};
use crate::input::events::Request;
use crate::output::modes::{self, MouseReports, Reports};
use crate::session::{Ended, Host, Session};

/// A flood of input is taken over several frames, so that the screen keeps up.
const MOST_WAKES_A_FRAME: usize = if cfg!(unix) { 8 } else { 1024 };
/// How soon a signal is seen while the terminal takes no output, or is another job's.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// The longest round trip for which the last reports are kept from the shell.
const LONGEST_DRAIN: Duration = Duration::from_secs(1);

/// How to run an app on the terminal.
#[derive(Clone, Copy)]
pub struct Setup {
    /// The window's title.
    pub title: &'static str,
    /// Whether nothing but ASCII may be written, not even to see what the terminal makes of it.
    pub ascii: bool,
}

/// Runs the session until it exits, a signal comes or a thread panics. Then it restores the
/// terminal, shuts the session down, and gives the exit status.
pub fn run(session: &mut Session, setup: Setup) -> io::Result<u8> {
    require_terminal()?;
    let (sender, wakes) = channel();
    system::listen(&sender)?;
    let device = Arc::new(Device::default());
    restore_on_panic(device.clone(), sender.clone());
    session.is_windows_console = cfg!(windows);
    session.world_mut().insert_resource(Waker(sender.clone()));

    let mut host = LocalHost {
        setup,
        device,
        sender,
        wakes,
        started: Instant::now(),
        unsent: Vec::new(),
        reports_mouse: false,
    };
    let played = panic::catch_unwind(AssertUnwindSafe(|| host.play(session)));
    let mut status = played.unwrap_or(Ok(PANICKED));

    let is_restored = host.give_back(session);
    if panic::catch_unwind(AssertUnwindSafe(|| session.shut_down())).is_err() {
        status = Ok(PANICKED);
    }

    if !is_restored {
        // Whatever is printed next would wait for ever too.
        let code = status.as_ref().map_or(1, |&status| status.into());
        thread::spawn(move || {
            thread::sleep(5 * POLL_INTERVAL);
            process::exit(code)
        });
    }
    status
}

/// The terminal is restored first, or the message would vanish with the alternate screen.
fn restore_on_panic(device: Arc<Device>, runner: Sender<Wake>) {
    let every_report = Reports {
        mouse: if cfg!(unix) {
            MouseReports::Drags
        } else {
            MouseReports::Off
        },
        releases: cfg!(unix),
    };
    let mut last_commands = String::new();
    modes::leave(every_report, &mut last_commands);

    let print_message = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if catches_own_panics() {
            return;
        }
        device.give_back(&last_commands, || {});
        print_message(panic);
        // The panic may be on another thread, and the runner may have ended.
        runner.send(Wake::Exit(PANICKED)).ok();
    }));
}

struct LocalHost {
    setup: Setup,
    device: Arc<Device>,
    sender: Sender<Wake>,
    wakes: Receiver<Wake>,
    started: Instant,
    /// What the terminal has yet to take. No frame runs meanwhile.
    unsent: Vec<u8>,
    reports_mouse: bool,
}

/// The exit status, or why the terminal could not be set up.
type Ending = io::Result<u8>;

impl Host for LocalHost {
    type Stop = Ending;

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn wait(&mut self, session: &mut Session) -> ControlFlow<Ending> {
        let wants_mouse = session.world().resource::<Reports>().mouse != MouseReports::Off;
        if self.reports_mouse != wants_mouse {
            self.reports_mouse = wants_mouse;
            system::report_mouse(wants_mouse);
        }

        while !self.unsent.is_empty() {
            if self.send(POLL_INTERVAL).is_err() {
                return Break(Ok(HUNG_UP));
            }
            self.handle_waiting(session)?;
        }

        let first = match session.next_frame(self.now()) {
            Some(wait) => self.wakes.recv_timeout(wait).ok(),
            None => self.wakes.recv().ok(),
        };
        if let Some(wake) = first {
            self.handle(wake, session)?;
        }
        self.handle_waiting(session)
    }

    fn write(&mut self, frame: &str) {
        self.unsent.extend(frame.as_bytes());
        // `wait` sees to what is left, and meets any error again.
        self.send(Duration::ZERO).ok();
    }
}

impl LocalHost {
    fn play(&mut self, session: &mut Session) -> Ending {
        if let Break(ending) = self.take_terminal(session) {
            return ending;
        }
        session.set_size(window_size());
        if !self.setup.ascii {
            self.write(&session.measure());
            if let Some(columns) = system::cursor_column() {
                session.learn_sample_width(columns);
            }
        }

        match session.run(self) {
            Ended::App(exit) => Ok(exit.is_error().into()),
            Ended::Host(ending) => {
                session.deliver_last_keys();
                ending
            }
        }
    }

    fn send(&mut self, wait: Duration) -> io::Result<()> {
        if !self.unsent.is_empty() {
            let count = self.device.write(&self.unsent, wait)?;
            self.unsent.drain(..count);
        }
        Ok(())
    }

    fn handle_waiting(&mut self, session: &mut Session) -> ControlFlow<Ending> {
        for _ in 0..MOST_WAKES_A_FRAME {
            let Ok(wake) = self.wakes.try_recv() else {
                break;
            };
            self.handle(wake, session)?;
        }
        Continue(())
    }

    fn handle(&mut self, wake: Wake, session: &mut Session) -> ControlFlow<Ending> {
        let requests = match wake {
            Wake::Bytes(bytes, time) => session.receive(&bytes, time - self.started),
            Wake::Event(event) => Vec::from_iter(session.receive_event(event)),
            Wake::Frame => Vec::new(),
            Wake::Resize => vec![Request::Redraw],
            Wake::Suspend => vec![Request::Suspend],
            Wake::Continue => return self.retake_terminal(session),
            Wake::Exit(status) => return Break(Ok(status)),
        };

        for request in requests {
            match request {
                Request::Interrupt => return Break(Ok(INTERRUPTED)),
                Request::Redraw => session.resize(window_size()),
                Request::Suspend if cfg!(windows) => {}
                Request::Suspend => {
                    self.give_back(session);
                    system::stop();
                    self.retake_terminal(session)?;
                }
            }
        }
        Continue(())
    }

    /// Waits to be the job in front and sets the terminal up, unless told to exit first.
    fn take_terminal(&mut self, session: &mut Session) -> ControlFlow<Ending> {
        while !system::is_in_front() {
            // `kill` wakes a stopped job so that it can act on the signal.
            match self.wakes.recv_timeout(POLL_INTERVAL) {
                Ok(Wake::Exit(status)) => return Break(Ok(status)),
                Err(_) if !system::is_in_front() && !system::stop() => break,
                _ => {}
            }
        }

        // Afresh, whatever was done to the terminal while we were stopped.
        self.give_back(session);
        if let Err(error) = self.device.take() {
            return Break(Err(error));
        }
        // At once, so that restoring never undoes what was not done.
        self.write(&session.enter(self.setup.title));
        Continue(())
    }

    fn retake_terminal(&mut self, session: &mut Session) -> ControlFlow<Ending> {
        self.take_terminal(session)?;
        session.resize(window_size());
        Continue(())
    }

    /// Returns false if the terminal is stalled.
    fn give_back(&mut self, session: &mut Session) -> bool {
        self.unsent.clear();
        let last_commands = session.leave();
        self.device
            .give_back(&last_commands, || self.drain(session))
    }

    /// Reads what the terminal sent before it saw our last commands.
    fn drain(&self, session: &mut Session) {
        let deadline = Instant::now() + LONGEST_DRAIN;
        while session.is_draining() && Instant::now() < deadline {
            match self.wakes.recv_timeout(POLL_INTERVAL) {
                Ok(Wake::Bytes(bytes, time)) => {
                    session.receive(&bytes, time - self.started);
                }
                Ok(exit @ Wake::Exit(_)) => {
                    // If this is a suspension, the frame loop has yet to see it.
                    self.sender.send(exit).ok();
                    return;
                }
                _ => {}
            }
        }
    }
}

fn window_size() -> (u16, u16) {
    let reported = crossterm::terminal::size().unwrap_or_default();
    environment().window_size(reported)
}
