//! The folder's own small files: the two secrets, and what is known of each key.

use std::fs::File;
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

/// Opens a file whose contents do not matter.
pub(super) fn open_or_create(path: &Path) -> Result<File, FileError> {
    let opened = match File::create_new(path) {
        Ok(file) => give_to_owner_of_folder(&file, path).map(|()| file),
        Err(_) if path.exists() => File::open(path),
        Err(error) => Err(error),
    };
    opened.map_err(|error| FileError::new(path, error))
}

fn write_and_rename(path: &Path, text: &str) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(path.with_file_name(""))?;
    give_to_owner_of_folder(file.as_file(), path)?;

    file.as_file_mut().write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Root may be running a command on a service's folder. For anyone else this changes nothing.
#[cfg(unix)]
fn give_to_owner_of_folder(file: &File, path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let owner = path.with_file_name("").metadata()?;
    fchown(file, Some(owner.uid()), Some(owner.gid())).ok();
    Ok(())
}

/// On Windows a new file takes its folder's permissions.
#[cfg(not(unix))]
fn give_to_owner_of_folder(_: &File, _: &Path) -> io::Result<()> {
    Ok(())
}
