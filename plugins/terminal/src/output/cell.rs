//! One character's place on the screen.

use arrayvec::ArrayString;

use crate::output::style::Style;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Cell {
    /// A character and its combining marks. Empty in the second column of a wide character.
    pub text: ArrayString<12>,
    pub style: Style,
    /// Part of a phrase to which terminals may give more or fewer columns than we do.
    pub loose: bool,
}

impl Cell {
    pub fn new(c: char, style: Style) -> Self {
        let mut text = ArrayString::new();
        text.push(c);
        // Blank cells are all alike, whatever pen drew them.
        let style = if c == ' ' { style.for_space() } else { style };
        Self {
            text,
            style,
            loose: false,
        }
    }

    pub fn blank() -> Self {
        Self::new(' ', Style::PLAIN)
    }

    pub fn continues_wide(&self) -> bool {
        self.text.is_empty()
    }

    pub fn is_block(&self) -> bool {
        self.text.starts_with(|c| ('▀'..='▟').contains(&c))
    }

    pub fn is_space(&self) -> bool {
        &*self.text == " "
    }
}
