//! Users' text, on its way to a terminal.

/// One line of text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(
        |character: char| character.is_control() || reorders_text(character),
        "?",
    )
}

/// Whether a character shows nothing by itself: a soft hyphen, a joiner, a direction mark, a
/// variation selector, a byte-order mark or the like.
pub fn is_invisible(character: char) -> bool {
    reorders_text(character)
        || matches!(
            character,
            '\u{ad}'
                | '\u{200b}'..='\u{200f}'
                | '\u{2028}'..='\u{2029}'
                | '\u{2060}'..='\u{206f}'
                | '\u{fe00}'..='\u{fe0f}'
                | '\u{feff}'
        )
}

/// The characters of a text but the [invisible](is_invisible) ones. A joiner or a non-joiner stays
/// where it is a part of the spelling, as it is in Persian and in the scripts of India.
pub fn without_invisible(text: &str) -> impl Iterator<Item = char> {
    let mut previous = ' ';
    text.chars().filter(move |&character| {
        let is_joiner = matches!(character, '\u{200c}' | '\u{200d}');
        let is_spelling = is_joiner && is_of_a_joining_script(previous);
        previous = character;
        is_spelling || !is_invisible(character)
    })
}

/// The blocks of Unicode from Arabic to Mongolian.
fn is_of_a_joining_script(character: char) -> bool {
    matches!(character, '\u{600}'..='\u{18af}')
}

fn reorders_text(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
