//! How much room text takes on the canvas.

use ecsnake_core::prelude::without_invisible;
use unicode_width::UnicodeWidthChar;

use crate::abilities::Charset;

/// The characters to draw for a text, each with its columns.
///
/// Controls become `?`. Invisible characters are left out, because terminals disagree on what they
/// do to the text around them.
pub(crate) fn glyphs(text: &str) -> impl Iterator<Item = (char, i32)> {
    without_invisible(text).map(|character| match character.width() {
        Some(columns @ 0..=2) => (character, columns as i32),
        _ => ('?', 1),
    })
}

/// What is drawn for one of the game's own symbols where the terminal could not show it.
pub(crate) fn stand_in(glyph: char, charset: Charset) -> char {
    match (glyph, charset) {
        ('…', Charset::Ascii | Charset::Text) => '~',
        ('★', Charset::Ascii) => '+',
        ('◆', Charset::Ascii) => '#',
        ('●', Charset::Ascii) => 'o',
        ('☆' | '○', Charset::Ascii) => '-',
        ('·', Charset::Ascii) => '.',
        _ => glyph,
    }
}

/// Whether every terminal of this kind gives the character the columns that we do.
pub(crate) fn has_certain_width(character: char, charset: Charset) -> bool {
    match character {
        ' '..='~' => true,
        // Chinese, Japanese and Korean.
        '\u{3000}'..='\u{30ff}'
        | '\u{4e00}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7a3}'
        | '\u{ff01}'..='\u{ff60}' => character.width() == Some(2),
        // The European alphabets, punctuation, arrows, lines, blocks, shapes and Braille.
        ..'\u{500}'
        | '\u{2010}'..='\u{22ff}'
        | '\u{2500}'..='\u{25fc}'
        | '★'
        | '☆'
        | '\u{2800}'..='\u{28ff}' => charset == Charset::Full && character.width() == Some(1),
        _ => false,
    }
}

/// The columns that the canvas gives this text.
pub fn width(text: &str) -> i32 {
    glyphs(text).map(|(_, columns)| columns).sum()
}

/// The text, cut short with an ellipsis if it is wider than `columns`.
pub fn fit(text: &str, columns: i32) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    if columns <= 0 {
        return String::new();
    }

    let mut fitted = String::new();
    let mut room = columns - 1;
    for (glyph, taken) in glyphs(text) {
        if taken > room {
            break;
        }
        room -= taken;
        fitted.push(glyph);
    }
    fitted.push('…');
    fitted
}
