//! Takes away the differences that nobody can see.

use ecsnake_core::prelude::*;

const FORM_FEED: char = '\u{c}';
/// DOS ends a file with Ctrl-Z.
const END_OF_FILE: char = '\u{1a}';

pub(in crate::format) fn is_line_break(character: char) -> bool {
    matches!(character, '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The text with one kind of line break, one kind of space, and nothing invisible.
pub(in crate::format) fn plain_characters(text: &str) -> String {
    let text = text.trim_end().strip_suffix(END_OF_FILE).unwrap_or(text);

    let plain: String = text
        .replace("\r\n", "\n")
        .chars()
        .filter(|&character| character != FORM_FEED)
        .map(plain_character)
        .collect();
    without_invisible(&plain).collect()
}

/// The name on one line, with single spaces.
pub(in crate::format) fn plain_title(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    plain_characters(&words.join(" "))
}

fn plain_character(character: char) -> char {
    if is_line_break(character) {
        '\n'
    } else if character.is_whitespace() && character != '\t' {
        ' '
    } else {
        character
    }
}
