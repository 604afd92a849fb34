//! Threads that play games side by side, and hand them back in order.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy_ecs::world::World;
use ecsnake_core::prelude::{Game, Refusal};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::plan::{FinishedGame, Plan};
use crate::failure::Failure;

/// How far a thread may get ahead of the slowest. It bounds the results that wait in memory.
const MOST_GAMES_AHEAD: usize = 64;
const TIME_BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

type Played = Box<Result<FinishedGame, Refusal>>;

pub(super) enum News {
    Finished(Played),
    /// The next game is still being played.
    Nothing,
    AllDone,
    Signal(u8),
}

/// With n threads, thread t plays the games t, t + n, t + 2n and so on.
///
/// They are waited for only once all the games are in, so a signal need not wait for a slow bot.
pub(super) struct Workers {
    results: Vec<Receiver<Played>>,
    threads: Vec<JoinHandle<()>>,
    next_game: u64,
    /// The number of a signal that has come, or 0.
    signal: Arc<AtomicUsize>,
}

impl Workers {
    pub fn start(world: &World, plan: &Plan, jobs: Option<u16>) -> Result<Self, Failure> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
        }

        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let count = plan.games.min(jobs.map_or(cores as u64, u64::from));
        let mut results = Vec::new();
        let mut threads = Vec::new();
        for first in 0..count {
            let (sender, receiver) = sync_channel(MOST_GAMES_AHEAD);
            let game = Game::beside(world);
            let plan = plan.clone();
            let indices = (first..plan.games).step_by(count as usize);
            threads
                .push(thread::Builder::new().spawn(move || play(game, &plan, indices, &sender))?);
            results.push(receiver);
        }

        Ok(Self {
            results,
            threads,
            next_game: 0,
            signal,
        })
    }

    /// Waits a moment for the next game.
    pub fn wait(&mut self) -> News {
        let signal = self.signal.load(Ordering::Relaxed);
        if signal != 0 {
            return News::Signal(signal as u8);
        }

        let thread = (self.next_game % self.results.len() as u64) as usize;
        match self.results[thread].recv_timeout(TIME_BETWEEN_SIGNAL_CHECKS) {
            Ok(game) => {
                self.next_game += 1;
                News::Finished(game)
            }
            Err(RecvTimeoutError::Timeout) => News::Nothing,
            Err(RecvTimeoutError::Disconnected) => {
                // Either it had no more games, and so has no other thread, or it panicked.
                self.threads.swap(0, thread);
                self.join();
                News::AllDone
            }
        }
    }

    /// A game that is dropped says goodbye to its servers, so the process must not end before.
    fn join(&mut self) {
        for thread in self.threads.drain(..) {
            if let Err(panic) = thread.join() {
                std::panic::resume_unwind(panic);
            }
        }
    }
}

fn play(
    mut game: Game,
    plan: &Plan,
    indices: impl Iterator<Item = u64>,
    results: &SyncSender<Played>,
) {
    for index in indices {
        let played = plan.start(&mut game, index).map(|()| {
            game.play_out();
            plan.finish(&game, index)
        });
        if results.send(Box::new(played)).is_err() {
            return;
        }
    }
}
