//! The [`Host`] of a guest's session: it carries their bytes, and keeps their limits.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use ecsnake_terminal::{Host, Inbox, Request, RoundTrip, Session, TerminalEvent};
use tokio::sync::mpsc::Sender;

use super::link::{Link, QUEUED_FRAMES};
use crate::limits::WORK;
use crate::lobby::visit::Visit;
use crate::mailbox::Mail;
use crate::rate::Bucket;
use crate::refusal::Departure;

/// Keys pile up while a link is stalled, or a game waits off the work that earlier ones took.
const MOST_WAITING_KEYS: usize = 4096;
/// How often a connection that takes no more is tried again.
const RETRY: Duration = Duration::from_millis(100);
/// The longest round trip for which the terminal's last answers are kept from the shell.
const LONGEST_DRAIN: Duration = Duration::from_secs(1);

pub(super) struct GuestHost<'a> {
    visit: &'a Visit,
    frames: Sender<String>,
    started: Instant,
    window: (u16, u16),
    needs_resize: bool,
    link: Link,
    work: Bucket,
    frame_began: Instant,
    /// When the next frame is wanted, unless only an event needs another.
    frame_due: Option<Duration>,
    last_key: Duration,
}

impl Host for GuestHost<'_> {
    type Stop = Departure;

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn wait(&mut self, session: &mut Session) -> ControlFlow<Departure> {
        loop {
            self.note_wanted_frame(session);
            let until_idle = self.until_idle();
            let patience = self.until_frame().unwrap_or(until_idle).min(until_idle);

            let mail = self.visit.contact.mailbox.take(patience);
            self.open(mail, session)?;
            if self.until_idle().is_zero() {
                return Break(Departure::Idle);
            }

            let is_stalled = self.is_stalled();
            self.visit.contact.set_stalled(is_stalled);
            if is_stalled {
                self.ping_again();
            } else if self.until_frame() == Some(Duration::ZERO) {
                break;
            }
        }

        session
            .world_mut()
            .insert_resource(RoundTrip(self.link.round_trip()));
        self.frame_due = None;
        self.frame_began = Instant::now();

        // As part of the frame, so that a flood of resizes is held to the same limit on work.
        if std::mem::take(&mut self.needs_resize) {
            session.resize(self.window);
        }
        Continue(())
    }

    fn write(&mut self, frame: &str) {
        let work = self.frame_began.elapsed();
        self.work.spend(work.as_secs_f64(), self.frame_began);

        if !frame.is_empty() {
            let ping = self.ping_if_due();
            self.send(frame.to_owned() + &ping);
        }
    }
}

impl<'a> GuestHost<'a> {
    pub fn new(visit: &'a Visit, frames: Sender<String>, window: (u16, u16)) -> Self {
        let started = Instant::now();
        Self {
            visit,
            frames,
            started,
            window,
            needs_resize: false,
            link: Link::default(),
            work: Bucket::full(WORK, started),
            frame_began: started,
            frame_due: None,
            last_key: Duration::ZERO,
        }
    }

    /// Frames are drawn only while the queue is half empty, so the last words always fit.
    pub fn send(&self, text: String) {
        self.frames.try_send(text).ok();
    }

    /// Gives the terminal back. That may ask it one more question.
    pub fn leave(&mut self, session: &mut Session) {
        self.send(session.leave());
        if session.is_draining() {
            self.link.note_ping(self.now());
        }
    }

    /// Reads what the terminal sent before it saw our last commands.
    pub fn drain(&mut self, session: &mut Session) {
        let deadline = self.now() + LONGEST_DRAIN;
        while self.link.expects_answer() && self.now() < deadline {
            for (time, bytes) in self.visit.contact.mailbox.take(RETRY).reads {
                self.receive(&bytes, time, session);
            }
        }
    }

    /// The session's wait does not shrink as time passes, so the earliest time that it gave stands.
    fn note_wanted_frame(&mut self, session: &Session) {
        let now = self.now();
        if let Some(wait) = session.next_frame(now) {
            let due = now + wait;
            self.frame_due = Some(self.frame_due.unwrap_or(due).min(due));
        }
    }

    /// A stalled link, or too much work lately, puts the next frame off.
    fn until_frame(&self) -> Option<Duration> {
        if self.is_stalled() {
            return Some(RETRY);
        }
        let wanted = self.frame_due?.saturating_sub(self.now());
        Some(wanted.max(self.work.wait_for(0.0, Instant::now())))
    }

    fn is_queue_backed_up(&self) -> bool {
        self.frames.capacity() <= QUEUED_FRAMES / 2
    }

    fn is_stalled(&self) -> bool {
        self.is_queue_backed_up() || self.link.is_overdue(self.now())
    }

    /// The last ping's answer may have been lost.
    fn ping_again(&mut self) {
        if !self.is_queue_backed_up() && self.link.wants_ping(self.now()) {
            let ping = self.ping_if_due();
            self.send(ping);
        }
    }

    fn ping_if_due(&mut self) -> String {
        if !self.link.wants_ping(self.now()) {
            return String::new();
        }
        self.link.note_ping(self.now());
        Session::ping()
    }

    fn open(&mut self, mail: Mail, session: &mut Session) -> ControlFlow<Departure> {
        if let Some(departure) = mail.departure {
            return Break(departure);
        }
        if mail.has_news {
            self.frame_due = Some(self.now());
        }

        let mut requests = Vec::new();
        for (time, bytes) in mail.reads {
            requests.extend(self.receive(&bytes, time, session));
        }
        if requests.contains(&Request::Interrupt) {
            return Break(Departure::Quit);
        }

        if session.world().resource::<Inbox>().0.len() > MOST_WAITING_KEYS {
            return Break(Departure::Flooded);
        }

        if mail.window.is_some() || requests.contains(&Request::Redraw) {
            self.window = mail.window.unwrap_or(self.window);
            self.needs_resize = true;
            self.frame_due = Some(self.now());
        }
        Continue(())
    }

    fn receive(&mut self, bytes: &[u8], time: Instant, session: &mut Session) -> Vec<Request> {
        let time = time.saturating_duration_since(self.started);
        let events_before = session.world().resource::<Inbox>().0.len();
        let requests = session.receive(bytes, time);

        let events = &session.world().resource::<Inbox>().0[events_before..];
        if events
            .iter()
            .any(|event| matches!(event, TerminalEvent::Key(_) | TerminalEvent::Mouse(_)))
        {
            self.last_key = time;
        }
        self.link.note_answers(session.answered_pings(), time);
        requests
    }

    fn until_idle(&self) -> Duration {
        let deadline = self.last_key + self.visit.lobby.config.limits.idle_time;
        deadline.saturating_sub(self.now())
    }
}
