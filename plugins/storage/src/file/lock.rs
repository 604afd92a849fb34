//! Keeps two games from changing one folder at once.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::{io, thread, time::Duration};

use ecsnake_core::prelude::say;

use super::error::FileError;

/// A game that was suspended while it held the lock must not freeze this one for good.
const LOCK_TRIES: u32 = 2500;
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// Sole use of a folder, until dropped or the process ends.
pub(crate) struct Lock {
    _file: File,
}

impl Lock {
    /// Creates the folder if need be.
    pub fn acquire(folder: &Path) -> Result<Self, FileError> {
        match lock_file_in(folder) {
            Ok(file) => Ok(Self { _file: file }),
            Err(error) => Err(FileError::new(folder, error)),
        }
    }

    /// Renames a damaged file to a name not yet taken, and returns a notice that says so.
    pub fn set_aside(&self, damage: &FileError) -> Result<String, FileError> {
        let aside = (1..)
            .map(|number| -> PathBuf {
                damage
                    .path
                    .with_added_extension(format!("damaged-{number}"))
            })
            .find(|name| !name.exists())
            .expect("the numbers never run out");

        fs::rename(&damage.path, &aside).map_err(|error| FileError::new(&damage.path, error))?;
        Ok(say!("set-aside", damage, path = aside.display()))
    }
}

/// Renames a damaged file to a name not yet taken, and returns a notice that says so.
pub fn set_aside(damage: &FileError) -> Result<String, FileError> {
    Lock::acquire(&damage.path.with_file_name(""))?.set_aside(damage)
}

fn lock_file_in(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    // Windows will not lock a file that is open only for appending.
    let file = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(folder.join(".lock"))?;

    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Err(io::Error::other(say!("folder-locked")))
}
