//! Users' text, on its way in and on its way out.

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
/// Bytes that are neither become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// One line of text with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_control() || reorders(c) { '?' } else { c }).collect()
}
