//! Keys, free of any device.

use std::{fmt, str::FromStr};

use crate::say;

/// A key that was pressed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum Key {
    /// A key that types a character, Space included.
    Char(char),
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// Enter.
    Enter,
    /// Escape.
    Esc,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Delete.
    Delete,
    /// F1, which opens the help.
    F1,
}

const NAMES: [(&str, Key); 13] = [
    ("space", Key::Char(' ')),
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("home", Key::Home),
    ("end", Key::End),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
];

impl From<char> for Key {
    fn from(typed: char) -> Self {
        Self::Char(typed)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|named| named.1 == *self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Self::Char(typed)) => write!(f, "{typed}"),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}

/// Text that names no key.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{}", say!("bad-key", names = NAMES.map(|named| named.0).join(", ")))]
#[non_exhaustive]
pub struct KeyError {}

impl FromStr for Key {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        let text = if text == " " { text } else { text.trim() };
        let named = NAMES
            .iter()
            .find(|named| named.0.eq_ignore_ascii_case(text))
            .map(|named| named.1);
        let typed = text
            .parse()
            .ok()
            .filter(|c: &char| !c.is_control())
            .map(Self::Char);
        named.or(typed).ok_or(KeyError {})
    }
}
