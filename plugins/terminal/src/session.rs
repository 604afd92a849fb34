//! An app on a terminal, as bytes in and bytes out. It does no I/O and reads no clock.

use std::ops::ControlFlow;
use std::time::Duration;

use bevy_app::{App, AppExit};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleLabel;
use crossterm::cursor::MoveTo;
use terminput::Event;

use crate::abilities::{Abilities, Charset, SAMPLE};
use crate::alarm::Alarm;
use crate::input::decoder::Decoder;
use crate::input::events::{Inbox, Request, TerminalEvent};
use crate::input::sequence::Input;
use crate::output::canvas::Canvas;
use crate::output::code::{Code, queue};
use crate::output::modes::{self, MouseReports, Reports};
use crate::output::render::Output;

/// Runs once, after the last frame, for systems that save.
///
/// It also runs after a panic, which may have left any other schedule out of the world.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub struct Shutdown;

/// What carries a [`Session`]'s bytes, and keeps its time.
pub trait Host {
    /// Why it ends the frame loop.
    type Stop;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Waits until the [next frame](Session::next_frame) is due or something happens, and passes
    /// on what did. `Break` ends the frame loop.
    fn wait(&mut self, session: &mut Session) -> ControlFlow<Self::Stop>;

    /// Sends one frame to the terminal. It is empty if nothing changed.
    fn write(&mut self, frame: &str);
}

/// Who ended the frame loop.
pub enum Ended<Stop> {
    /// The app, by exiting.
    App(AppExit),
    /// The host.
    Host(Stop),
}

/// An app with the [`TerminalPlugin`](crate::TerminalPlugin), and the state of its terminal.
pub struct Session {
    app: App,
    decoder: Decoder,
    /// The Windows console is asked for reports and answers by calls, which its host makes.
    pub(crate) is_windows_console: bool,
    /// The reports that the terminal has been asked for.
    reports: Reports,
    /// Whether it has been asked for any, so that one may be on its way.
    has_asked_for_reports: bool,
    /// Whether it has yet to say how wide the sample is.
    is_measuring: bool,
    /// Whether it has yet to answer the question that [`Self::leave`] ends with.
    is_draining: bool,
    answered_pings: u64,
    has_shut_down: bool,
}

impl Session {
    /// With its first frame due at once.
    pub fn new(mut app: App) -> Self {
        let mut alarm = app.world_mut().resource_mut::<Alarm>();
        alarm.within(Duration::ZERO);
        Self {
            app,
            decoder: Decoder::default(),
            is_windows_console: false,
            reports: Reports::default(),
            has_asked_for_reports: false,
            is_measuring: false,
            is_draining: false,
            answered_pings: 0,
            has_shut_down: false,
        }
    }

    /// The frame loop.
    pub fn run<H: Host>(&mut self, host: &mut H) -> Ended<H::Stop> {
        loop {
            if let ControlFlow::Break(stop) = host.wait(self) {
                return Ended::Host(stop);
            }

            let frame = self.frame(host.now());
            host.write(&frame);

            if let Some(exit) = self.app.should_exit() {
                return Ended::App(exit);
            }
        }
    }

    /// How long the host may sleep, or `None` if only an event needs another frame.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let alarm = self.world().resource::<Alarm>().wait();
        let deadline = self.decoder.deadline();
        let esc_key = deadline.map(|deadline| deadline.saturating_sub(now));
        alarm.into_iter().chain(esc_key).min()
    }

    /// Takes the bytes of one read, which came at `now`, and returns what they ask of the host.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) -> Vec<Request> {
        let mut requests = Vec::new();
        for input in self.decoder.feed(bytes, now) {
            requests.extend(self.take_input(input));
            if requests.contains(&Request::Interrupt) && !self.is_draining {
                break;
            }
        }
        requests
    }

    /// Takes an event from a terminal that sends no bytes, as the Windows console does not.
    pub fn receive_event(&mut self, event: Event) -> Option<Request> {
        match event {
            Event::Key(key) => match Request::of(key) {
                Some(request) => return Some(request),
                None => self.post(TerminalEvent::Key(key)),
            },
            Event::Mouse(mouse) => self.post(TerminalEvent::Mouse(mouse)),
            Event::Paste(text) => self.post(TerminalEvent::Paste(text)),
            Event::FocusLost => self.post(TerminalEvent::FocusLost),
            Event::FocusGained => {}
            Event::Resize { .. } => return Some(Request::Redraw),
        }
        None
    }

    /// Gives the window's size before the first frame, and drops what was drawn for another size.
    pub fn set_size(&mut self, (columns, rows): (u16, u16)) {
        self.app.insert_resource(Canvas::new(columns, rows));
        self.app.insert_resource(Output::default());
    }

    /// Gives the window's new size, and tells the app that its picture is gone.
    pub fn resize(&mut self, (columns, rows): (u16, u16)) {
        self.app.insert_resource(Canvas::new(columns, rows));
        self.post(TerminalEvent::Reset);
    }

    /// The commands that take the terminal over. They come before any frame.
    pub fn enter(&mut self, title: &str) -> String {
        let mut out = String::new();
        modes::enter(title, &mut out);
        out
    }

    /// The commands that print a sample and ask how wide it came out, to learn the [`Charset`].
    /// Frames do not wait for the answer, since some terminals give none.
    pub fn measure(&mut self) -> String {
        let mut out = String::new();
        self.is_measuring = self.world().resource::<Canvas>().columns() as usize > SAMPLE.len();
        if self.is_measuring {
            queue(&mut out, MoveTo(0, 0));
            out.push_str(SAMPLE);
        }
        if self.is_measuring && !self.is_windows_console {
            queue(&mut out, Code::ASK_CURSOR_POSITION);
        }
        out
    }

    /// The commands that give the terminal back.
    ///
    /// A key's release or a mouse report may still be on its way, and would be typed into the shell.
    /// So they end with a question, and the host goes on reading while [`Self::is_draining`].
    pub fn leave(&mut self) -> String {
        let mut out = String::new();
        modes::leave(self.reports, &mut out);
        self.reports = Reports::default();

        self.is_draining = std::mem::take(&mut self.has_asked_for_reports);
        if self.is_draining {
            queue(&mut out, Code::ASK_DEVICE_ATTRIBUTES);
        }
        out
    }

    /// Whether the terminal may still send something that is meant for the app.
    pub fn is_draining(&self) -> bool {
        self.is_draining
    }

    /// A question that a terminal answers once it has shown all that came before.
    pub fn ping() -> String {
        let mut out = String::new();
        queue(&mut out, Code::ASK_DEVICE_ATTRIBUTES);
        out
    }

    /// How many pings the terminal has answered, counting any that [`Self::leave`] sent.
    pub fn answered_pings(&self) -> u64 {
        self.answered_pings
    }

    /// Lets the app act on the keys that came just before the host ended the frame loop.
    pub fn deliver_last_keys(&mut self) {
        if !self.world().resource::<Inbox>().0.is_empty() {
            // Losing the focus pauses a round, so that no move is made unseen.
            self.post(TerminalEvent::FocusLost);
            self.app.update();
        }
    }

    /// Runs the [`Shutdown`] schedule, unless that has been done.
    pub fn shut_down(&mut self) {
        if !self.has_shut_down {
            self.has_shut_down = true;
            self.world_mut().run_schedule(Shutdown);
        }
    }

    /// The app's world.
    pub fn world(&self) -> &World {
        self.app.world()
    }

    /// The app's world, to change.
    pub fn world_mut(&mut self) -> &mut World {
        self.app.world_mut()
    }

    /// Takes the answer to [`Self::measure`].
    pub(crate) fn learn_sample_width(&mut self, columns: u16) {
        if !self.is_measuring {
            return;
        }
        self.is_measuring = false;

        let world = self.app.world_mut();
        let charset = Charset::measured(columns);
        if world.resource::<Abilities>().charset == charset {
            return;
        }
        world.resource_mut::<Abilities>().charset = charset;
        world.resource_mut::<Canvas>().invalidate();
        world.resource_mut::<Alarm>().within(Duration::ZERO);
        if charset == Charset::Ascii {
            queue(&mut world.resource_mut::<Output>().0, Code::UNPROTECT);
        }
    }

    fn frame(&mut self, now: Duration) -> String {
        for esc_key in self.decoder.expire(now) {
            self.take_input(esc_key);
        }
        *self.world_mut().resource_mut::<Alarm>() = Alarm::default();
        self.app.update();

        let mut out = std::mem::take(&mut self.world_mut().resource_mut::<Output>().0);
        if !self.is_windows_console {
            self.ask_for_reports(&mut out);
        }
        out
    }

    fn ask_for_reports(&mut self, out: &mut String) {
        let wanted = *self.world().resource::<Reports>();
        modes::change_reports(self.reports, wanted, out);
        self.reports = wanted;
        self.has_asked_for_reports |= wanted != Reports::default();
        self.decoder.expects_mouse = wanted.mouse == MouseReports::Drags;
    }

    fn take_input(&mut self, input: Input) -> Option<Request> {
        match input {
            Input::Event(event) => return self.receive_event(event),
            Input::CursorColumn(columns) => self.learn_sample_width(columns),
            Input::DeviceAttributes => {
                self.answered_pings += 1;
                self.is_draining = false;
            }
        }
        None
    }

    fn post(&mut self, event: TerminalEvent) {
        let world = self.app.world_mut();
        world.resource_mut::<Inbox>().0.push(event);
        world.resource_mut::<Alarm>().within(Duration::ZERO);
    }
}
