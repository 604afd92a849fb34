//! Colours and attributes, and the shortest escape sequence between two sets of them.

use std::io::Write;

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
        Self { fg, bg: Color::Default, bold: false, reverse: false }
    }

    /// The same, in bold.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same, with the colours swapped.
    pub const fn reversed(self) -> Self {
        Self { reverse: true, ..self }
    }

    /// Whether a space in this style looks like an empty cell.
    pub(crate) fn leaves_spaces_blank(self) -> bool {
        self.bg == Color::Default && !self.reverse
    }

    /// Appends the sequence that changes the terminal's pen from `from` to this.
    pub(crate) fn switch_from(self, from: Self, out: &mut Vec<u8>) {
        if self == from {
            return;
        }
        out.extend(b"\x1b[");
        let switches_off = (from.bold && !self.bold)
            || (from.reverse && !self.reverse)
            || (from.fg != Color::Default && self.fg == Color::Default)
            || (from.bg != Color::Default && self.bg == Color::Default);
        // An empty parameter resets everything, in fewer bytes than any one "off" code.
        let from = if switches_off { Self::PLAIN } else { from };
        if switches_off {
            out.push(b';');
        }
        if self.bold && !from.bold {
            out.extend(b"1;");
        }
        if self.reverse && !from.reverse {
            out.extend(b"7;");
        }
        for (color, was, base) in [(self.fg, from.fg, 30), (self.bg, from.bg, 40)] {
            let _ = match color {
                Color::Palette(n) if color != was && n < 8 => write!(out, "{};", base + n),
                Color::Palette(n) if color != was && n < 16 => write!(out, "{};", base + 52 + n),
                Color::Palette(n) if color != was => write!(out, "{};5;{n};", base + 8),
                _ => Ok(()),
            };
        }
        out.pop();
        out.push(b'm');
    }
}
