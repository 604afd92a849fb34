//! How much room text takes on the canvas.

use unicode_width::UnicodeWidthChar;

use crate::abilities::Charset;

/// The character to draw for `c` and its columns, or `None` if it is left out.
///
/// Controls become `?`. Joiners, variation selectors and direction marks are dropped, because
/// terminals disagree on what they do to the text around them.
pub(crate) fn shape(c: char) -> Option<(char, i32)> {
    match (c, c.width()) {
        (
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}',
            _,
        ) => None,
        ('\u{fe00}'..='\u{fe0f}' | '\u{feff}', _) => None,
        (_, Some(columns @ 0..=2)) => Some((c, columns as i32)),
        _ => Some(('?', 1)),
    }
}

/// Whether every terminal of this kind gives the character the columns that we do.
pub(crate) fn is_sure(c: char, charset: Charset) -> bool {
    match c {
        ' '..='~' => true,
        // Chinese, Japanese and Korean.
        '\u{3000}'..='\u{30ff}'
        | '\u{4e00}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7a3}'
        | '\u{ff01}'..='\u{ff60}' => c.width() == Some(2),
        // The European alphabets, punctuation, arrows, lines, blocks, shapes and Braille.
        ..'\u{500}'
        | '\u{2010}'..='\u{22ff}'
        | '\u{2500}'..='\u{25fc}'
        | '★'
        | '☆'
        | '\u{2800}'..='\u{28ff}' => charset == Charset::Full && c.width() == Some(1),
        _ => false,
    }
}

/// The columns that the canvas gives this text.
pub fn width(text: &str) -> i32 {
    text.chars()
        .filter_map(shape)
        .map(|(_, columns)| columns)
        .sum()
}

/// The text, cut short with an ellipsis if it is wider than `columns`.
pub fn fit(text: &str, columns: i32) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut room = columns - 1;
    let fits = |&(_, taken): &(char, i32)| {
        room -= taken;
        room >= 0
    };
    text.chars()
        .filter_map(shape)
        .take_while(fits)
        .map(|(c, _)| c)
        .chain((columns > 0).then_some('…'))
        .collect()
}
