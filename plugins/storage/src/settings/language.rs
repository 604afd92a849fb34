//! The choice of a language.

use std::{fmt, str::FromStr};

use ecsnake_core::prelude::say;
use unic_langid::LanguageIdentifier;

/// Which language the screens speak.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum LanguageChoice {
    /// That of the system's locale.
    System,
    /// This one, or the nearest that there is.
    Tag(LanguageIdentifier),
}

impl FromStr for LanguageChoice {
    type Err = String;

    /// Also takes a locale's name, such as `zh_CN.UTF-8`.
    fn from_str(text: &str) -> Result<Self, String> {
        let tag = text.trim().split(['.', '@']).next().unwrap_or_default();
        if tag.eq_ignore_ascii_case("auto") {
            return Ok(Self::System);
        }
        tag.parse().map(Self::Tag).map_err(|_| say!("bad-language"))
    }
}

impl fmt::Display for LanguageChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::System => f.write_str("auto"),
            Self::Tag(tag) => tag.fmt(f),
        }
    }
}
