//! The command line. Its lists of modes, modifiers and bots come from the registry.

use std::{fmt::Write, path::PathBuf};

use bevy_ecs::world::World;
use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Args, CommandFactory, Parser, Subcommand, value_parser};
use ecsnake_core::host::{Kind, Registry};
use ecsnake_storage::LanguageChoice;

use crate::plugin_commands;
use crate::request::RoundRequest;

const EXAMPLES: &str = "\
Examples:
  ecsnake                                     Open the menu
  ecsnake play --wrap --with bonus            Start a round at once
  ecsnake play --mode versus --bot rival      Play against a bot
  ecsnake play --bot autopilot                Watch one; + and - change the speed
  ecsnake sim --size 10x10 --games 1000       Measure one, with no terminal";

const USAGE: &str = "ecsnake [OPTIONS]\n       ecsnake <COMMAND>";

/// The flags whose values are registered ids.
const ID_FLAGS: [(&str, Kind); 3] = [
    ("mode", Kind::Mode),
    ("with", Kind::Modifier),
    ("bot", Kind::Bot),
];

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
    /// `--ascii` and `--lang` mean the same before a command as after. A round's flags belong after.
    pub fn settled(mut self) -> Result<Self, &'static str> {
        match &mut self.command {
            Some(_) if self.play.round != RoundRequest::default() => {
                return Err("a round's flags go after the command, as in: ecsnake play --wrap");
            }
            Some(Command::Play(PlayArgs { look, .. }) | Command::Replay { look, .. }) => {
                look.ascii |= self.play.look.ascii;
                look.lang = look.lang.take().or(self.play.look.lang.take());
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
        /// Play the same round yourself, against its ghost
        #[arg(long, conflicts_with = "verify")]
        race: bool,
        #[command(flatten)]
        look: LookArgs,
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
    /// Print every message in English, as the start of a translation
    Words,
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
pub(crate) struct LookArgs {
    /// Draw with ASCII characters only, in English
    #[arg(long)]
    pub ascii: bool,
    /// The language of the screens, such as en or zh-CN [default: your setting, or the system's]
    #[arg(long, value_name = "TAG")]
    pub lang: Option<LanguageChoice>,
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub round: RoundRequest,
}

#[derive(Args)]
pub(crate) struct SimArgs {
    /// How many games to play. Game i, from 0, uses seed S+i
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub games: u64,
    /// End a game as a timeout after this many moves [default: the board's cells squared, and at least 100000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub max_moves: Option<u64>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    #[command(flatten)]
    pub output: Output,
    /// Print JSON with a start line and a line for each tick, on one thread
    #[arg(long)]
    pub trace: bool,
    /// Write each game's replay into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
    /// Move the bots on by one seat for each game
    #[arg(long)]
    pub rotate: bool,
    #[command(flatten)]
    pub round: RoundRequest,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Output {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

/// The command line, with what the plugins offer listed in its help.
pub(crate) fn command(world: &World) -> clap::Command {
    let registry = world.resource::<Registry>();
    let mut offers = String::new();
    let ids = ID_FLAGS
        .iter()
        .flat_map(|&(_, kind)| registry.entries(kind));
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
        for scheme in registry.schemes().filter(|_| kind == Kind::Bot) {
            let _ = writeln!(
                offers,
                "  {:width$}  {}",
                format!("{}://...", scheme.id),
                scheme.help
            );
        }
        offers.push('\n');
    }
    let help = offers + EXAMPLES;
    with_round_flags(
        plugin_commands::add_commands(Cli::command(), world.resource()),
        |command| command.after_help(&help),
    )
}

/// The same, with the ids as possible values, so that shells can complete them.
pub(crate) fn command_for_completion(world: &World) -> clap::Command {
    let registry = world.resource::<Registry>();
    let complete = |arg: Arg| match ID_FLAGS
        .iter()
        .find(|(flag, _)| arg.get_long() == Some(flag))
    {
        Some(&(_, kind)) => {
            let values = registry
                .entries(kind)
                .map(|entry| PossibleValue::new(entry.id.clone()).help(entry.help.clone()));
            arg.value_parser(PossibleValuesParser::new(values))
        }
        None => arg,
    };
    with_round_flags(
        plugin_commands::add_commands(Cli::command(), world.resource()),
        |command| command.mut_args(complete),
    )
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
