//! The command line. Its lists of modes, modifiers and bots come from the registry.

use std::{fmt::Write, path::PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Args, CommandFactory, Parser, Subcommand};
use ecsnake_core::host::{Kind, Registry};

use crate::commands::sim::SimArgs;
use crate::request::RoundArgs;

const EXAMPLES: &str = "\
Examples:
  ecsnake                                     Open the menu
  ecsnake play --wrap --with bonus            Start a round at once
  ecsnake play --mode versus --bot rival      Play against a bot
  ecsnake play --bot autopilot                Watch one; + and - change the speed
  ecsnake sim --size 10x10 --games 1000       Measure one, with no terminal";

const USAGE: &str = "ecsnake [OPTIONS]\n       ecsnake <COMMAND>";

/// The flags whose values are registered ids.
const ID_FLAGS: [(&str, Kind); 3] =
    [("mode", Kind::Mode), ("with", Kind::Modifier), ("bot", Kind::Bot)];

/// Snake for the terminal. With no command and no round flags, it opens the menu.
#[derive(Parser)]
#[command(name = "ecsnake", override_usage = USAGE, version, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

impl Cli {
    /// `--ascii` means the same before a command as after it. A round's flags belong after.
    pub fn settled(mut self) -> Result<Self, &'static str> {
        match &mut self.command {
            Some(_) if self.play.round != RoundArgs::default() => {
                return Err("a round's flags go after the command, as in: ecsnake play --wrap");
            }
            Some(Command::Play(PlayArgs { ascii, .. }) | Command::Replay { ascii, .. }) => {
                *ascii |= self.play.ascii;
            }
            _ => {}
        }
        Ok(self)
    }
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Start a round with no menu first
    Play(PlayArgs),
    /// Play bots with no terminal and no clock
    Sim(SimArgs),
    /// Watch a replay, or check it
    Replay {
        /// The replay
        file: PathBuf,
        /// Play it through with no terminal, and fail if the result differs
        #[arg(long)]
        verify: bool,
        /// Draw with ASCII characters only
        #[arg(long)]
        ascii: bool,
    },
    /// Print the score tables
    Scores(Output),
    /// Work with level files
    #[command(subcommand)]
    Level(LevelCommand),
    /// Print the ids of all modes, modifiers, bots, levels and themes
    List(Output),
    /// Check the settings file, and print every setting in force
    Settings {
        /// Another file to read in place of your own
        file: Option<PathBuf>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man {
        /// Write it into this folder instead, with a page for each command
        #[arg(long, value_name = "DIR")]
        into: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub(crate) enum LevelCommand {
    /// Describe a level, or say what is wrong and on which line
    Check {
        /// A file, or the name of a level
        file: PathBuf,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    #[command(flatten)]
    pub round: RoundArgs,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Output {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// The command line, with what the plugins offer listed in its help.
pub(crate) fn command(registry: &Registry) -> clap::Command {
    let mut offers = String::new();
    let ids = ID_FLAGS.iter().flat_map(|&(_, kind)| registry.entries(kind));
    let width = ids.map(|entry| entry.id.len()).max().unwrap_or(0);
    for (flag, kind) in ID_FLAGS {
        let _ = writeln!(offers, "Values of --{flag}:");
        for entry in registry.entries(kind) {
            let _ = writeln!(offers, "  {:width$}  {}", entry.id, entry.help);
            for option in registry.options_of(kind, &entry.id) {
                let _ = writeln!(
                    offers,
                    "  {:width$}  --option {}=...  {}",
                    "",
                    option.name(),
                    option.help()
                );
            }
        }
        offers.push('\n');
    }
    let help = offers + EXAMPLES;
    with_round_flags(Cli::command(), |command| command.after_help(&help))
}

/// The same, with the ids as possible values, so that shells can complete them.
pub(crate) fn command_for_completion(registry: &Registry) -> clap::Command {
    let complete = |arg: Arg| match ID_FLAGS.iter().find(|(flag, _)| arg.get_long() == Some(flag)) {
        Some(&(_, kind)) => {
            let values = registry
                .entries(kind)
                .map(|entry| PossibleValue::new(entry.id.clone()).help(entry.help.clone()));
            arg.value_parser(PossibleValuesParser::new(values))
        }
        None => arg,
    };
    with_round_flags(Cli::command(), |command| command.mut_args(complete))
}

/// Changes each command that takes a round's flags.
fn with_round_flags(
    root: clap::Command,
    change: impl Fn(clap::Command) -> clap::Command,
) -> clap::Command {
    change(root).mut_subcommands(|command| match command.get_name() {
        "play" | "sim" => change(command),
        _ => command,
    })
}
