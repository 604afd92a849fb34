//! A level's text as numbered lines.

use super::error::{Fault, ParseError};

// Both are ten times what the largest grid needs, which leaves room for comments and spacing.
const MOST_LINES: usize = 10_000;
const MOST_CHARACTERS_A_LINE: usize = 10_000;

/// The lines of a text, unless they are more or longer than any level needs.
pub(super) fn split(text: &str) -> Result<Vec<Line<'_>>, ParseError> {
    let mut lines = Vec::new();

    for (number, text) in (1..).zip(text.lines()) {
        if number > MOST_LINES {
            return Err(Fault::TooManyLines { most: MOST_LINES }.at(number));
        }
        if text.chars().count() > MOST_CHARACTERS_A_LINE {
            let most = MOST_CHARACTERS_A_LINE;
            return Err(Fault::LineTooLong { most }.at(number));
        }
        lines.push(Line { number, text });
    }
    Ok(lines)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Its place in the file, from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The same line of the file, with only a part of its text.
    pub fn with_text(&self, text: &'a str) -> Self {
        Self { text, ..*self }
    }

    pub fn trimmed(&self) -> &'a str {
        self.text.trim()
    }

    pub fn indent(&self) -> &'a str {
        let length = self.text.len() - self.text.trim_start().len();
        &self.text[..length]
    }

    /// The number of characters, without the white space at either end.
    pub fn width(&self) -> usize {
        self.trimmed().chars().count()
    }

    pub fn is_blank(&self) -> bool {
        self.trimmed().is_empty()
    }

    pub fn is_all_wall(&self) -> bool {
        !self.is_blank() && self.trimmed().chars().all(|character| character == '#')
    }

    pub fn has_wall_at_each_end(&self) -> bool {
        between_walls(self.trimmed()).is_some()
    }

    /// Whether it holds nothing that a row of a grid could not.
    pub fn is_all_cells(&self) -> bool {
        self.text.chars().all(is_cell)
    }
}

/// What lies between a leading `#` and a trailing one.
pub(super) fn between_walls(text: &str) -> Option<&str> {
    text.strip_prefix('#')?.strip_suffix('#')
}

/// A tab counts, so that a row with one is reported as a row.
pub(super) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || "#@. \t".contains(character)
}
