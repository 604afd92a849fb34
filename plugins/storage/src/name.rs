//! The player's name.

use std::{fmt, str::FromStr};

use ecsnake_core::host::printable;
use ecsnake_core::prelude::say;

/// A player's name: short, on one line, and free of control characters.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Name(String);

impl Name {
    /// The longest name, in characters.
    pub const MOST_CHARS: usize = 32;

    /// The login name, or `player` if there is none.
    pub(crate) fn of_user() -> Self {
        let login = whoami::username().unwrap_or_default();
        let short: String = login.chars().take(Self::MOST_CHARS).collect();
        short.parse().unwrap_or_default()
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("player".to_owned())
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = printable(text.trim());
        if name.contains(char::REPLACEMENT_CHARACTER) {
            Err(say!("not-utf8", encoding = "UTF-8"))
        } else if (1..=Self::MOST_CHARS).contains(&name.chars().count()) {
            Ok(Self(name))
        } else {
            Err(say!("name-length", most = Self::MOST_CHARS))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
