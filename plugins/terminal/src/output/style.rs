//! Colours and attributes.

/// A colour of the terminal's palette.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Color {
    /// The terminal's own text or background colour.
    #[default]
    Default,
    /// One of the 256. The first sixteen follow the user's scheme and are the shortest to write.
    Palette(u8),
}

/// How a cell is drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Style {
    /// The text colour.
    pub fg: Color,
    /// The background colour.
    pub bg: Color,
    /// Heavier text.
    pub bold: bool,
    /// The two colours swapped.
    pub reverse: bool,
}

impl Style {
    /// The terminal's own colours.
    pub const PLAIN: Self = Self::fg(Color::Default);

    /// Text of this colour.
    pub const fn fg(fg: Color) -> Self {
        Self {
            fg,
            bg: Color::Default,
            bold: false,
            reverse: false,
        }
    }

    /// The same, on this background.
    pub const fn on(self, bg: Color) -> Self {
        Self { bg, ..self }
    }

    /// The same, in bold.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same, with the colours swapped.
    pub const fn reversed(self) -> Self {
        Self {
            reverse: true,
            ..self
        }
    }

    /// The plainest style in which a space looks the same.
    pub(crate) fn for_space(self) -> Self {
        if self.reverse {
            self
        } else {
            Self {
                bg: self.bg,
                ..Self::PLAIN
            }
        }
    }
}
