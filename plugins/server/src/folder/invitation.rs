//! The code that lets a stranger in.

use std::path::PathBuf;
use std::{fmt, fs};

use ecsnake_core::host::latin;
use ecsnake_storage::{Fault, FileError};
use subtle::ConstantTimeEq;

use super::{Folder, small_file};
use crate::support::random_bytes;

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// Sixty bits.
const LENGTH: usize = 12;
const GROUP: usize = 4;

/// An invitation code.
#[derive(Clone, PartialEq)]
pub struct Invitation(Vec<u8>);

impl Invitation {
    pub(crate) fn random() -> Self {
        let letter = |byte: u8| ALPHABET[usize::from(byte) % ALPHABET.len()];
        Self(random_bytes::<LENGTH>().map(letter).to_vec())
    }

    /// Whether this is the code, as people type it. The time taken gives nothing away.
    pub(crate) fn accepts(&self, typed: &str) -> bool {
        // On the Arabic layout, B types what G and H do together.
        let readings = [normalise(typed), normalise(&typed.replace("لا", "b"))];
        readings.iter().any(|reading| self.0.ct_eq(reading).into())
    }
}

/// The letters and digits of the keys that typed this, whatever the layout.
fn normalise(typed: &str) -> Vec<u8> {
    let has_other_alphabet = typed
        .chars()
        .any(|letter| matches!(letter, 'Α'..='ω' | 'א'..='ת'));

    let read = |character: char| match latin(character) {
        'o' => '0',
        'i' | 'l' => '1',
        // The Greek and Hebrew layouts have these where Q and W are.
        ';' | '/' if has_other_alphabet => 'q',
        '\'' if has_other_alphabet => 'w',
        digit if digit.is_numeric() && !digit.is_ascii() => ascii_digit(digit),
        other => other,
    };
    let characters = typed.chars().map(read).filter(char::is_ascii_alphanumeric);
    characters.map(|character| character as u8).collect()
}

/// Each script has its digits in a row from zero, so a digit's value is how many come before it.
fn ascii_digit(digit: char) -> char {
    let before = ('\0'..digit).rev().take(9);
    let value = before.take_while(|other| other.is_numeric()).count();
    char::from(b'0' + value as u8)
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = self.0.chunks(GROUP).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

impl Folder {
    fn invitation_path(&self) -> PathBuf {
        self.0.join("invitation")
    }

    /// The one word of the file that looks like a code, or else its only line.
    pub(crate) fn invitation(&self) -> Result<Invitation, FileError> {
        let path = self.invitation_path();
        let lines = small_file::read_lines(&path)?;
        let words = lines.iter().flat_map(|line| line.split_whitespace());
        let codes: Vec<&str> = words.filter(|word| looks_like_a_code(word)).collect();

        let code = match (&codes[..], &lines[..]) {
            ([code], _) => normalise(code),
            ([], [line]) => normalise(line),
            _ => Vec::new(),
        };
        if code.len() < LENGTH {
            let cause = format!("it should hold one code, of {LENGTH} or more letters and digits");
            return Err(FileError::new(&path, Fault::Invalid(cause)));
        }
        Ok(Invitation(code))
    }

    pub(crate) fn write_invitation(&self, invitation: &Invitation) -> Result<(), FileError> {
        let path = self.invitation_path();
        let write = || small_file::write(&path, &format!("{invitation}\n"));
        write().or_else(|_| {
            // On a full disk this makes room. If not, the old code at least cannot come back.
            fs::remove_file(&path).ok();
            write()
        })
    }
}

fn looks_like_a_code(word: &str) -> bool {
    let groups = word.split('-').map(|group| normalise(group).len());
    groups.eq([GROUP; LENGTH / GROUP])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_may_be_typed_loosely_but_must_be_whole() {
        let invitation = Invitation(b"01abcdefghjk".to_vec());

        for right in ["01ab-cdef-ghjk", " OLAB CDEF GHJK\r", "oiabcdefghjk"] {
            assert!(invitation.accepts(right), "{right}");
        }
        for wrong in ["", "01ab-cdef", "01ab-cdef-ghjm", "01ab-cdef-ghjk-0"] {
            assert!(!invitation.accepts(wrong), "{wrong}");
        }
    }

    #[test]
    fn a_code_may_be_typed_on_any_layout() {
        let invitation = Invitation(b"qwbgh7093kmz".to_vec());

        for typed in [
            "ЙЦИП-Р709-3ЛЬЯ",
            ";ςβγ-η709-3κμζ",
            "/'נע-י709-3לצז",
            "ｑｗｂｇ－ｈ７０９－３ｋｍｚ",
            "qwbg–h۷۰۹–۳kmz",
            "qwbg h७०९ ३kmz",
        ] {
            assert!(invitation.accepts(typed), "{typed}");
        }
        assert!(Invitation(b"qwb7".to_vec()).accepts("ضصلا٧"));
        assert!(Invitation(b"qwgh".to_vec()).accepts("ضصلا"));
    }

    fn read(text: &str) -> Option<String> {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::new(root.path());
        std::fs::write(folder.invitation_path(), text).unwrap();
        folder.invitation().ok().map(|code| code.to_string())
    }

    #[test]
    fn the_code_is_read_from_among_comments_and_titles() {
        for text in [
            "# for Friday\nk7m2-9xqd-4hbt # was aaaa-bbbb-cccc\n",
            "\u{feff}Our code\r\n\r\n  K7M2-9XQD-4HBT \r\n",
            "Invitation code: k7m2-9xqd-4hbt",
            "k7m2 9xqd 4hbt\n\n",
        ] {
            assert_eq!(read(text).unwrap(), "k7m2-9xqd-4hbt", "{text}");
        }
    }

    #[test]
    fn a_file_with_no_code_or_with_two_is_an_error() {
        for text in [
            "\n",
            "# k7m2-9xqd-4hbt",
            "short",
            "aaaa-bbbb-cccc dddd-eeee-ffff",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
