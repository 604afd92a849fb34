//! One module a command.

mod level;
mod list;
mod manual;
mod play;
mod replay;
mod scores;
mod settings;
pub(crate) mod sim;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::FromArgMatches;
use ecsnake_storage::Store;
use serde::Serialize;

use crate::cli::{self, Cli, Command, LevelCommand};
use crate::failure::Failure;
use crate::game::Game;
use crate::request::RoundArgs;

pub(crate) fn run(game: &Game) -> Result<ExitCode, Failure> {
    let app = game.app()?;
    let matches =
        cli::command(app.world().resource()).try_get_matches().map_err(Failure::Arguments)?;
    let cli = Cli::from_arg_matches(&matches).map_err(Failure::Arguments)?;
    let cli = cli.settled().map_err(|cause| Failure::Usage(cause.to_owned()))?;
    let out = &mut io::BufWriter::new(io::stdout());
    match cli.command {
        None if cli.play.round == RoundArgs::default() => return play::menu(app, cli.play.ascii),
        None => return play::round(app, &cli.play),
        Some(Command::Play(args)) => return play::round(app, &args),
        Some(Command::Replay { file, verify: false, ascii }) => {
            return replay::watch(app, &file, ascii);
        }
        Some(Command::Replay { file, .. }) => replay::verify(app, &file, out),
        Some(Command::Sim(args)) => sim::run(game, app, &args, out),
        Some(Command::Scores(output)) => scores::print(output, out),
        Some(Command::Level(LevelCommand::Check { file, output })) => {
            level::check(app, &file, output, out)
        }
        Some(Command::List(output)) => list::print(app, output, out),
        Some(Command::Settings { file }) => settings::print(file.as_deref(), out),
        Some(Command::Completions { shell }) => manual::completions(&app, shell, out),
        Some(Command::Man { into }) => manual::man(&app, into.as_deref(), out),
    }?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn store() -> Result<Store, Failure> {
    Store::for_user().ok_or_else(|| {
        Failure::new("there is no home folder for scores and settings: set HOME or ECSNAKE_HOME")
    })
}

fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
