//! What the terminal can show.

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

/// The top or the bottom of a character's cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Edge {
    /// The side of `▀`.
    Top,
    /// The side of `▄`.
    #[default]
    Bottom,
}

impl Edge {
    /// The edge that block characters come closer to, in a row of this many pixels.
    ///
    /// Most terminals draw blocks to fit. xterm takes them from the font, and rounds the font's
    /// ascent and descent up. DejaVu Sans Mono's descent is a fifth of a row, so in every five
    /// heights it gains a pixel, which the blocks take two more to grow into.
    pub(crate) fn flush_in(row_pixels: u16) -> Self {
        if matches!(row_pixels % 5, 2 | 3) {
            Self::Top
        } else {
            Self::Bottom
        }
    }
}

/// What is known of the terminal. It starts as a guess, and changes as the terminal answers.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Abilities {
    /// Its characters.
    pub charset: Charset,
    /// Its colours.
    pub colours: Colours,
    /// The edge that its block characters reach. They may stop a hair short of the other.
    pub flush: Edge,
}

impl Abilities {
    /// What the environment says.
    pub fn guess() -> Self {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        // Windows sets no TERM, and xterm's own says less than it can do.
        let has_many = supports_color::on(supports_color::Stream::Stdout)
            .is_some_and(|it| it.has_256)
            || cfg!(windows)
            || is_set("XTERM_VERSION") && std::env::var("TERM").is_ok_and(|term| term == "xterm");
        Self {
            charset: if supports_unicode::supports_unicode() {
                Charset::Full
            } else {
                Charset::Ascii
            },
            colours: match has_many {
                _ if is_set("NO_COLOR") => Colours::None,
                true => Colours::Many,
                false => Colours::Sixteen,
            },
            flush: Edge::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As seen in xterm 379, at font sizes from 7 to 18. A height of 0 is one not reported.
    #[test]
    fn the_flush_edge_follows_the_height_of_a_row() {
        assert_eq!([12, 17, 22, 27].map(Edge::flush_in), [Edge::Top; 4]);
        assert_eq!(
            [0, 15, 19, 20, 24, 25, 30].map(Edge::flush_in),
            [Edge::Bottom; 7]
        );
    }
}
