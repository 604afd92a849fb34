//! Where the files live.

use std::path::{Path, PathBuf};

use bevy_ecs::prelude::*;
use directories::ProjectDirs;
use ecsnake_core::prelude::say;

use crate::disk::Lock;
use crate::error::FileError;
use crate::format::{self, Format};

/// The config and data folders. Neither is created until there is something to write.
#[derive(Resource, Clone, Debug)]
pub struct Store {
    pub(crate) config: PathBuf,
    pub(crate) data: PathBuf,
}

impl Store {
    /// `ECSNAKE_HOME`, or else the platform's folders for this user, unless the user has no home.
    pub fn for_user() -> Option<Self> {
        if let Some(folder) = std::env::var_os("ECSNAKE_HOME").filter(|folder| !folder.is_empty()) {
            return Some(Self::within(folder.as_ref()));
        }
        let folders = ProjectDirs::from("", "", "ecsnake")?;
        Some(Self {
            config: folders.config_dir().into(),
            data: folders.data_dir().into(),
        })
    }

    /// Everything in one folder.
    pub fn within(folder: &Path) -> Self {
        Self {
            config: folder.into(),
            data: folder.into(),
        }
    }

    /// The settings file.
    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// The folder of the settings, and of the user's own translations.
    pub fn config_folder(&self) -> &Path {
        &self.config
    }

    /// The folder of the user's own levels.
    pub fn levels_folder(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The folder for the files of one plugin.
    pub fn plugin_folder(&self, id: &str) -> PathBuf {
        self.data.join("plugins").join(id)
    }

    pub(crate) fn lock(&self) -> Result<Lock, FileError> {
        Lock::acquire(&self.data)
    }

    /// Reads a data file. Anything that stops that, but its absence, becomes a notice.
    pub(crate) fn load<T: Format>(&self, path: &Path, notices: &mut Vec<String>) -> Option<T> {
        let loaded = match format::read(path) {
            Err(error) if error.is_missing() => return None,
            // Look again under the lock, in case another game has just replaced it.
            Err(damage) if damage.is_damage() => self
                .lock()
                .and_then(|lock| format::read_for_update(&lock, path, notices))
                .map_err(|_| damage),
            other => other.map(Some),
        };
        loaded
            .map_err(|error| notices.push(say!("could-not-read", error)))
            .ok()
            .flatten()
    }

    /// Changes a data file as it is now, not as it was when this game started.
    pub(crate) fn update<T: Format + Default>(
        &self,
        path: &Path,
        notices: &mut Vec<String>,
        change: impl FnOnce(&mut T),
    ) -> Result<(), FileError> {
        let lock = self.lock()?;
        let mut body = format::read_for_update(&lock, path, notices)?.unwrap_or_default();
        change(&mut body);
        format::write(path, &body)
    }
}
