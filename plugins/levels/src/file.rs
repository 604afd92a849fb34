//! A level's file, for play and for the editor alike.

use std::io;
use std::path::{Path, PathBuf};

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::read_bytes;
use encoding_rs::{Encoding, UTF_8};

use crate::format::{parse_level, rewrite};

/// While a file is being rewritten, a byte that is not UTF-8 is kept as the private-use character
/// this far above it. Python's `surrogateescape` does the same.
const ESCAPED_BYTES: u32 = 0x10_FF00;

/// The contents of a level's file.
pub(crate) struct LevelFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

/// A level that can be played.
pub struct LoadedLevel {
    /// The level.
    pub level: Level,
    /// What is wrong with its file all the same.
    pub warning: Option<String>,
}

/// The id of the level in a file, which is the file's name without its extension.
pub fn level_id(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// Reads the level in a file. An error names the file, and the line if there is one.
pub fn load_level(path: &Path) -> Result<LoadedLevel, String> {
    let file = LevelFile::read(path).map_err(|error| error.to_string())?;
    file.parse()
}

impl LevelFile {
    /// An error names the file.
    pub fn read(path: &Path) -> io::Result<Self> {
        Ok(Self::with_bytes(path, read_bytes(path)?))
    }

    pub fn with_bytes(path: &Path, bytes: Vec<u8>) -> Self {
        let path = path.to_owned();
        Self { path, bytes }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn is_blank(&self) -> bool {
        let (text, ..) = UTF_8.decode(&self.bytes);
        text.trim().is_empty()
    }

    /// Bytes that are not text matter only in the grid and in the name.
    pub fn parse(&self) -> Result<LoadedLevel, String> {
        let id = level_id(&self.path);
        let (text, encoding, has_bad_bytes) = UTF_8.decode(&self.bytes);
        let is_garbled = |text: &str| has_bad_bytes && text.contains(char::REPLACEMENT_CHARACTER);
        let bad_encoding = || say!("level-file-bad-encoding", encoding = encoding.name());

        let level = parse_level(&id, &text).map_err(|error| {
            if text.lines().nth(error.line - 1).is_some_and(is_garbled) {
                self.fault_on(error.line, bad_encoding())
            } else {
                self.fault_on(error.line, error.to_string())
            }
        })?;
        if !is_garbled(level.title()) {
            let warning = None;
            return Ok(LoadedLevel { level, warning });
        }

        let line = 1 + text.lines().position(is_garbled).unwrap_or(0);
        let damage = self.fault_on(line, bad_encoding());
        Ok(LoadedLevel {
            level: Level::new(&id, &id, level.rows()).unwrap_or(level),
            warning: Some(say!("level-title-damaged", damage)),
        })
    }

    /// The file with another grid, and another name if one is given. UTF-16 becomes UTF-8, and
    /// comments in any other encoding keep their bytes.
    pub fn rewritten(&self, name: Option<&str>, rows: &[String]) -> Result<Self, String> {
        let text = match Encoding::for_bom(&self.bytes) {
            None => escape_bad_bytes(&self.bytes),
            Some((encoding, mark)) if encoding == UTF_8 => escape_bad_bytes(&self.bytes[mark..]),
            Some((encoding, _)) => encoding.decode(&self.bytes).0.into_owned(),
        };
        let text = rewrite(&text, name, rows)
            .map_err(|error| self.fault_on(error.line, error.to_string()))?;

        Ok(Self::with_bytes(&self.path, restore_bad_bytes(&text)))
    }

    fn fault_on(&self, line: usize, fault: String) -> String {
        say!("level-file-fault", path = self.path.display(), line, fault)
    }
}

fn escape_bad_bytes(bytes: &[u8]) -> String {
    let escape = |&byte: &u8| char::from_u32(ESCAPED_BYTES + u32::from(byte));
    let mut text = String::new();

    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().filter_map(escape));
    }
    text
}

fn restore_bad_bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();

    for character in text.chars() {
        match u32::from(character).checked_sub(ESCAPED_BYTES) {
            Some(byte) => bytes.push(byte as u8),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}
