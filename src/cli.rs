//! The commands and their flags.

#[cfg(feature = "server")]
pub(crate) mod serve;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use ecsnake_storage::LanguageChoice;

use crate::request::RoundRequest;

const USAGE: &str = "ecsnake [OPTIONS]\n       ecsnake <COMMAND>";

/// Snake for the terminal. With no command and no round flags, it opens the menu.
#[derive(Parser)]
#[command(name = "ecsnake", override_usage = USAGE, version, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Start a round with no menu first
    Play(PlayArgs),
    /// Play bots with no terminal and no clock
    Sim(SimArgs),
    /// Watch a replay, check it, or print one of its turns
    Replay(ReplayArgs),
    /// Let friends play here together, by a link or with ssh
    #[cfg(feature = "server")]
    Serve(serve::ServeArgs),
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
    Words {
        /// Write them to TAG.ftl in the config folder, where the game looks for that language
        tag: Option<LanguageChoice>,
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
        /// Overwrite pages that are there already
        #[arg(long, requires = "into")]
        force: bool,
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

// The ids keep clear of the names that plugins give their commands' arguments.
#[derive(Args)]
pub(crate) struct LookArgs {
    /// Draw with ASCII characters only, in English
    #[arg(long = "ascii", id = "ascii flag")]
    pub ascii: bool,
    /// The language of the screens, such as en or zh-CN [default: your setting, or the system's]
    #[arg(long = "lang", id = "lang flag", value_name = "TAG")]
    pub lang: Option<LanguageChoice>,
}

impl LookArgs {
    /// These flags, and for any that is not given, the one that came before the command.
    pub fn or(&self, earlier: &Self) -> Self {
        Self {
            ascii: self.ascii || earlier.ascii,
            lang: self.lang.clone().or_else(|| earlier.lang.clone()),
        }
    }
}

#[derive(Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub round: RoundRequest,
}

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// The replay
    pub file: PathBuf,
    /// Play it through with no terminal, and fail if the result differs
    #[arg(long)]
    pub verify: bool,
    /// Play the same round yourself, against its ghost
    #[arg(long, conflicts_with = "verify")]
    pub race: bool,
    /// Print one turn as the /move request that a Battlesnake server gets
    #[arg(long, conflicts_with_all = ["verify", "race"])]
    pub json: bool,
    /// The turn to open at, or to print, from 0 [default: the start, or with --json the seat's last]
    #[arg(long, value_name = "N", conflicts_with_all = ["verify", "race"])]
    pub turn: Option<u64>,
    /// Whose request to print: a seat, from 0, or a bot's name [default: 0]
    #[arg(long, value_name = "S", requires = "json")]
    pub seat: Option<String>,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Args)]
pub(crate) struct SimArgs {
    /// How many games to play. Game i, from 0, uses seed S+i [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub games: Option<u64>,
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
    /// Overwrite replays that are there already
    #[arg(long, requires = "record")]
    pub force: bool,
    /// Move the bots on by one seat for each seed
    #[arg(long)]
    pub rotate: bool,
    /// Play on from a Battlesnake /move request, or from a turn of a replay
    #[arg(long, value_name = "FILE", conflicts_with = "rotate")]
    pub from: Option<PathBuf>,
    /// The replay's turn to play on from, from 0
    #[arg(long, value_name = "N", requires = "from")]
    pub turn: Option<u64>,
    #[command(flatten)]
    pub round: RoundRequest,
}

#[derive(Args, Clone, Copy)]
pub(crate) struct Output {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}
