//! The folder's own small files: the two secrets, and what is known of each key.

use std::io::{self, Write};
use std::path::Path;

use ecsnake_core::prelude::without_invisible;
use ecsnake_storage::{FileError, Text};
use tempfile::NamedTempFile;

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
    write_and_rename(path, text).map_err(|error| FileError::new(path, error))
}

fn write_and_rename(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.with_file_name("");
    let mut file = NamedTempFile::new_in(&folder)?;

    // Root may be running a command on a service's folder. For anyone else this changes nothing.
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};

        let owner = folder.metadata()?;
        fchown(&file, Some(owner.uid()), Some(owner.gid())).ok();
    }

    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
