//! Replay files.

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use ecsnake_core::prelude::{Recording, say};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::disk::Lock;
use crate::error::{Fault, FileError};
use crate::format::{self, Format};
use crate::store::Store;

#[derive(Serialize, Deserialize)]
pub(crate) struct ReplayFile {
    /// Of `round` as compact JSON with sorted keys, so that layout does not matter. It lets an
    /// edit be refused at once, rather than after a long and pointless re-run.
    pub checksum: String,
    /// When a round was put aside, which tells two saves of the same moves apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved: Option<String>,
    round: Value,
}

impl Format for ReplayFile {
    const NAME: &str = "ecsnake-replay";
    const VERSION: u64 = 2;
    const MOST_BYTES: u64 = 64 << 20;

    fn accept(mut self) -> Result<Self, String> {
        self.round.sort_all_objects();
        if self.checksum != checksum(&self.round) {
            return Err(say!("bad-checksum"));
        }
        Recording::deserialize(&self.round).map_err(|error| error.to_string())?;
        Ok(self)
    }
}

impl ReplayFile {
    pub fn new(path: &Path, recording: &Recording) -> Result<Self, FileError> {
        if recording.ticks > Recording::MOST_TICKS {
            return Err(invalid(path, ecsnake_core::host::ReplayError::TooLong));
        }
        let mut round = serde_json::to_value(recording).map_err(|error| invalid(path, error))?;
        round.sort_all_objects();
        Ok(Self {
            checksum: checksum(&round),
            saved: None,
            round,
        })
    }

    pub fn recording(self) -> Recording {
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
        self.data
            .join("replays")
            .join(Path::new(name).file_name().unwrap_or_default())
    }

    /// Replaces the last round's replay, unless a newer release wrote that.
    pub(crate) fn keep_as_last(
        &self,
        lock: &Lock,
        recording: &Recording,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let path = self.replay_path("last.json");
        format::read_for_update::<ReplayFile>(lock, &path, notices)?;
        write_replay(&path, recording)
    }

    /// Replaces any replay, with the same care.
    pub fn replace_replay(
        &self,
        path: &Path,
        recording: &Recording,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let lock = self.lock()?;
        format::read_for_update::<ReplayFile>(&lock, path, notices)?;
        write_replay(path, recording)
    }

    /// Writes the replay of a round that ranks, and returns its name.
    pub(crate) fn keep_ranked(&self, _: &Lock, recording: &Recording) -> Result<String, FileError> {
        let file = ReplayFile::new(&self.data, recording)?;
        let name = format!("{}.json", file.checksum);
        format::write(&self.replay_path(&name), &file).map(|()| name)
    }
}
