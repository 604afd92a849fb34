//! Bots that answer later, from another thread.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::time::{Duration, Instant};

use crate::geometry::Direction;
use crate::player::view::View;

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

    /// The round is over.
    fn finish(&mut self, _view: &View) {}
}

/// The way back for one answer of a [`SlowPilot`].
pub struct Reply(SyncSender<(Direction, Instant)>);

impl Reply {
    /// Gives the answer. A late one is ignored.
    pub fn send(self, direction: Direction) {
        let _ = self.0.send((direction, Instant::now()));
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
    /// The time that the given ones took, all told.
    pub time: Duration,
    /// The longest of them.
    pub slowest: Duration,
}

/// A slow pilot, and how far it is with the next move.
pub(crate) struct PendingMove {
    pub pilot: Box<dyn SlowPilot>,
    pub answers: Answers,
    stage: Stage,
}

enum Stage {
    Unasked,
    /// Since a moment of real time, and of the frames' clock, which a test may mock.
    Thinking(Mutex<Receiver<(Direction, Instant)>>, Instant, Duration),
    Done(Option<Direction>),
}

impl PendingMove {
    pub fn new(pilot: Box<dyn SlowPilot>) -> Self {
        Self {
            pilot,
            answers: Answers::default(),
            stage: Stage::Unasked,
        }
    }

    pub fn ask(&mut self, view: &View, now: Duration) {
        if let Stage::Unasked = self.stage {
            let (sender, receiver) = sync_channel(1);
            self.stage = Stage::Thinking(receiver.into(), Instant::now(), now);
            self.pilot.ask(view, Reply(sender));
        }
    }

    /// Whether the tick need wait no longer. With no time given, it blocks until that is so.
    pub fn is_settled(&mut self, now: Option<Duration>) -> bool {
        let patience = self.pilot.patience();
        let Stage::Thinking(receiver, asked, since) = &mut self.stage else {
            return true;
        };
        let receiver = receiver.get_mut().expect("it is never locked");
        let answer = match now.map(|now| (receiver.try_recv(), now.saturating_sub(*since))) {
            None => receiver
                .recv_timeout(patience.saturating_sub(asked.elapsed()))
                .ok(),
            Some((Err(TryRecvError::Empty), waited)) if waited < patience => return false,
            Some((answer, _)) => answer.ok(),
        };
        let answer = answer
            .map(|(way, at)| (way, at - *asked))
            .filter(|it| it.1 <= patience);
        match answer {
            Some((_, took)) => {
                self.answers.given += 1;
                self.answers.time += took;
                self.answers.slowest = self.answers.slowest.max(took);
            }
            None => self.answers.missed += 1,
        }
        self.stage = Stage::Done(answer.map(|(way, _)| way));
        true
    }

    pub fn take_answer(&mut self, view: &View) -> Direction {
        // The schedule may have been run by hand, with nobody asked.
        self.ask(view, Duration::ZERO);
        self.is_settled(None);
        match std::mem::replace(&mut self.stage, Stage::Unasked) {
            Stage::Done(Some(direction)) => direction,
            _ => self.pilot.otherwise(view),
        }
    }
}
