//! `ecsnake sim`: bots play the same `Tick` schedule as people do, with no terminal and no clock.

mod countdown;
mod lines;
mod summary;

use std::io::{IsTerminal, Write, stderr, stdout};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use bevy_app::App;
use bevy_ecs::world::World;
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::{Game, Player, RoundSpec};
use rayon::prelude::*;

use super::json_line;
use crate::cli::SimArgs;
use crate::failure::{Failure, tell};
use crate::game::DEFAULT_BOT;
use countdown::Countdown;
use lines::{GameResult, Tracer};
use summary::Summary;

const LEAST_DEFAULT_LIMIT: u64 = 100_000;
/// Results wait in memory only until their batch is done. Batches grow until they take this long,
/// so that threads seldom wait for each other.
const BATCH_TIME: Duration = Duration::from_secs(2);
const LARGEST_BATCH: u64 = 4096;

pub(super) fn run(mut app: App, args: &SimArgs, out: &mut impl Write) -> Result<(), Failure> {
    let (filler, mut warnings) = (Player::Bot(DEFAULT_BOT.to_owned()), Vec::new());
    let request = args
        .round
        .request(&mut app, RoundSpec::default(), filler, &mut warnings)?;
    if request.humans() > 0 {
        return Err(Failure::Usage(
            "--humans does not go with sim, where only bots play".to_owned(),
        ));
    }
    let sim = Simulation::new(app.world(), args, request)?;
    if args.games > 1 && sim.prepared(0)?.seed == sim.prepared(1)?.seed {
        let (mode, games) = (&sim.request.mode, args.games);
        warnings.push(format!(
            "mode {mode} sets its own seed, so all {games} games are the same game"
        ));
    }
    warnings.into_iter().for_each(tell);
    let json = args.output.json || args.trace;
    // It would garble lines of JSON on the same terminal.
    let is_shown = stderr().is_terminal() && !(json && stdout().is_terminal());
    let countdown = is_shown.then(|| Mutex::new(Countdown::new(args.games, stderr())));
    let count = || {
        countdown
            .iter()
            .flat_map(Mutex::lock)
            .for_each(|mut it| it.count_one())
    };

    let mut summary = Summary::new();
    let mut report = |result: GameResult, out: &mut dyn Write| {
        summary.add(&result);
        if json {
            json_line(&mut &mut *out, &result)
        } else {
            Ok(())
        }
    };
    if args.trace || args.games == 1 || args.jobs == Some(1) {
        let mut flushed = Instant::now();
        for index in 0..args.games {
            let result = sim.play(index, args.trace.then_some(out as &mut dyn Write))?;
            report(result, out)?;
            count();
            if flushed.elapsed() > BATCH_TIME {
                flushed = Instant::now();
                out.flush()?;
            }
        }
    } else {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.unwrap_or(0).into());
        let pool = threads.build().map_err(Failure::new)?;
        let (mut next, mut batch) = (0, 2 * pool.current_num_threads() as u64);
        while next < args.games {
            let (began, end) = (Instant::now(), args.games.min(next.saturating_add(batch)));
            let play = |index| sim.play(index, None).inspect(|_| count());
            let results: Vec<_> = pool.install(|| (next..end).into_par_iter().map(play).collect());
            for result in results {
                report(result?, out)?;
            }
            out.flush()?;
            batch = if began.elapsed() < BATCH_TIME {
                LARGEST_BATCH.min(2 * batch)
            } else {
                batch
            };
            next = end;
        }
    }
    drop(countdown);
    if json {
        Ok(())
    } else {
        Ok(summary.print(out)?)
    }
}

struct Simulation<'a> {
    world: &'a World,
    args: &'a SimArgs,
    request: RoundSpec,
    max_moves: u64,
    /// Games that no thread is playing, kept because a restart is cheaper than a new one.
    idle: Mutex<Vec<Game>>,
}

impl<'a> Simulation<'a> {
    fn new(world: &'a World, args: &'a SimArgs, request: RoundSpec) -> Result<Self, Failure> {
        let mut sim = Self {
            world,
            args,
            request,
            max_moves: 0,
            idle: Mutex::default(),
        };
        let cells = sim.prepared(0)?.size.area() as u64;
        sim.max_moves = args
            .max_moves
            .unwrap_or(LEAST_DEFAULT_LIMIT.max(cells * cells));
        Ok(sim)
    }

    /// By how many seats the bots have moved on.
    fn rotation(&self, index: u64) -> usize {
        if self.args.rotate {
            (index % self.request.players.len() as u64) as usize
        } else {
            0
        }
    }

    fn request(&self, index: u64) -> RoundSpec {
        let mut request = self.request.clone();
        request.seed = request.seed.wrapping_add(index);
        request.players.rotate_right(self.rotation(index));
        request
    }

    fn prepared(&self, index: u64) -> Result<RoundSpec, Failure> {
        Ok(self
            .world
            .resource::<Registry>()
            .prepare(self.request(index), self.world.resource())?)
    }

    fn play(&self, index: u64, trace: Option<&mut dyn Write>) -> Result<GameResult, Failure> {
        let idle = || {
            self.idle
                .lock()
                .expect("no thread panics while it holds this")
        };
        let spare = idle().pop();
        let mut game = spare.unwrap_or_else(|| Game::beside(self.world));
        game.limit_moves(self.max_moves);
        game.keep_turns(self.args.record.is_some());
        game.start(self.request(index))?;
        match trace {
            None => game.play_out(),
            Some(mut out) => {
                let (mut tracer, start) = Tracer::begin(game.world());
                json_line(&mut out, &start)?;
                let mut goes_on = true;
                while goes_on {
                    goes_on = game.step();
                    json_line(&mut out, &tracer.tick(game.world()))?;
                }
            }
        }
        if let Some((folder, recording)) = self
            .args
            .record
            .as_ref()
            .and_then(|it| Some((it, game.recording()?)))
        {
            let name = format!("seed-{}.json", self.request.seed.wrapping_add(index));
            ecsnake_storage::write_replay(&folder.join(name), &recording)?;
        }
        let result = GameResult::of(&game, self.rotation(index));
        idle().push(game);
        Ok(result)
    }
}
