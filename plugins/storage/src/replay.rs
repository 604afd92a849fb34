//! Replay files. A saved round is the replay of an unfinished one.

use std::path::{Path, PathBuf};
use std::{fs, hash::Hasher};

use ecsnake_core::host::Recording;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::disk::Lock;
use crate::error::{Fault, FileError};
use crate::format::{self, Format};
use crate::store::Store;

#[derive(Serialize, Deserialize)]
struct ReplayFile {
    /// Of `round` as compact JSON with sorted keys, so that layout does not matter. It lets an
    /// edit be refused at once, rather than after a long and pointless re-run.
    checksum: String,
    round: Value,
}

impl Format for ReplayFile {
    const NAME: &str = "ecsnake-replay";
    const VERSION: u64 = 1;
    const MOST_BYTES: u64 = 64 << 20;

    fn accept(mut self) -> Result<Self, String> {
        self.round.sort_all_objects();
        if self.checksum != checksum(&self.round) {
            return Err("it was edited or damaged, and its checksum no longer matches".to_owned());
        }
        Recording::deserialize(&self.round).map_err(|error| error.to_string())?;
        Ok(self)
    }
}

impl ReplayFile {
    fn new(path: &Path, recording: &Recording) -> Result<Self, FileError> {
        if recording.ticks > Recording::MOST_TICKS {
            return Err(invalid(path, ecsnake_core::host::ReplayError::TooLong));
        }
        let mut round = serde_json::to_value(recording).map_err(|error| invalid(path, error))?;
        round.sort_all_objects();
        Ok(Self { checksum: checksum(&round), round })
    }

    fn recording(self) -> Recording {
        serde_json::from_value(self.round).expect("it was checked when it was read")
    }
}

fn invalid(path: &Path, cause: impl ToString) -> FileError {
    FileError::new(path, Fault::Invalid(cause.to_string()))
}

fn checksum(round: &Value) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(round.to_string().as_bytes());
    format!("{:016x}", hasher.finish())
}

/// Reads a replay from anywhere.
pub fn read_replay(path: &Path) -> Result<Recording, FileError> {
    format::read(path).map(ReplayFile::recording)
}

/// Writes a replay to a path that nothing else is writing.
pub fn write_replay(path: &Path, recording: &Recording) -> Result<(), FileError> {
    format::write(path, &ReplayFile::new(path, recording)?)
}

impl Store {
    /// The replay that a score entry names.
    pub fn replay_path(&self, name: &str) -> PathBuf {
        // Only the last part, so that an edited score file cannot point elsewhere.
        self.data.join("replays").join(Path::new(name).file_name().unwrap_or_default())
    }

    fn save_path(&self) -> PathBuf {
        self.data.join("save.json")
    }

    /// The unfinished round, if there is one.
    pub fn saved_round(&self, notices: &mut Vec<String>) -> Option<Recording> {
        self.load(&self.save_path(), notices).map(ReplayFile::recording)
    }

    pub(crate) fn save_round(
        &self,
        recording: &Recording,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let (lock, path) = (self.lock()?, self.save_path());
        let earlier = format::read_for_update::<ReplayFile>(&lock, &path, notices)?;
        if let Some(other) =
            earlier.map(ReplayFile::recording).filter(|it| !recording.continues(it))
        {
            overwrite(&lock, &self.data.join("save-previous.json"), &other, notices)?;
        }
        write_replay(&path, recording)
    }

    pub(crate) fn keep_as_last(
        &self,
        lock: &Lock,
        recording: &Recording,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        overwrite(lock, &self.replay_path("last.json"), recording, notices)
    }

    /// Removes the save, if it is an earlier moment of this finished round.
    pub(crate) fn discard_save_of(&self, _: &Lock, finished: &Recording) -> Result<(), FileError> {
        let path = self.save_path();
        match read_replay(&path) {
            Ok(saved) if finished.continues(&saved) => {
                fs::remove_file(&path).map_err(|error| FileError::new(&path, error))
            }
            _ => Ok(()),
        }
    }

    /// Writes the replay of a round that ranks, and returns its name.
    pub(crate) fn keep_ranked(&self, _: &Lock, recording: &Recording) -> Result<String, FileError> {
        let file = ReplayFile::new(&self.data, recording)?;
        let name = format!("{}.json", file.checksum);
        format::write(&self.replay_path(&name), &file).map(|()| name)
    }
}

/// Replaces one of our replay files, unless a newer release wrote it.
fn overwrite(
    lock: &Lock,
    path: &Path,
    recording: &Recording,
    notices: &mut Vec<String>,
) -> Result<(), FileError> {
    format::read_for_update::<ReplayFile>(lock, path, notices)?;
    write_replay(path, recording)
}
