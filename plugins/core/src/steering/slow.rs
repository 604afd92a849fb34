//! Bots that answer later, from another thread.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::view::View;
use crate::geometry::Direction;
use crate::snake::answer::{Answer, Miss};

/// A bot that thinks elsewhere. The tick waits for it, while keys and the screen stay alive.
///
/// All such bots are asked at once, as soon as the last tick is over. None is asked about a move
/// that a replay or a save already holds.
pub trait SlowPilot: Send + Sync + 'static {
    /// Starts on the next move, and returns at once. Dropping the reply gives no answer.
    fn ask(&mut self, view: &View, reply: Reply);

    /// How long the tick waits for the answer.
    fn patience(&self) -> Duration;

    /// The direction to take when there is no answer in time.
    fn otherwise(&mut self, view: &View) -> Direction {
        view.me().heading()
    }

    /// Blocks until it can play, or knows why it cannot. Only a game with no screen calls this.
    fn wait_until_ready(&mut self) -> Result<(), String> {
        Ok(())
    }

    /// The round is over.
    fn finish(&mut self, _view: &View) {}
}

/// The way back for one answer of a [`SlowPilot`].
pub struct Reply {
    sender: SyncSender<Response>,
    asked: Instant,
    took: Option<Duration>,
    shout: String,
}

impl Reply {
    /// Gives the answer. A late one is ignored.
    pub fn send(self, direction: Direction) {
        self.respond(Ok(direction));
    }

    /// Says why there is no answer.
    pub fn miss(self, reason: Miss) {
        self.respond(Err(reason));
    }

    /// Gives the time that the bot took, if that is not all the time since it was asked.
    #[must_use]
    pub fn took(mut self, time: Duration) -> Self {
        self.took = Some(time);
        self
    }

    /// Adds words that the other bots can read on the next move.
    #[must_use]
    pub fn shout(mut self, words: impl Into<String>) -> Self {
        self.shout = words.into();
        self
    }

    fn respond(self, direction: Result<Direction, Miss>) {
        let response = Response {
            direction,
            took: self.took.unwrap_or_else(|| self.asked.elapsed()),
            shout: self.shout,
        };
        // The tick may have stopped waiting.
        self.sender.send(response).ok();
    }
}

/// How a [`SlowPilot`] has answered in this round.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Answers {
    /// The moves that it answered in time.
    pub given: u64,
    /// The moves that it did not.
    pub missed: u64,
    /// The time that all of them took. A late one counts for as long as it was waited for.
    pub time: Duration,
    /// The longest of them.
    pub slowest: Duration,
}

impl Answers {
    fn count(&mut self, response: &Response) {
        match response.direction {
            Ok(_) => self.given += 1,
            Err(_) => self.missed += 1,
        }
        self.time += response.took;
        self.slowest = self.slowest.max(response.took);
    }
}

struct Response {
    direction: Result<Direction, Miss>,
    took: Duration,
    shout: String,
}

impl Response {
    fn missed(reason: Miss, took: Duration) -> Self {
        Self {
            direction: Err(reason),
            took,
            shout: String::new(),
        }
    }
}

/// A slow pilot, and how far it is with the next move.
pub(crate) struct PendingMove {
    pub pilot: Box<dyn SlowPilot>,
    pub answers: Answers,
    pub misses: BTreeMap<Miss, u64>,
    progress: MoveProgress,
}

enum MoveProgress {
    Unasked,
    Thinking(Question),
    Done(Response),
}

struct Question {
    /// The mutex is never locked. It only makes the receiver `Sync`, as a component must be.
    receiver: Mutex<Receiver<Response>>,
    asked: Instant,
    /// The same moment on the frames' clock, which a test may mock.
    asked_on_clock: Duration,
}

impl Question {
    /// `None` if it may still come. With no time given, it blocks until that is not so.
    fn response(&mut self, patience: Duration, now: Option<Duration>) -> Option<Response> {
        let wait = match now {
            Some(_) => Duration::ZERO,
            None => patience.saturating_sub(self.asked.elapsed()),
        };
        let has_time_left =
            now.is_some_and(|now| now.saturating_sub(self.asked_on_clock) < patience);

        let receiver = self.receiver.get_mut().expect("it is never locked");
        match receiver.recv_timeout(wait) {
            Ok(response) if response.took <= patience => Some(response),
            Err(RecvTimeoutError::Timeout) if has_time_left => None,
            Ok(_) | Err(RecvTimeoutError::Timeout) => Some(Response::missed(Miss::Late, patience)),
            Err(RecvTimeoutError::Disconnected) => {
                let took = self.asked.elapsed().min(patience);
                Some(Response::missed(Miss::NoMove, took))
            }
        }
    }
}

impl PendingMove {
    pub fn new(pilot: Box<dyn SlowPilot>) -> Self {
        Self {
            pilot,
            answers: Answers::default(),
            misses: BTreeMap::new(),
            progress: MoveProgress::Unasked,
        }
    }

    /// Asks for the next move, unless that has been done.
    pub fn ask(&mut self, view: &View, now: Duration) {
        if !matches!(self.progress, MoveProgress::Unasked) {
            return;
        }
        let (sender, receiver) = sync_channel(1);
        let asked = Instant::now();
        self.progress = MoveProgress::Thinking(Question {
            receiver: Mutex::new(receiver),
            asked,
            asked_on_clock: now,
        });

        let reply = Reply {
            sender,
            asked,
            took: None,
            shout: String::new(),
        };
        self.pilot.ask(view, reply);
    }

    /// Whether the tick need wait no longer. With no time given, it blocks until that is so.
    pub fn is_settled(&mut self, now: Option<Duration>) -> bool {
        let MoveProgress::Thinking(question) = &mut self.progress else {
            return true;
        };
        let Some(response) = question.response(self.pilot.patience(), now) else {
            return false;
        };
        self.answers.count(&response);
        if let Err(reason) = response.direction {
            *self.misses.entry(reason).or_default() += 1;
        }
        self.progress = MoveProgress::Done(response);
        true
    }

    /// The direction to take, and how it came.
    pub fn take_answer(&mut self, view: &View) -> (Direction, Answer) {
        // The schedule may have been run by hand, with nobody asked.
        self.ask(view, Duration::ZERO);
        self.is_settled(None);
        let progress = std::mem::replace(&mut self.progress, MoveProgress::Unasked);
        let MoveProgress::Done(response) = progress else {
            unreachable!("it was waited for");
        };

        let answer = Answer {
            millis: response.took.as_millis() as u64,
            miss: response.direction.err(),
            shout: response.shout,
        };
        match response.direction {
            Ok(direction) => (direction, answer),
            Err(_) => (self.pilot.otherwise(view), answer),
        }
    }
}
