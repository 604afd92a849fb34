//! The code that lets a stranger in.

use std::path::PathBuf;
use std::{fmt, io};

use ecsnake_core::host::latin;
use ecsnake_storage::{FileError, Text};
use subtle::ConstantTimeEq;

use super::{Folder, write_secret};
use crate::support::random_bytes;

/// Crockford's base 32, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// Sixty bits.
const LENGTH: usize = 12;
const GROUP: usize = 4;
const MOST_BYTES: u64 = 1 << 20;

/// An invitation code.
pub struct Invitation(Vec<u8>);

impl Invitation {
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

    /// The code in force. It is read for each guess, so that a new one counts at once.
    pub(crate) fn invitation(&self) -> Result<Invitation, FileError> {
        let path = self.invitation_path();
        let code = normalise(&Text::read(&path, MOST_BYTES)?.strict()?);
        if code.len() < LENGTH {
            let cause = format!("a code needs {LENGTH} letters or digits: run ecsnake serve renew");
            return Err(FileError::new(&path, io::Error::other(cause)));
        }
        Ok(Invitation(code))
    }

    /// Makes a new code. Keys that the old one let in stay welcome.
    pub fn renew_invitation(&self) -> Result<Invitation, FileError> {
        let letter = |byte: u8| ALPHABET[usize::from(byte) % ALPHABET.len()];
        let invitation = Invitation(random_bytes::<LENGTH>().map(letter).to_vec());

        let path = self.invitation_path();
        write_secret(&self.0, &path, &format!("{invitation}\n"))
            .map_err(|error| FileError::new(&path, error))?;
        Ok(invitation)
    }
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

    #[test]
    fn an_emptied_file_is_an_error_and_not_an_empty_code() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder::new(root.path());
        std::fs::write(folder.invitation_path(), "\n").unwrap();

        assert!(folder.invitation().is_err());
    }
}
