//! The server's files.
//!
//! ```text
//! host_key, invitation   the two secrets
//! scores.json, replays/  the score tables that all guests share
//! rounds/                the replays of shared rounds
//! guests/KEY/            each remembered guest: their name, settings and progress
//! here/NUMBER/           a visitor's files, until they leave
//! log                    of the times that it was served from the main menu
//! server.lock, control   held and answered by the server that is running
//! ```

pub(crate) mod host_key;
pub(crate) mod invitation;
pub(crate) mod remembered;
mod small_file;
mod visitors;

use std::fs::{DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};

use ecsnake_core::prelude::Recording;
use ecsnake_storage::{Fault, FileError, list_folder, write_replay};
use jiff::Timestamp;

use crate::limits::MOST_REPLAYS;

/// The folder of one server.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// Nothing is read or created yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Creates it, for its owner alone, unless it is there.
    pub fn create(&self) -> Result<(), FileError> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);

        let created = builder.recursive(true).create(&self.0);
        created.map_err(|error| FileError::new(&self.0, error))
    }

    /// Makes it the working directory, so that every path is relative. None that a plugin might
    /// show a guest then has the host's name, and the control socket's is as short as it must be.
    pub fn enter(&self) -> Result<Self, FileError> {
        std::env::set_current_dir(&self.0).map_err(|error| FileError::new(&self.0, error))?;
        Ok(Self::new("."))
    }

    /// The log of a server that runs inside the game, where there is no terminal for one.
    pub(crate) fn open_log(&self) -> Result<File, FileError> {
        let path = self.0.join("log");
        let file = File::options().append(true).create(true).open(&path);
        file.map_err(|error| FileError::new(&path, error))
    }

    /// Whether a server has ever used it.
    pub fn has_been_served(&self) -> bool {
        let signs = [self.lock_path(), self.host_key_path(), self.guests_folder()];
        signs.iter().any(|path| path.exists())
    }

    /// Whether another user serves from it. They could not use the files that this one would make.
    #[cfg(unix)]
    pub(crate) fn is_another_users(&self) -> bool {
        use std::os::unix::fs::MetadataExt;

        let key = self.host_key_path().metadata();
        key.is_ok_and(|key| key.uid() != rustix::process::geteuid().as_raw())
    }

    fn lock_path(&self) -> PathBuf {
        self.0.join("server.lock")
    }

    /// Sole use of the folder until the file is dropped, or `None` if another has that.
    pub(crate) fn try_lock(&self) -> Result<Option<File>, FileError> {
        let path = self.lock_path();
        let file = small_file::open_or_create(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(FileError::new(&path, error)),
        }
    }

    /// Writes a shared round's replay, unless there are too many.
    pub(crate) fn keep_round(&self, room: u32, recording: &Recording) -> Result<(), FileError> {
        let folder = self.0.join("rounds");
        if list_folder(&folder).len() >= MOST_REPLAYS {
            let cause = format!("it holds {MOST_REPLAYS} replays: move some away");
            return Err(FileError::new(&folder, Fault::OverQuota(cause)));
        }

        let time = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        write_replay(&folder.join(format!("{time}-room-{room}.json")), recording)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ecsnake_core::testing::TestGame;

    use super::*;

    #[test]
    fn at_the_limit_of_replays_the_new_one_is_refused_and_the_old_stay() {
        let root = tempfile::tempdir().unwrap();
        let rounds = root.path().join("rounds");
        fs::create_dir(&rounds).unwrap();
        for number in 0..MOST_REPLAYS {
            File::create(rounds.join(number.to_string())).unwrap();
        }

        let recording = Recording::capture(TestGame::builder().start().world()).unwrap();
        let refusal = Folder::new(root.path()).keep_round(1, &recording);

        assert!(refusal.unwrap_err().to_string().contains("move some away"));
        assert_eq!(list_folder(&rounds).len(), MOST_REPLAYS);
    }
}
