//! The folder of `sim --record`.

use std::fs;
use std::path::{Path, PathBuf};

use ecsnake_core::prelude::Recording;
use ecsnake_storage::{FileError, write_replay};

use super::plan::Plan;
use crate::failure::Failure;

pub(super) struct ReplayFolder {
    path: PathBuf,
    may_overwrite: bool,
}

impl ReplayFolder {
    /// Refuses, before any game is played, a folder that holds a file that the plan would write.
    pub fn open(path: &Path, plan: &Plan, may_overwrite: bool) -> Result<Self, Failure> {
        let folder = Self {
            path: path.to_owned(),
            may_overwrite,
        };
        let names = list_or_create(path).map_err(|error| FileError::new(path, error))?;

        let mut seeds: Vec<u64> = names.iter().filter_map(|name| seed_in(name)).collect();
        seeds.sort_unstable();
        for seed in seeds {
            if plan.has_seed(seed) {
                folder.path_to_write(seed)?;
            }
        }
        Ok(folder)
    }

    pub fn write(&self, seed: u64, recording: &Recording) -> Result<(), Failure> {
        // Checked again, since another run may have written it in the meantime.
        let path = self.path_to_write(seed)?;
        Ok(write_replay(&path, recording)?)
    }

    fn path_to_write(&self, seed: u64) -> Result<PathBuf, Failure> {
        let path = self.path.join(format!("seed-{seed}.json"));
        if path.exists() && !self.may_overwrite {
            return Err(Failure::would_overwrite(&path));
        }
        Ok(path)
    }
}

fn list_or_create(folder: &Path) -> std::io::Result<Vec<String>> {
    fs::create_dir_all(folder)?;
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    Ok(names)
}

fn seed_in(file_name: &str) -> Option<u64> {
    // Some file systems ignore letter case.
    let name = file_name.to_lowercase();
    let digits = name.strip_prefix("seed-")?.strip_suffix(".json")?;
    digits.parse().ok()
}
