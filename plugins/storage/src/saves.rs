//! Unfinished rounds, each kept as the replay of its moves so far.
//!
//! The newest is `save.json`, and the next one to be saved moves it into `saves/`.

use std::{fs, path::PathBuf};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::InRound;
use ecsnake_core::prelude::Recording;
use jiff::{Timestamp, tz::TimeZone};

use crate::disk::Lock;
use crate::error::FileError;
use crate::format;
use crate::replay::ReplayFile;
use crate::store::Store;

/// How many unfinished rounds are kept. One more displaces the oldest.
pub const MOST_SAVES: usize = 20;

/// Tells one save from every other, whichever file it has moved to.
///
/// On an entity of the live round, it names the save that the round will replace or remove.
#[derive(Component, Clone, PartialEq, Eq, Debug)]
#[require(InRound)]
pub struct SaveId {
    checksum: String,
    saved: Option<String>,
}

impl SaveId {
    fn of(file: &ReplayFile) -> Self {
        Self {
            checksum: file.checksum.clone(),
            saved: file.saved.clone(),
        }
    }
}

/// A round on its way to being saved.
pub(crate) struct SaveFile(ReplayFile);

impl SaveFile {
    pub fn of(recording: &Recording) -> Result<Self, FileError> {
        let mut file = ReplayFile::new("save.json".as_ref(), recording)?;
        file.saved = Some(Timestamp::now().to_string());
        Ok(Self(file))
    }

    pub fn id(&self) -> SaveId {
        SaveId::of(&self.0)
    }
}

/// A round that can be continued.
#[derive(Clone, Debug)]
pub struct Save {
    /// Which it is.
    pub id: SaveId,
    /// The round so far.
    pub recording: Recording,
}

impl Save {
    /// The local date and time of the save, if its file says.
    pub fn when(&self) -> Option<String> {
        let saved: Timestamp = self.id.saved.as_ref()?.parse().ok()?;
        Some(
            saved
                .to_zoned_datetime(TimeZone::system())
                .strftime("%Y-%m-%d %H:%M")
                .to_string(),
        )
    }
}

impl Store {
    fn newest_save(&self) -> PathBuf {
        self.data.join("save.json")
    }

    fn older_save(&self, number: u64) -> PathBuf {
        self.data.join("saves").join(format!("{number}.json"))
    }

    /// The numbers in the `saves` folder, highest first.
    fn save_numbers(&self) -> Vec<u64> {
        let entries = fs::read_dir(self.data.join("saves"))
            .into_iter()
            .flatten()
            .flatten();
        let number = |entry: fs::DirEntry| {
            entry
                .file_name()
                .to_str()?
                .strip_suffix(".json")?
                .parse()
                .ok()
        };
        let mut numbers: Vec<u64> = entries.filter_map(number).collect();
        numbers.sort_unstable_by(|one, other| other.cmp(one));
        numbers
    }

    /// Newest first. The first release kept its one older save as `save-previous.json`.
    fn save_paths(&self) -> impl Iterator<Item = PathBuf> {
        let older = self
            .save_numbers()
            .into_iter()
            .map(|number| self.older_save(number));
        let all = [self.newest_save()].into_iter().chain(older);
        all.chain([self.data.join("save-previous.json")])
            .filter(|path| path.exists())
    }

    /// Up to this many of the unfinished rounds, newest first.
    pub fn saves(&self, most: usize, notices: &mut Vec<String>) -> Vec<Save> {
        let files = self
            .save_paths()
            .filter_map(|path| self.load::<ReplayFile>(&path, notices));
        let save = |file| Save {
            id: SaveId::of(&file),
            recording: file.recording(),
        };
        files.take(most).map(save).collect()
    }

    /// Saves a round, and then removes the earlier moment of it that it `replaces`.
    pub(crate) fn save_round(
        &self,
        SaveFile(file): &SaveFile,
        replaces: Option<&SaveId>,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let (lock, path) = (self.lock()?, self.newest_save());
        if format::read_for_update::<ReplayFile>(&lock, &path, notices)?.is_some() {
            let number = self
                .save_numbers()
                .first()
                .map_or(1, |last| last.saturating_add(1));
            let moved = fs::create_dir_all(self.data.join("saves"))
                .and_then(|()| fs::rename(&path, self.older_save(number)));
            moved.map_err(|error| FileError::new(&path, error))?;
        }
        format::write(&path, file)?;
        replaces.map_or(Ok(()), |earlier| self.remove_save(&lock, earlier))?;
        for oldest in self.save_paths().skip(MOST_SAVES) {
            // What cannot be read may be a newer release's, and what will not go does no harm.
            let _ = format::read::<ReplayFile>(&oldest).map(|_| fs::remove_file(&oldest));
        }
        Ok(())
    }

    /// Removes a save for good.
    pub fn discard_save(&self, id: &SaveId) -> Result<(), FileError> {
        self.remove_save(&self.lock()?, id)
    }

    pub(crate) fn remove_save(&self, _: &Lock, id: &SaveId) -> Result<(), FileError> {
        let holds_it =
            |path: &PathBuf| format::read(path).is_ok_and(|file| SaveId::of(&file) == *id);
        let Some(path) = self.save_paths().find(holds_it) else {
            return Ok(());
        };
        fs::remove_file(&path).map_err(|error| FileError::new(&path, error))
    }
}
