//! The file of what plugins remember.

use std::{collections::BTreeMap, path::PathBuf};

use ecsnake_core::prelude::Progress;
use serde::{Deserialize, Serialize};

use crate::error::FileError;
use crate::format::Format;
use crate::store::Store;

#[derive(Default, Serialize, Deserialize)]
struct ProgressFile {
    progress: BTreeMap<String, u64>,
}

impl Format for ProgressFile {
    const NAME: &str = "ecsnake-progress";
    const VERSION: u64 = 1;
    const MOST_BYTES: u64 = 1 << 20;
}

impl Store {
    fn progress_path(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub(crate) fn load_progress(&self, notices: &mut Vec<String>) -> Progress {
        let file: ProgressFile = self
            .load(&self.progress_path(), notices)
            .unwrap_or_default();
        let mut progress = Progress::default();
        file.progress
            .iter()
            .for_each(|(key, &value)| progress.set(key, value));
        progress
    }

    /// Writes only what has changed since `before`, so that another game's progress stays.
    pub(crate) fn save_progress(
        &self,
        before: &Progress,
        now: &Progress,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let changed = now
            .entries()
            .filter(|&(key, value)| before.get(key) != value);
        let merge = |file: &mut ProgressFile| {
            for (key, value) in changed {
                let stored = file.progress.entry(key.to_owned()).or_default();
                // A step forward here must not undo a longer one that another game made.
                *stored = if value > before.get(key) {
                    value.max(*stored)
                } else {
                    value
                };
            }
        };
        self.update(&self.progress_path(), notices, merge)
    }
}
