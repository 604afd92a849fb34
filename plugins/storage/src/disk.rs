//! Writing so that a kill at any moment leaves a whole file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{thread, time::Duration};

use ecsnake_core::prelude::say;

use crate::error::FileError;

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
        let acquire = || {
            fs::create_dir_all(folder)?;
            // Windows will not lock a file that is open only for appending.
            let file = File::options()
                .create(true)
                .write(true)
                .truncate(false)
                .open(folder.join(".lock"))?;
            for _ in 0..LOCK_TRIES {
                match file.try_lock() {
                    Ok(()) => return Ok(Self { _file: file }),
                    Err(TryLockError::WouldBlock) => thread::sleep(LOCK_RETRY),
                    Err(TryLockError::Error(error)) => return Err(error),
                }
            }
            Err(io::Error::other(say!("folder-locked")))
        };
        acquire().map_err(|error| FileError::new(folder, error))
    }

    /// Renames a damaged file to a name not yet taken, and says so.
    pub fn set_aside(&self, damage: &FileError) -> Result<String, FileError> {
        let mut names = (1..).map(|number| suffixed(&damage.path, &format!(".damaged-{number}")));
        let aside = names
            .find(|name| !name.exists())
            .expect("the numbers never run out");
        fs::rename(&damage.path, &aside).map_err(|error| FileError::new(&damage.path, error))?;
        Ok(say!("set-aside", damage, path = aside.display()))
    }
}

/// Replaces a file in one step. Writers of one path must take turns.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    // A file that is a link, as dotfile managers make them, stays one.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = suffixed(&target, ".tmp");
    let write = || {
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(&draft)?;
        match fs::metadata(&target).map(|old| old.permissions()) {
            // A rename would get round it, but the user meant it.
            Ok(old) if old.readonly() => return Err(io::Error::other(say!("read-only"))),
            Ok(old) => file.set_permissions(old)?,
            Err(_) => {}
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, &target)
    };
    write().map_err(|error| {
        let _ = fs::remove_file(&draft);
        FileError::new(path, error)
    })
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
