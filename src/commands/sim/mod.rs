//! `ecsnake sim`: bots play the same `Tick` schedule as people do, with no terminal and no clock.

mod from_request;
mod plan;
mod play_on;
mod replays;
mod result;
mod summary;
mod trace;
mod workers;

use std::io::{IsTerminal, Write, stdout};
use std::process::ExitCode;

use bevy_app::App;
use ecsnake_core::prelude::Game;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::json_line;
use crate::cli::SimArgs;
use crate::failure::Failure;
use plan::{FinishedGame, Plan};
use replays::ReplayFolder;
use summary::Summary;
use trace::Tracer;
use workers::{News, Workers};

pub(super) fn run(mut app: App, args: &SimArgs, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let plan = Plan::new(&mut app, args)?;
    let mut report = Report::new(&plan, args, out)?;

    let status = if args.trace {
        trace_games(&app, &plan, &mut report)
    } else {
        play_games(&app, &plan, args.jobs, &mut report)
    };
    // The games that were finished count, even if a signal or a failure ended the run.
    let printed = report.finish();
    let status = status?;
    printed?;
    Ok(status)
}

fn play_games(
    app: &App,
    plan: &Plan,
    jobs: Option<u16>,
    report: &mut Report<impl Write>,
) -> Result<ExitCode, Failure> {
    let mut workers = Workers::start(app.world(), plan, jobs)?;
    loop {
        match workers.wait() {
            News::Finished(game) => report.add((*game)?)?,
            News::Nothing => report.out.flush()?,
            News::AllDone => return Ok(ExitCode::SUCCESS),
            News::Signal(number) => return Ok(ExitCode::from(128 + number)),
        }
    }
}

fn trace_games(
    app: &App,
    plan: &Plan,
    report: &mut Report<impl Write>,
) -> Result<ExitCode, Failure> {
    let mut game = Game::beside(app.world());
    for index in 0..plan.games {
        plan.start(&mut game, index)?;
        let (mut tracer, start) = Tracer::begin(&game);
        json_line(report.out, &start)?;

        while game.round().outcome().is_none() {
            game.step();
            json_line(report.out, &tracer.tick(&game))?;
        }
        report.add(plan.finish(&game, index))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Where finished games go.
struct Report<'a, W> {
    out: &'a mut W,
    /// `None` if each result is a line of JSON instead.
    summary: Option<Summary>,
    replays: Option<ReplayFolder>,
    progress: ProgressBar,
}

impl<'a, W: Write> Report<'a, W> {
    fn new(plan: &Plan, args: &SimArgs, out: &'a mut W) -> Result<Self, Failure> {
        let replays = match &args.record {
            Some(folder) => Some(ReplayFolder::open(folder, plan, args.force)?),
            None => None,
        };
        let is_json = args.output.json || args.trace;
        // It would garble lines of JSON on the same terminal.
        let progress = if is_json && stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            progress_line(plan.games)
        };
        Ok(Self {
            out,
            summary: (!is_json).then(Summary::new),
            replays,
            progress,
        })
    }

    fn add(&mut self, game: FinishedGame) -> Result<(), Failure> {
        self.progress.inc(1);
        match &mut self.summary {
            Some(summary) => summary.add(&game),
            None => json_line(self.out, &game.result)?,
        }
        if let (Some(replays), Some(recording)) = (&self.replays, &game.recording) {
            replays.write(game.seed, recording)?;
        }
        Ok(())
    }

    fn finish(self) -> Result<(), Failure> {
        self.progress.finish_and_clear();
        if let Some(summary) = self.summary {
            summary.print(self.out)?;
        }
        Ok(self.out.flush()?)
    }
}

fn progress_line(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{pos}/{len} games, {eta} left")
        .expect("the template is valid");
    ProgressBar::new(games)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}
