//! `ecsnake sim`: bots play the same `Tick` schedule as people do, with no terminal and no clock.

mod lines;
mod summary;

use std::cell::RefCell;
use std::time::{Duration, Instant};
use std::{io::Write, path::PathBuf};

use bevy_app::App;
use clap::{Args, value_parser};
use ecsnake_core::host::{Headless, Purpose, Recording, Registry, start_round};
use ecsnake_core::prelude::{Player, RoundSpec};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::json_line;
use crate::cli::Output;
use crate::failure::{Failure, tell};
use crate::game::{self, DEFAULT_BOT, Game};
use crate::request::RoundArgs;
use lines::GameResult;
use summary::Summary;

const LEAST_DEFAULT_LIMIT: u64 = 100_000;
/// Results wait in memory only until their batch is done. Batches grow until they take this long,
/// so that threads seldom wait for each other.
const BATCH_TIME: Duration = Duration::from_secs(2);
const LARGEST_BATCH: u64 = 4096;

#[derive(Args)]
pub(crate) struct SimArgs {
    /// How many games to play. Game i, from 0, uses seed S+i
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// End a game as a timeout after this many moves [default: the board's cells squared, and at least 100000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    max_moves: Option<u64>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[command(flatten)]
    output: Output,
    /// Print JSON with a start line and a line for each tick, on one thread
    #[arg(long)]
    trace: bool,
    /// Write each game's replay into this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    #[command(flatten)]
    round: RoundArgs,
}

pub(super) fn run(
    game: &Game,
    mut app: App,
    args: &SimArgs,
    out: &mut impl Write,
) -> Result<(), Failure> {
    game::start(&mut app);
    let (filler, mut warnings) = (Player::Bot(DEFAULT_BOT.to_owned()), Vec::new());
    let request = args.round.request(&app, RoundSpec::default(), filler, &mut warnings)?;
    if request.humans() > 0 {
        return Err(Failure::Usage(
            "--humans does not go with sim, where only bots play".to_owned(),
        ));
    }
    let sim = Simulation { args, request };
    if args.games > 1 && sim.spec(&app, 0)? == sim.spec(&app, 1)? {
        let (mode, games) = (&sim.request.mode, args.games);
        warnings
            .push(format!("mode {mode} sets its own seed, so all {games} games are the same game"));
    }
    warnings.into_iter().for_each(tell);
    let json = args.output.json || args.trace;
    // indicatif draws only on a terminal, where it would still garble lines of JSON.
    let garbles = json && std::io::IsTerminal::is_terminal(&std::io::stdout());
    let progress = if garbles { ProgressBar::hidden() } else { ProgressBar::new(args.games) };
    progress.set_style(
        ProgressStyle::with_template("{bar:40} {pos}/{len} games, {eta} left")
            .map_err(Failure::new)?,
    );

    let mut summary = Summary::new();
    let mut report = |result: GameResult, out: &mut dyn Write| {
        summary.add(&result);
        if json { json_line(&mut &mut *out, &result) } else { Ok(()) }
    };
    if args.trace || args.games == 1 {
        for index in 0..args.games {
            let result = sim.play(&mut app, index, args.trace.then_some(out as &mut dyn Write))?;
            report(result, out)?;
            progress.inc(1);
        }
    } else {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.unwrap_or(0).into());
        let pool = threads.build().map_err(Failure::new)?;
        let (mut next, mut batch) = (0, 2 * pool.current_num_threads() as u64);
        while next < args.games {
            let (began, end) = (Instant::now(), args.games.min(next.saturating_add(batch)));
            let play = |index| {
                with_own_app(game, |app| sim.play(app, index, None)).inspect(|_| progress.inc(1))
            };
            let results: Vec<_> = pool.install(|| (next..end).into_par_iter().map(play).collect());
            for result in results {
                report(result?, out)?;
            }
            out.flush()?;
            batch = if began.elapsed() < BATCH_TIME { LARGEST_BATCH.min(2 * batch) } else { batch };
            next = end;
        }
    }
    progress.finish_and_clear();
    if json { Ok(()) } else { Ok(summary.print(out)?) }
}

/// An `App` cannot move between threads, so each builds its own and keeps it for all its games.
fn with_own_app<T>(
    game: &Game,
    play: impl FnOnce(&mut App) -> Result<T, Failure>,
) -> Result<T, Failure> {
    thread_local!(static APP: RefCell<Option<App>> = const { RefCell::new(None) });
    let mut app = match APP.take() {
        Some(app) => app,
        None => game.app().map(|mut app| {
            game::start(&mut app);
            app
        })?,
    };
    let result = play(&mut app);
    APP.set(Some(app));
    result
}

struct Simulation<'a> {
    args: &'a SimArgs,
    request: RoundSpec,
}

impl Simulation<'_> {
    fn seed(&self, index: u64) -> u64 {
        self.request.seed.wrapping_add(index)
    }

    fn spec(&self, app: &App, index: u64) -> Result<RoundSpec, Failure> {
        let (world, mut request) = (app.world(), self.request.clone());
        request.seed = self.seed(index);
        Ok(world.resource::<Registry>().prepare(request, world.resource())?)
    }

    fn play(
        &self,
        app: &mut App,
        index: u64,
        mut trace: Option<&mut dyn Write>,
    ) -> Result<GameResult, Failure> {
        let (spec, seed) = (self.spec(app, index)?, self.seed(index));
        let world = app.world_mut();
        let cells = spec.size.area() as u64;
        let max_moves = self.args.max_moves.unwrap_or(LEAST_DEFAULT_LIMIT.max(cells * cells));
        start_round(
            world,
            spec,
            Purpose::Simulation { max_moves, record: self.args.record.is_some() },
        )?;

        Headless::scope(world, |driver| match &mut trace {
            None => {
                while driver.tick() {}
                Ok(())
            }
            Some(out) => {
                json_line(out, &lines::Start::of(driver.world()))?;
                loop {
                    let goes_on = driver.tick();
                    json_line(out, &lines::Tick::of(driver.world()))?;
                    if !goes_on {
                        return Ok::<_, Failure>(());
                    }
                }
            }
        })?;
        if let (Some(folder), Some(recording)) = (&self.args.record, Recording::capture(world)) {
            ecsnake_storage::write_replay(&folder.join(format!("seed-{seed}.json")), &recording)?;
        }
        Ok(GameResult::of(world))
    }
}
