//! One character's place on the screen.

use arrayvec::ArrayString;

use super::style::Style;

/// What is drawn in one column of one row.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Cell {
    /// A character and its combining marks. Empty in the second column of a wide character.
    pub(crate) text: ArrayString<12>,
    pub(crate) style: Style,
    /// Part of a phrase to which terminals may give more or fewer columns than we do.
    pub(crate) uncertain_width: bool,
}

impl Cell {
    pub(crate) fn new(character: char, style: Style) -> Self {
        let mut text = ArrayString::new();
        text.push(character);
        // Blank cells are all alike, whatever pen drew them.
        let style = if character == ' ' {
            style.for_space()
        } else {
            style
        };
        Self {
            text,
            style,
            uncertain_width: false,
        }
    }

    pub(crate) fn blank() -> Self {
        Self::new(' ', Style::PLAIN)
    }

    /// The cell to the right of this one, if this one holds a wide character.
    pub(crate) fn second_column(self) -> Self {
        Self {
            text: ArrayString::new(),
            ..self
        }
    }

    pub(crate) fn is_second_column(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn is_block(&self) -> bool {
        matches!(self.text.chars().next(), Some('▀'..='▟'))
    }

    pub(crate) fn is_space(&self) -> bool {
        &*self.text == " "
    }
}
