//! Files as text: UTF-8, or what a byte-order mark says.

use std::{fs::File, io::Read, path::Path};

use ecsnake_core::prelude::say;
use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::error::{Fault, FileError};

/// What a file says, and how it was encoded.
pub struct Text {
    /// The characters, with U+FFFD for bytes that do not decode.
    pub lossy: String,
    /// If some did not, the error that says so.
    pub damage: Option<FileError>,
    /// The encoding that its byte-order mark named, if it had one.
    marked: Option<&'static Encoding>,
}

impl Text {
    /// Reads a file of at most `limit` bytes.
    pub fn read(path: &Path, limit: u64) -> Result<Self, FileError> {
        let bytes = read_bytes(path, limit)?;
        let (lossy, encoding, malformed) = UTF_8.decode(&bytes);

        let mut damage = None;
        if malformed {
            let first_bad = lossy.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let line = 1 + lossy[..first_bad].matches('\n').count();
            let cause = say!("not-utf8", encoding = encoding.name());
            damage = Some(FileError::on_line(path, line, cause));
        }

        let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
        Ok(Self {
            lossy: lossy.into_owned(),
            damage,
            marked,
        })
    }

    /// The characters, unless any are damaged.
    pub fn strict(self) -> Result<String, FileError> {
        match self.damage {
            Some(damage) => Err(damage),
            None => Ok(self.lossy),
        }
    }

    /// Other text, encoded as this was.
    pub(crate) fn encode_alike(&self, text: &str) -> Vec<u8> {
        let Some(encoding) = self.marked else {
            return text.into();
        };
        let text = format!("\u{feff}{text}");
        if encoding == UTF_8 {
            return text.into();
        }
        let order = if encoding == UTF_16BE {
            u16::to_be_bytes
        } else {
            u16::to_le_bytes
        };
        text.encode_utf16().flat_map(order).collect()
    }
}

/// Reads a file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    read_up_to(path, limit).map_err(|fault| FileError::new(path, fault))
}

fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(Fault::TooLarge(limit));
    }

    // A pipe or a device reports no length, so the read is limited as well.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(Fault::TooLarge(limit));
    }
    Ok(bytes)
}
