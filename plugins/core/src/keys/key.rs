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
        if let Some((name, _)) = NAMES.iter().find(|(_, key)| key == self) {
            return f.write_str(name);
        }
        match self {
            Self::Char(typed) => write!(f, "{typed}"),
            other => write!(f, "{other:?}"),
        }
    }
}

/// Text that names no key.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{}", say!("bad-key", names = NAMES.map(|(name, _)| name).join(", ")))]
#[non_exhaustive]
pub struct KeyError {}

impl FromStr for Key {
    type Err = KeyError;

    fn from_str(text: &str) -> Result<Self, KeyError> {
        let text = if text == " " { text } else { text.trim() };
        let mut names = NAMES.iter();
        if let Some(&(_, key)) = names.find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(key);
        }
        match text.parse::<char>() {
            Ok(typed) if !typed.is_control() => Ok(Self::Char(typed)),
            _ => Err(KeyError {}),
        }
    }
}
