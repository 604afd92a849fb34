//! One module a command.

mod level;
mod list;
mod manual;
mod play;
mod position;
mod replay;
mod scores;
#[cfg(feature = "server")]
mod serve;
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

use crate::cli::{Cli, Command, LevelCommand, PlayArgs};
use crate::failure::Failure;
use crate::plugin_commands::{self, ChosenCommand};
use crate::request::RoundRequest;
use crate::{game, help, levels};

pub(crate) fn run(mut app: App) -> Result<ExitCode, Failure> {
    levels::use_folder_of(Store::for_user().as_ref(), &mut app);

    let matches = help::command(app.world())
        .try_get_matches()
        .map_err(Failure::Arguments)?;

    let mut out = io::BufWriter::new(io::stdout());
    let status = match plugin_commands::chosen(&matches, app.world().resource()) {
        Some(command) => run_plugin_command(app, command, &mut out)?,
        None => {
            let cli = Cli::from_arg_matches(&matches).map_err(Failure::Arguments)?;
            run_own_command(app, cli, &mut out)?
        }
    };
    out.flush()?;
    Ok(status)
}

fn run_plugin_command(
    mut app: App,
    command: ChosenCommand,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    match command.job {
        Job::Open(open) => play::menu(app, &command.look, |world| open(world, &command.arguments)),
        Job::Print(print) => {
            game::start(&mut app);
            let text = print(app.world_mut(), &command.arguments).map_err(Failure::new)?;
            for line in text.lines() {
                writeln!(out, "{}", printable(line))?;
            }
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn run_own_command(app: App, cli: Cli, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let has_round_flags = cli.play.round != RoundRequest::default();
    let command = match cli.command {
        None if has_round_flags => return play::round(app, &cli.play),
        None => return play::menu(app, &cli.play.look, |_| Ok(Go::Stay)),
        Some(_) if has_round_flags => {
            return Err(Failure::usage(
                "a round's flags go after the command, as in: ecsnake play --wrap",
            ));
        }
        Some(command) => command,
    };

    match command {
        Command::Play(PlayArgs { look, round }) => {
            let look = look.or(&cli.play.look);
            return play::round(app, &PlayArgs { look, round });
        }
        Command::Sim(args) => return sim::run(app, &args, out),
        Command::Replay(args) if args.json => position::print(&app, &args, out)?,
        Command::Replay(args) if args.verify => replay::verify(&app, &args.file, out)?,
        Command::Replay(args) => {
            let look = args.look.or(&cli.play.look);
            return replay::watch(app, &args, &look);
        }
        #[cfg(feature = "server")]
        Command::Serve(args) => serve::run(&app, &args, out)?,
        Command::Scores(output) => scores::print(output, out)?,
        Command::Level(LevelCommand::Check { file, output }) => {
            level::check(&app, &file, output, out)?;
        }
        Command::List(output) => list::print(app, output, out)?,
        Command::Settings { file } => settings::print(app, file.as_deref(), out)?,
        Command::Words { tag: None } => words::print(&app, out)?,
        Command::Words { tag: Some(tag) } => words::start_translation(&app, &tag, out)?,
        Command::Completions { shell } => manual::completions(&app, shell, out)?,
        Command::Man { into, force } => match into {
            Some(folder) => manual::write_man_pages(&app, &folder, force)?,
            None => manual::print_man_page(&app, out)?,
        },
    }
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
