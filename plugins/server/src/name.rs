//! A guest's name.

use std::fmt;
use std::str::FromStr;

use ecsnake_core::host::is_invisible;
use ecsnake_core::prelude::without_invisible;
use ecsnake_storage::Name;
use ecsnake_terminal::width;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// For one whose user name has nothing to make a name of.
const NAMELESS: &str = "guest";

/// Letters of any script, digits, `-`, `_` and `.`, so that it is plain to see wherever it is shown.
/// Two names that differ only in letter case, or in how Unicode spells them, are equal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GuestName(Name);

/// A text that is not a [`GuestName`].
#[derive(Debug, thiserror::Error)]
#[error("a name is 1 to 32 letters, digits, dots, dashes or underscores")]
pub struct BadName;

impl GuestName {
    /// The name that is nearest to any user name: `corp\ann` is `ann`, and `Ann Lee` is `Ann_Lee`.
    pub(crate) fn of_user(user: &str) -> Self {
        let without_domain = user.rsplit('\\').next().unwrap_or(user);
        let account = without_domain.split('@').next().unwrap_or(without_domain);
        let visible: String = without_invisible(account).nfc().collect();

        let mut words = Vec::new();
        for word in visible.split(|character| !is_allowed(character)) {
            // A mark needs a letter to sit on.
            words.push(word.trim_start_matches(is_combining_mark));
        }
        words.retain(|word| !word.is_empty());

        // The host's commands would take it for a flag.
        let name = words.join("_");
        let name = name.trim_start_matches('-');
        Self::shortened(name, "")
    }

    /// The same with a number after it, for a second guest of this name.
    pub(crate) fn numbered(&self, number: usize) -> Self {
        Self::shortened(self.0.as_str(), &number.to_string())
    }

    /// One that is like this, and cannot be taken for a bot's.
    pub(crate) fn marked_as_guest(&self) -> Self {
        Self::shortened(&format!("{NAMELESS}_{self}"), "")
    }

    pub(crate) fn for_scores(&self) -> Name {
        self.0.clone()
    }

    fn shortened(text: &str, ending: &str) -> Self {
        let room = Name::MOST_CHARS - ending.len();
        let name = format!("{text:.room$}{ending}").parse();
        name.or(NAMELESS.parse()).expect("that word is a name")
    }

    fn folded(&self) -> impl Iterator<Item = char> {
        let letters = self
            .0
            .as_str()
            .nfkc()
            .filter(|&letter| !is_invisible(letter));
        letters.flat_map(char::to_lowercase)
    }
}

impl FromStr for GuestName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let is_all_visible = without_invisible(text).eq(text.chars()) && width(text) > 0;
        if !is_all_visible || !text.chars().all(is_allowed) {
            return Err(BadName);
        }
        text.parse().map(Self).map_err(|_| BadName)
    }
}

impl TryFrom<String> for GuestName {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        text.parse()
    }
}

impl From<GuestName> for String {
    fn from(name: GuestName) -> Self {
        name.to_string()
    }
}

fn is_allowed(character: char) -> bool {
    // Unicode counts some blank fillers as letters.
    let is_letter = character.is_alphanumeric() && width(&character.to_string()) > 0;
    let is_joiner = matches!(character, '\u{200c}' | '\u{200d}');
    is_letter || is_joiner || is_combining_mark(character) || "-_.".contains(character)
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
    fn letters_of_any_script_make_a_name_as_they_are() {
        for name in [
            "mei",
            "Anne-Marie_2",
            "a.b",
            "小明",
            "José",
            "राहुल",
            "สมศักดิ์",
            "علی\u{200c}رضا",
        ] {
            assert_eq!(GuestName::of_user(name).to_string(), name);
        }
    }

    #[test]
    fn any_other_user_name_gives_the_nearest_that_is_plain_and_visible() {
        let long = "a".repeat(33);
        for (user, name) in [
            ("Jose\u{301}", "José"),
            ("corp\\ann", "ann"),
            ("ann@corp.example", "ann"),
            (" Ann  Lee ", "Ann_Lee"),
            ("--open", "open"),
            ("\x1b[2J\n", "2J"),
            ("mei\u{200b}", "mei"),
            ("mei\u{3164}", "mei"),
            ("\u{301}", "guest"),
            ("", "guest"),
            (&long, &long[1..]),
        ] {
            assert_eq!(GuestName::of_user(user).to_string(), name);
        }
    }

    #[test]
    fn letter_case_and_spelling_make_no_other_name() {
        let name = |text: &str| text.parse::<GuestName>().unwrap();
        assert_eq!(name("Mei"), name("mEI"));
        assert_eq!(name("ｍｅｉ"), name("mei"));
        assert_eq!(name("Jose\u{301}"), name("José"));
        assert_ne!(name("mei"), name("mei2"));
    }

    #[test]
    fn the_longest_name_has_room_for_its_number() {
        let name = GuestName::of_user(&"a".repeat(32)).numbered(12);
        assert_eq!(name.to_string(), "a".repeat(30) + "12");
    }
}
