//! Where the files live.

use std::path::{Path, PathBuf};

use bevy_ecs::prelude::*;
use directories::ProjectDirs;
use ecsnake_core::prelude::say;
use jiff::tz::TimeZone;

use crate::file::error::FileError;
use crate::file::json::{self, Format};
use crate::file::lock::Lock;
use crate::name::Name;

/// How much a player may keep on someone else's machine. Past it, what is new is refused.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// Unfinished rounds.
    pub saves: usize,
    /// Best runs in the folder of one plugin.
    pub best_replays: usize,
}

/// The config and data folders. Neither is created until there is something to write.
#[derive(Resource, Clone, Debug)]
pub struct Store {
    pub(crate) config: PathBuf,
    pub(crate) data: PathBuf,
    /// Holds the score tables and their replays. It is `data`, unless players share them.
    pub(crate) scores: PathBuf,
    /// What the player is called until their settings say otherwise.
    pub(crate) default_name: Name,
    is_name_fixed: bool,
    pub(crate) quota: Option<Quota>,
    /// Finds the zone of the player's dates. That may read files, so it waits until it is needed.
    pub(crate) time_zone: fn() -> TimeZone,
    pub(crate) known_looks: Option<KnownLooks>,
}

/// The ids that the settings may name.
#[derive(Clone, Debug)]
pub struct KnownLooks {
    /// As `theme`.
    pub themes: Vec<String>,
    /// As `pattern`.
    pub patterns: Vec<String>,
}

impl Store {
    /// `ECSNAKE_HOME`, or else the platform's folders for this user, unless the user has no home.
    pub fn for_user() -> Option<Self> {
        let store = match std::env::var_os("ECSNAKE_HOME") {
            // The working directory changes while the game hosts friends.
            Some(folder) if !folder.is_empty() => Self::within(&std::path::absolute(folder).ok()?),
            _ => {
                let folders = ProjectDirs::from("", "", "ecsnake")?;
                Self {
                    config: folders.config_dir().into(),
                    ..Self::within(folders.data_dir())
                }
            }
        };
        Some(Self {
            default_name: Name::of_user(),
            time_zone: TimeZone::system,
            ..store
        })
    }

    /// Everything in one folder, for a player who is called `player` and whose dates are in UTC.
    pub fn within(folder: &Path) -> Self {
        Self {
            config: folder.into(),
            data: folder.into(),
            scores: folder.into(),
            default_name: Name::default(),
            is_name_fixed: false,
            quota: None,
            time_zone: || TimeZone::UTC,
            known_looks: None,
        }
    }

    /// The same, but with its score tables and their replays in a folder that other stores use too.
    pub fn sharing_scores(self, folder: &Path) -> Self {
        Self {
            scores: folder.into(),
            ..self
        }
    }

    /// The same, for a player who has this name and cannot choose another.
    pub fn with_fixed_name(self, name: Name) -> Self {
        Self {
            default_name: name,
            is_name_fixed: true,
            ..self
        }
    }

    /// The same, for a player who may keep only so much.
    pub fn with_quota(self, quota: Quota) -> Self {
        Self {
            quota: Some(quota),
            ..self
        }
    }

    /// The same, but settings that name a theme or a pattern other than these are reported as wrong.
    pub fn with_known_looks(self, looks: KnownLooks) -> Self {
        Self {
            known_looks: Some(looks),
            ..self
        }
    }

    /// The player's name, if they cannot choose another.
    pub fn fixed_name(&self) -> Option<&Name> {
        self.is_name_fixed.then_some(&self.default_name)
    }

    /// The settings file.
    pub fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(crate) fn scores_path(&self) -> PathBuf {
        self.scores.join("scores.json")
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

    /// Takes the lock that guards this file.
    pub(crate) fn lock(&self, path: &Path) -> Result<Lock, FileError> {
        if path == self.scores_path() {
            Lock::acquire(&self.scores)
        } else {
            Lock::acquire(&self.data)
        }
    }

    /// Reads a data file. Anything that stops that, but its absence, becomes a notice.
    pub(crate) fn load<T: Format>(&self, path: &Path, notices: &mut Vec<String>) -> Option<T> {
        let error = match json::read(path) {
            Ok(body) => return Some(body),
            Err(error) if error.is_missing() => return None,
            Err(error) => error,
        };

        // Look again under the lock, in case another game has just replaced it.
        if error.is_damage()
            && let Ok(lock) = self.lock(path)
            && let Ok(body) = json::read_for_update(&lock, path, notices)
        {
            return body;
        }

        notices.push(say!("could-not-read", error));
        None
    }

    /// Changes a data file as it is now, not as it was when this game started, and returns it.
    pub(crate) fn update<T: Format + Default>(
        &self,
        path: &Path,
        notices: &mut Vec<String>,
        change: impl FnOnce(&mut T),
    ) -> Result<T, FileError> {
        let lock = self.lock(path)?;
        let mut body = json::read_for_update(&lock, path, notices)?.unwrap_or_default();
        change(&mut body);
        json::write(path, &body)?;
        Ok(body)
    }
}
