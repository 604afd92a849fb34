//! Runs a room's leader on the real clock.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;
use std::time::Instant;

use ecsnake_core::prelude::{Game, Refusal};
use ecsnake_terminal::local::catch_own_panics;

use super::leader::{Leader, Progression};
use super::room::Room;
use crate::folder::Folder;
use crate::limits::WORK;
use crate::log::Log;
use crate::name::GuestName;
use crate::rate::Bucket;
use crate::support::random_seed;

/// Returns once the room has closed. A plugin that panics closes this room, and no more.
/// `crown` is given the guests who have won a match.
pub(crate) fn run(
    room: &Arc<Room>,
    game: Game,
    folder: &Folder,
    log: &Log,
    crown: impl Fn(Vec<GuestName>),
) {
    catch_own_panics();
    let number = room.number;
    match catch_unwind(AssertUnwindSafe(|| lead(room, game, folder, log, crown))) {
        Ok(Ok(())) => {}
        Ok(Err(refusal)) => log.line(format_args!("room {number} closed: {refusal}")),
        Err(_) => log.line(format_args!("room {number} closed: its game panicked")),
    }
    room.close();
}

fn lead(
    room: &Arc<Room>,
    game: Game,
    folder: &Folder,
    log: &Log,
    crown: impl Fn(Vec<GuestName>),
) -> Result<(), Refusal> {
    let started = Instant::now();
    let mut leader = Leader::new(room.clone(), game, random_seed());
    let mut work = Bucket::full(WORK, started);

    loop {
        let until_due = leader.due().saturating_sub(started.elapsed());
        thread::sleep(until_due.max(work.wait_for(0.0, Instant::now())));

        let woke = Instant::now();
        let progression = leader.advance(woke - started)?;
        work.spend(woke.elapsed().as_secs_f64(), woke);

        match progression {
            Progression::GoesOn => {}
            Progression::RoundEnded {
                recording,
                champions,
            } => {
                crown(champions);
                if let Err(error) = folder.keep_round(room.number, &recording) {
                    log.line(format_args!("could not keep a replay: {error}"));
                }
            }
            Progression::Closed => return Ok(()),
        }
    }
}
