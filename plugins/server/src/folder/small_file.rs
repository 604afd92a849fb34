//! The folder's own small files: the two secrets, and what is known of each key.

use std::fs::File;
use std::path::Path;

use ecsnake_core::prelude::without_invisible;
use ecsnake_storage::{FileError, Text, create_private, replace_private};

const MOST_BYTES: u64 = 64 * 1024;

/// The lines of a file that the host may have edited, less comments, blank lines and stray spaces.
pub(super) fn read_lines(path: &Path) -> Result<Vec<String>, FileError> {
    let text = Text::read(path, MOST_BYTES)?.lossy;

    let mut lines = Vec::new();
    for line in text.split(['\r', '\n']) {
        let (content, _comment) = line.split_once('#').unwrap_or((line, ""));
        let content: String = without_invisible(content).collect();
        if !content.trim().is_empty() {
            lines.push(content.trim().to_owned());
        }
    }
    Ok(lines)
}

/// Replaces a file in one step, with one that only the owner of its folder can read.
pub(super) fn write(path: &Path, text: &str) -> Result<(), FileError> {
    replace_private(path, text.as_bytes())
}

/// Opens a file whose contents do not matter.
pub(super) fn open_or_create(path: &Path) -> Result<File, FileError> {
    let opened = match create_private(path) {
        Err(_) if path.exists() => File::open(path),
        created => created,
    };
    opened.map_err(|error| FileError::new(path, error))
}
