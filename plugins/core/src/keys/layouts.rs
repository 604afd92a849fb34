//! Finds the key that was pressed from what a keyboard layout or an input method made of it.

use super::key::Key;

/// What some keys type, and what the same keys type on QWERTY.
type Layout = (&'static str, &'static str);

/// Russian, then what Ukrainian and Belarusian add.
const CYRILLIC: Layout = (
    "йцукенгшщзхъфывапролджэячсмитьбюіїєў",
    "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o",
);

/// On some systems its W key types an apostrophe, not this geresh. See [`Keyboard`].
const HEBREW: Layout = ("׳קראטוןםפשדגכעיחלךזסבהנמצ", "wertyuiopasdfghjklzxcvbnm");

const LAYOUTS: [Layout; 6] = [
    CYRILLIC,
    HEBREW,
    // Greek
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    // Arabic, then what Persian adds
    ("ضصثقفغعهخحشسيبلاتنمئءؤرىةیز", "qwertyuiopasdfghjklzxcvnmdc"),
    // Korean, then with Shift
    (
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ",
        "qwertyuiopasdfghjklzxcvbnmqwertop",
    ),
    // Thai
    ("ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท", "qwertyuiopasdfghjklzxcvbnm"),
];

/// How far the full-width forms are from ASCII.
const FULL_WIDTH: u32 = 0xfee0;

fn on_qwerty((typed, qwerty): Layout, wanted: char) -> Option<char> {
    typed
        .chars()
        .zip(qwerty.chars())
        .find(|&(letter, _)| letter == wanted)
        .map(|(_, on_qwerty)| on_qwerty)
}

/// A key as a binding stores it: the same under Shift, Caps Lock and a Cyrillic layout.
///
/// The other layouts are left as typed, since a stored binding may give one of their letters a
/// meaning of its own.
pub(super) fn stored(key: Key) -> Key {
    let Key::Char(typed) = key else { return key };
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    Key::Char(on_qwerty(CYRILLIC, lower).unwrap_or(lower))
}

/// What the key that typed this would type on QWERTY, in lower case.
pub fn latin(typed: char) -> char {
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    let found = match lower {
        '\u{3000}' => Some(' '),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(lower as u32 - FULL_WIDTH),
        _ => LAYOUTS
            .into_iter()
            .find_map(|layout| on_qwerty(layout, lower)),
    };
    found.unwrap_or(lower)
}

/// The key that was pressed, whatever the layout.
pub fn physical(key: Key) -> Key {
    if let Key::Char(typed) = key {
        Key::Char(latin(typed))
    } else {
        key
    }
}

/// Reads keys in the light of those before them.
///
/// The Hebrew layout's W key types an apostrophe, which on other layouts is a key of its own.
#[derive(Default)]
pub struct Keyboard {
    last_letter_was_hebrew: bool,
}

impl Keyboard {
    /// The key that was pressed, whatever the layout.
    pub fn physical(&mut self, key: Key) -> Key {
        match key {
            Key::Char('\'') if self.last_letter_was_hebrew => return Key::Char('w'),
            Key::Char(typed) if typed.is_alphabetic() => {
                self.last_letter_was_hebrew = on_qwerty(HEBREW, typed).is_some();
            }
            _ => {}
        }
        physical(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_has_a_key_for_each_letter() {
        for (typed, qwerty) in LAYOUTS {
            assert_eq!(typed.chars().count(), qwerty.len(), "{typed}");
        }
    }

    #[test]
    fn an_apostrophe_is_the_w_key_only_among_hebrew_letters() {
        let mut keyboard = Keyboard::default();
        let keys: Vec<_> = "'ג''d'"
            .chars()
            .map(|typed| keyboard.physical(typed.into()))
            .collect();
        assert_eq!(keys, ['\'', 'd', 'w', 'w', 'd', '\''].map(Key::Char));
    }
}
