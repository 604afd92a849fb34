//! The file of what plugins remember.

use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

use ecsnake_core::prelude::Progress;
use serde::{Deserialize, Serialize};

use crate::file::error::FileError;
use crate::file::json::{self, Format};
use crate::saves::{FinishedSaves, RoundId};
use crate::store::Store;

/// What has changed since the last write.
#[derive(Clone)]
pub(crate) struct ProgressChange {
    /// From [`Progress::take_changes`].
    pub apply: Arc<dyn Fn(&mut Progress) + Send + Sync>,
    /// The saved round whose end brought it about, if one did. Such a round counts once.
    pub finished_save: Option<RoundId>,
}

#[derive(Default, Serialize, Deserialize)]
struct ProgressFile {
    progress: BTreeMap<String, u64>,
    #[serde(default, skip_serializing_if = "FinishedSaves::is_empty")]
    finished_saves: FinishedSaves,
}

impl Format for ProgressFile {
    const NAME: &str = "ecsnake-progress";
    const VERSION: u64 = 1;
    const MOST_BYTES: u64 = 1 << 20;
    const MOST_VALUES: usize = 100_000;
}

impl Store {
    fn progress_path(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub(crate) fn load_progress(&self, notices: &mut Vec<String>) -> Progress {
        let file: Option<ProgressFile> = self.load(&self.progress_path(), notices);
        Progress::from(file.unwrap_or_default().progress)
    }

    /// Whether this or another game has played a saved round to its end.
    pub(crate) fn has_finished(&self, save: &RoundId) -> bool {
        let file = json::read::<ProgressFile>(&self.progress_path());
        file.is_ok_and(|file| file.finished_saves.contains(save))
    }

    /// Makes these changes to the file as it is now, and returns what it then holds.
    pub(crate) fn change_progress(
        &self,
        changes: &[ProgressChange],
        notices: &mut Vec<String>,
    ) -> Result<Progress, FileError> {
        let apply = |file: &mut ProgressFile| {
            let mut progress = Progress::from(std::mem::take(&mut file.progress));
            for change in changes {
                let finished_save = change.finished_save.as_ref();
                if finished_save.is_none_or(|id| file.finished_saves.insert(id)) {
                    (change.apply)(&mut progress);
                }
            }
            for (key, value) in progress.entries() {
                file.progress.insert(key.to_owned(), value);
            }
        };

        let file = self.update(&self.progress_path(), notices, apply)?;
        Ok(Progress::from(file.progress))
    }
}

#[cfg(test)]
mod tests {
    use tempfile::tempdir;

    use super::*;

    /// What is stored after two games, each of which read `start`, have made their changes.
    fn merged(start: u64, first: fn(&mut Progress), second: fn(&mut Progress)) -> u64 {
        let folder = tempdir().unwrap();
        let store = Store::within(folder.path());
        let write = |progress: &mut Progress| {
            let changes = [ProgressChange {
                apply: progress.take_changes(),
                finished_save: None,
            }];
            store.change_progress(&changes, &mut Vec::new()).unwrap();
        };

        let mut progress = Progress::default();
        progress.set("n", start);
        write(&mut progress);

        for change in [first, second] {
            let mut own = progress.clone();
            change(&mut own);
            write(&mut own);
        }
        store.load_progress(&mut Vec::new()).get("n")
    }

    #[test]
    fn where_two_games_set_a_number_the_higher_stays() {
        assert_eq!(
            merged(400, |one| one.set("n", 100), |two| two.set("n", 70)),
            100
        );
        assert_eq!(merged(1, |one| one.set("n", 2), |two| two.set("n", 3)), 3);
    }

    #[test]
    fn a_number_that_one_game_lowers_stays_lowered() {
        assert_eq!(merged(400, |one| one.set("n", 0), |two| two.set("m", 1)), 0);
    }

    #[test]
    fn the_updates_of_two_games_add_up() {
        let count = |progress: &mut Progress| {
            progress.update(|progress| progress.set("n", progress.get("n") + 1));
        };
        assert_eq!(merged(5, count, count), 7);
    }
}
