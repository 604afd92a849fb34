//! Replay files.

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use ecsnake_core::host::ReplayError;
use ecsnake_core::prelude::{Recording, say};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::file::error::{Fault, FileError};
use crate::file::json::{self, Format};
use crate::file::list_folder;
use crate::store::{Quota, Store};

/// Only a round's turns may be long. The rest is at most a level, which is a megabyte.
const MOST_SPEC_BYTES: usize = 2 << 20;

/// A recording as it is stored. `Extra` is what a kind of file adds to that.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReplayFile<Extra = NoExtra> {
    /// Of `round` as compact JSON with sorted keys, so that layout does not matter. It lets an
    /// edit be refused at once, rather than after a long and pointless re-run.
    pub checksum: String,
    #[serde(flatten)]
    pub extra: Extra,
    round: Value,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct NoExtra {}

impl<Extra: Serialize + for<'de> Deserialize<'de>> Format for ReplayFile<Extra> {
    const NAME: &'static str = "ecsnake-replay";
    const VERSION: u64 = 2;
    /// The longest round, with a turn on every other move, takes 50 MB.
    const MOST_BYTES: u64 = 64 << 20;
    /// Most are the missed answers of eight slow bots. The largest level adds a thousand rows.
    const MOST_VALUES: usize = 300_000;

    fn accept(mut self) -> Result<Self, String> {
        if self.round["spec"].to_string().len() > MOST_SPEC_BYTES {
            return Err(say!("spec-too-large", limit = MOST_SPEC_BYTES >> 20));
        }

        self.round.sort_all_objects();
        if self.checksum != checksum(&self.round) {
            return Err(say!("bad-checksum"));
        }

        Recording::deserialize(&self.round).map_err(|error| error.to_string())?;
        Ok(self)
    }
}

impl<Extra> ReplayFile<Extra> {
    /// `path` is for the error, if there is one.
    pub fn new(path: &Path, recording: &Recording, extra: Extra) -> Result<Self, FileError> {
        if recording.ticks > Recording::MOST_TICKS {
            return Err(FileError::invalid(path, ReplayError::TooLong));
        }

        let mut round =
            serde_json::to_value(recording).map_err(|error| FileError::invalid(path, error))?;
        round.sort_all_objects();
        Ok(Self {
            checksum: checksum(&round),
            extra,
            round,
        })
    }

    pub fn recording(&self) -> Recording {
        Recording::deserialize(&self.round).expect("it was checked when it was read")
    }
}

fn checksum(round: &Value) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(round.to_string().as_bytes());
    format!("{:016x}", hasher.finish())
}

/// Reads a replay from anywhere.
pub fn read_replay(path: &Path) -> Result<Recording, FileError> {
    let file: ReplayFile = json::read(path)?;
    Ok(file.recording())
}

/// Writes a replay, in place of any file of that name.
pub fn write_replay(path: &Path, recording: &Recording) -> Result<(), FileError> {
    json::write(path, &ReplayFile::new(path, recording, NoExtra {})?)
}

impl Store {
    /// The replay that a score entry names.
    pub fn replay_path(&self, name: &str) -> PathBuf {
        // Only the last part, so that an edited score file cannot point elsewhere.
        let file_name = Path::new(name).file_name().unwrap_or_default();
        self.scores.join("replays").join(file_name)
    }

    pub(crate) fn last_replay_path(&self) -> PathBuf {
        self.data.join("replays").join("last.json")
    }

    /// Writes a replay, unless `should_stay` says so of the one that is there now, or a newer
    /// release wrote that. It looks and writes under the lock.
    pub fn replace_replay_unless(
        &self,
        path: &Path,
        recording: &Recording,
        should_stay: impl FnOnce(&Recording) -> bool,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let lock = self.lock(path)?;
        let stored: Option<ReplayFile> = json::read_for_update(&lock, path, notices)?;
        match stored {
            Some(stored) if should_stay(&stored.recording()) => return Ok(()),
            Some(_) => {}
            None => self.check_room_beside(path)?,
        }
        write_replay(path, recording)
    }

    fn check_room_beside(&self, path: &Path) -> Result<(), FileError> {
        if let Some(Quota {
            best_replays: most, ..
        }) = self.quota
            && list_folder(path.with_file_name("")).len() >= most
        {
            let fault = Fault::OverQuota(say!("too-many-replays", most));
            return Err(FileError::new(path, fault));
        }
        Ok(())
    }

    /// Writes the replay of a round that ranks, and returns its name.
    pub(crate) fn write_ranked_replay(&self, recording: &Recording) -> Result<String, FileError> {
        let file = ReplayFile::new(&self.data, recording, NoExtra {})?;
        let name = format!("{}.json", file.checksum);
        json::write(&self.replay_path(&name), &file)?;
        Ok(name)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ecsnake_core::prelude::*;
    use ecsnake_core::testing::TestGame;
    use tempfile::tempdir;

    use super::*;

    fn refusal(round: &str) -> String {
        let folder = tempdir().unwrap();
        let path = folder.path().join("big.json");
        let header = r#""format":"ecsnake-replay","version":2,"checksum":"0""#;
        fs::write(&path, format!(r#"{{{header},"round":{round}}}"#)).unwrap();
        read_replay(&path).unwrap_err().to_string()
    }

    #[test]
    fn a_flood_of_values_is_refused_before_it_is_parsed() {
        let zeros = format!("[{}0]", "0,".repeat(400_000));
        for round in [zeros.clone(), format!(r#"{{"scores":{zeros}}}"#)] {
            let message = refusal(&round);
            assert!(message.contains("big.json"), "{message}");
            assert!(message.contains("more than 300000 values"), "{message}");
        }
    }

    #[test]
    fn at_the_quota_a_new_best_replay_is_refused_and_an_old_one_can_be_bettered() {
        let folder = tempdir().unwrap();
        let store = Store::within(folder.path()).with_quota(Quota {
            saves: 0,
            best_replays: 1,
        });
        let recording = Recording::capture(TestGame::builder().start().world()).unwrap();
        let ghosts = store.plugin_folder("ghosts");
        let keep = |name| {
            store.replace_replay_unless(&ghosts.join(name), &recording, |_| false, &mut Vec::new())
        };

        keep("old.json").unwrap();
        let refusal = keep("new.json").unwrap_err();
        keep("old.json").unwrap();

        assert!(matches!(refusal.fault, Fault::OverQuota(_)));
        assert_eq!(list_folder(&ghosts).len(), 1);
    }

    #[test]
    fn a_huge_name_is_refused_in_a_short_message() {
        let message = refusal(&format!(
            r#"{{"spec":{{"mode":"{}"}}}}"#,
            "x".repeat(3 << 20)
        ));
        assert!(message.ends_with("larger than 2 MiB"), "{message:.300}");
    }

    #[test]
    fn a_round_on_the_largest_level_is_within_the_limits_and_has_the_current_version() {
        let mut recording = Recording::capture(TestGame::builder().start().world()).unwrap();
        let mut rows = vec!["#".repeat(1000); 1000];
        rows[0] = format!("@{:999}", "");
        recording.spec.level = Some(Level::new("vast", "Vast", rows).unwrap().into());

        let folder = tempdir().unwrap();
        let path = folder.path().join("vast.json");
        write_replay(&path, &recording).unwrap();

        assert!(read_replay(&path).unwrap() == recording);
        assert!(fs::read_to_string(path).unwrap().contains("\"version\": 2"));
    }
}
