//! A guest's name.

use std::fmt;
use std::str::FromStr;

use ecsnake_storage::Name;
use ecsnake_terminal::width;

use crate::refusal::Refusal;

/// Letters, digits, `-`, `_` and `.`, so that it is plain to see wherever it is shown.
/// Two names that differ only in letter case are equal.
#[derive(Clone, Debug)]
pub struct GuestName(Name);

impl GuestName {
    pub(crate) fn for_scores(&self) -> Name {
        self.0.clone()
    }

    fn folded(&self) -> impl Iterator<Item = char> {
        self.0.as_str().chars().flat_map(char::to_lowercase)
    }
}

impl FromStr for GuestName {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if !text.chars().all(is_allowed) {
            return Err(Refusal::BadName);
        }
        text.parse().map(Self).map_err(|_| Refusal::BadName)
    }
}

fn is_allowed(character: char) -> bool {
    // Unicode counts some fillers and marks as letters.
    let is_visible = width(&character.to_string()) > 0;
    (character.is_alphanumeric() && is_visible) || matches!(character, '-' | '_' | '.')
}

impl PartialEq for GuestName {
    fn eq(&self, other: &Self) -> bool {
        self.folded().eq(other.folded())
    }
}

impl fmt::Display for GuestName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_plain_and_visible() {
        for good in ["mei", "Anne-Marie_2", "a.b", "小明", "José"] {
            assert_eq!(good.parse::<GuestName>().unwrap().to_string(), good);
        }

        let long = "a".repeat(33);
        for bad in [
            "",
            " ",
            "a b",
            "a/b",
            "a\n",
            "\x1b[2J",
            "mei\u{200b}",
            "mei\u{3164}",
            &long,
        ] {
            assert!(bad.parse::<GuestName>().is_err(), "{bad:?}");
        }
    }

    #[test]
    fn letter_case_makes_no_other_name() {
        let name = |text: &str| text.parse::<GuestName>().unwrap();
        assert_eq!(name("Mei"), name("mEI"));
        assert_ne!(name("mei"), name("mei2"));
    }
}
