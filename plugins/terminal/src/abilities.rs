//! What the terminal can show.

use std::time::Duration;

use bevy_ecs::prelude::*;

/// Two characters that are narrow everywhere, and one that East Asian settings make wide. None of
/// their bytes is a control in another encoding.
pub(crate) const SAMPLE: &str = "ññ°";

/// The characters that come out right, from the fewest to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Charset {
    /// Only ASCII.
    Ascii,
    /// Any text, but lines and blocks take two columns, so drawings must be in ASCII.
    Text,
    /// Everything.
    #[default]
    Full,
}

impl Charset {
    /// What it means that the terminal gave the [`SAMPLE`] this many columns.
    pub(crate) fn measured(columns: u16) -> Self {
        match columns {
            3 => Self::Full,
            4 => Self::Text,
            _ => Self::Ascii,
        }
    }
}

/// How many colours there are.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Colours {
    /// None, or the user wants none.
    None,
    /// The first sixteen of the palette.
    Sixteen,
    /// All 256.
    #[default]
    Many,
}

/// What is known of the terminal. It starts as a guess, and changes as the terminal answers.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Abilities {
    /// Its characters.
    pub charset: Charset,
    /// Its colours.
    pub colours: Colours,
}

/// How long the terminal takes to answer, if its host measures that.
#[derive(Resource, Clone, Copy, Default, Debug)]
pub struct RoundTrip(pub Option<Duration>);
