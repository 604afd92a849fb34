//! The player's preferences, in a TOML file that people edit too.

mod file;
mod keys;
mod language;
mod look;
mod problems;
mod read;
#[cfg(test)]
mod tests;
mod write;

use bevy_ecs::prelude::*;
use ecsnake_core::host::Bindings;
use ecsnake_core::prelude::{Difficulty, RoundSpec, Size};

use crate::name::Name;

pub use language::LanguageChoice;
pub use look::SnakeLook;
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
    /// Whether a new round keeps its starting speed.
    pub steady: bool,
    /// The board of a new round.
    pub board: Size,
    /// The id of the theme, in lower case.
    pub theme: String,
    /// How snakes are drawn.
    pub look: SnakeLook,
    /// The id of a lone snake's pattern, in lower case.
    pub pattern: String,
    /// The language of the screens.
    pub language: LanguageChoice,
    /// Whether to draw with ASCII alone.
    pub ascii: bool,
    /// Whether anything moves but the round itself.
    pub animations: bool,
    /// Whether meals and deaths ring the terminal's bell.
    pub bell: bool,
    /// Which key does what.
    pub keys: Bindings,
}

impl Settings {
    /// The [`pattern`](Self::pattern) that leaves the snake in its theme's colours.
    pub const NO_PATTERN: &str = "plain";

    /// A classic round on the player's usual board, at their usual speed.
    pub fn usual_round(&self) -> RoundSpec {
        let mut spec = RoundSpec::default();
        spec.size = self.board;
        spec.set_speed(self.difficulty, self.steady);
        spec
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: Name::default(),
            difficulty: Difficulty::default(),
            steady: false,
            board: Size::default(),
            theme: "meadow".to_owned(),
            look: SnakeLook::default(),
            pattern: Self::NO_PATTERN.to_owned(),
            language: LanguageChoice::System,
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
    Steady,
    Board,
    Theme,
    Look,
    Pattern,
    Language,
    Ascii,
    Animations,
    Bell,
    Keys,
    Actions,
}
