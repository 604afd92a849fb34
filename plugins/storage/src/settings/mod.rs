//! The player's preferences, in a TOML file that people edit too.

mod read;
mod write;

use std::{fmt, str::FromStr};

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Bindings, printable};
use ecsnake_core::prelude::{Difficulty, RoundSpec, Size};

pub use read::read_settings;

const VERSION: i64 = 1;
const MOST_BYTES: u64 = 1 << 20;

/// The player's preferences.
#[derive(Resource, Clone, PartialEq, Debug)]
pub struct Settings {
    /// The name on new scores.
    pub name: Name,
    /// The difficulty of a new round.
    pub difficulty: Difficulty,
    /// The board of a new round.
    pub board: Size,
    /// The colours.
    pub theme: Theme,
    /// Whether to draw with ASCII alone.
    pub ascii: bool,
    /// Whether the title and the farewell move.
    pub animations: bool,
    /// Whether meals and deaths ring the terminal's bell.
    pub bell: bool,
    /// Which key does what.
    pub keys: Bindings,
}

impl Settings {
    /// A classic round on the player's usual board and difficulty.
    pub fn usual_round(&self) -> RoundSpec {
        let mut spec = RoundSpec::default();
        (spec.size, spec.difficulty) = (self.board, self.difficulty);
        spec
    }
}

impl Default for Settings {
    fn default() -> Self {
        let login = whoami::username().ok().and_then(|login| {
            login.chars().take(Name::MOST_CHARS).collect::<String>().parse().ok()
        });
        Self {
            name: login.unwrap_or_else(|| Name("player".to_owned())),
            difficulty: Difficulty::default(),
            board: Size::default(),
            theme: Theme::default(),
            ascii: false,
            animations: true,
            bell: false,
            keys: Bindings::default(),
        }
    }
}

/// The top-level keys of the file.
#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
enum Field {
    Version,
    Name,
    Difficulty,
    Board,
    Theme,
    Ascii,
    Animations,
    Bell,
    Keys,
}

/// A set of colours.
#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Debug,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Theme {
    /// The terminal's own sixteen colours.
    #[default]
    Classic,
    /// Bright colours for a dark background.
    Neon,
    /// Warm colours for a dark background.
    Ember,
    /// Dark colours for a light background.
    Paper,
    /// Blue and orange, which colour-blind players can tell apart.
    Colorblind,
}

impl Theme {
    /// One line about it.
    pub fn help(self) -> &'static str {
        match self {
            Self::Classic => "For dark and light backgrounds",
            Self::Neon => "Bright, for dark backgrounds",
            Self::Ember => "Warm, for dark backgrounds",
            Self::Paper => "For light backgrounds",
            Self::Colorblind => "Blue and orange, safe for colour-blind players",
        }
    }
}

/// A player's name: short, on one line, and free of control characters.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Name(String);

impl Name {
    /// The longest name, in characters.
    pub const MOST_CHARS: usize = 32;

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = printable(text.trim());
        if name.contains(char::REPLACEMENT_CHARACTER) {
            Err("it is not UTF-8, so save the file in that encoding".to_owned())
        } else if (1..=Self::MOST_CHARS).contains(&name.chars().count()) {
            Ok(Self(name))
        } else {
            Err(format!("a name has 1 to {} characters", Self::MOST_CHARS))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
