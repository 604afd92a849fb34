//! The names of the themes. Their colours belong to the user interface.

use ecsnake_core::prelude::say;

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
    /// Mid tones, on the terminal's own background.
    #[default]
    Classic,
    /// Bright colours on black.
    Neon,
    /// Warm colours on charcoal.
    Ember,
    /// Dark colours on white.
    Paper,
    /// Blue and orange, which colour-blind players can tell apart.
    Colorblind,
}

impl Theme {
    /// One line about it.
    pub fn help(self) -> String {
        say!(&format!("theme-{self}-help"))
    }
}

/// How snakes are drawn.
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
pub enum SnakeLook {
    /// A banded body whose coils can be followed.
    #[default]
    Lively,
    /// Whole cells in one colour, in half the bytes.
    Solid,
}
