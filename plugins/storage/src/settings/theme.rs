//! The names of the themes. Their colours belong to the user interface.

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
