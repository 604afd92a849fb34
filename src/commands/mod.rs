//! One module a command.

mod level;
mod list;
mod manual;
mod play;
mod replay;
mod scores;
mod settings;
mod sim;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use bevy_app::App;
use clap::FromArgMatches;
use ecsnake_core::host::printable;
use ecsnake_storage::Store;
use ecsnake_ui::{Job, screen_api::Go};
use serde::Serialize;

use crate::cli::{self, Cli, Command, LevelCommand, LookArgs};
use crate::failure::Failure;
use crate::request::RoundRequest;
use crate::{game, plugin_commands};

pub(crate) fn run(mut app: App) -> Result<ExitCode, Failure> {
    let matches = cli::command(app.world())
        .try_get_matches()
        .map_err(Failure::Arguments)?;
    let out = &mut io::BufWriter::new(io::stdout());
    match plugin_commands::chosen(&matches, app.world().resource()) {
        Some((Job::Open(open), arguments)) => {
            let look = LookArgs::from_arg_matches(&matches).map_err(Failure::Arguments)?;
            return play::menu(app, &look, |world| open(world, &arguments));
        }
        Some((Job::Print(print), arguments)) => {
            game::start(&mut app);
            let text = print(app.world_mut(), &arguments).map_err(Failure::new)?;
            text.lines()
                .try_for_each(|line| writeln!(out, "{}", printable(line)))?;
            return Ok(out.flush().map(|()| ExitCode::SUCCESS)?);
        }
        None => {}
    }
    let cli = Cli::from_arg_matches(&matches).map_err(Failure::Arguments)?;
    let cli = cli
        .settled()
        .map_err(|cause| Failure::Usage(cause.to_owned()))?;
    match cli.command {
        None if cli.play.round == RoundRequest::default() => {
            return play::menu(app, &cli.play.look, |_| Ok(Go::Stay));
        }
        None => return play::round(app, &cli.play),
        Some(Command::Play(args)) => return play::round(app, &args),
        Some(Command::Replay {
            file,
            verify: false,
            race,
            look,
        }) => {
            return replay::watch(app, &file, race, &look);
        }
        Some(Command::Replay { file, .. }) => replay::verify(&app, &file, out),
        Some(Command::Sim(args)) => sim::run(app, &args, out),
        Some(Command::Scores(output)) => scores::print(output, out),
        Some(Command::Level(LevelCommand::Check { file, output })) => {
            level::check(&app, &file, output, out)
        }
        Some(Command::List(output)) => list::print(app, output, out),
        Some(Command::Settings { file }) => settings::print(file.as_deref(), out),
        Some(Command::Words) => words::print(app.world().resource(), out),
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
