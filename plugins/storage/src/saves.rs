//! Unfinished rounds, each kept in `saves/` as the replay of its moves so far.
//!
//! A save is never written over. Saving a round again makes a new file, and then removes the old.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{cmp::Reverse, fs, io};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::{InRound, Recording, RoundSpec, say};
use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};
use serde::{Deserialize, Serialize};

use crate::file::error::{Fault, FileError};
use crate::file::{json, list_folder};
use crate::local_time;
use crate::replay::ReplayFile;
use crate::round_component;
use crate::seed_origin::SeedOrigin;
use crate::store::{Quota, Store};

/// Where earlier releases kept their newest save, and the first release the one before that.
const OLD_NEWEST: &str = "save.json";
const OLD_PREVIOUS: &str = "save-previous.json";

/// A round that can be continued.
#[derive(Clone, Debug)]
pub struct Save {
    /// Its file.
    pub path: PathBuf,
    /// The round so far.
    pub recording: Recording,
    /// If that round has ended, the one that its match goes on with.
    pub next_round: Option<RoundSpec>,
    /// Who decided its seed.
    pub seed_origin: SeedOrigin,
    pub(crate) round_id: RoundId,
    saved: Option<ZonedDateTime>,
}

/// What a save's file has that a replay's does not. Earlier releases wrote at most `saved`.
#[derive(Serialize, Deserialize)]
struct SaveFields {
    saved: Option<String>,
    round_id: Option<RoundId>,
    #[serde(default)]
    seed_origin: SeedOrigin,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_round: Option<RoundSpec>,
}

/// Stays the same however often a round is saved, copied and continued, so that it ranks once.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub(crate) struct RoundId(String);

impl RoundId {
    pub fn random() -> Self {
        // The standard library gives each of these hashers a random key.
        Self(format!("{:016x}", RandomState::new().hash_one(0)))
    }
}

/// The saved rounds that have been played to their end, oldest first.
#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub(crate) struct FinishedSaves(VecDeque<RoundId>);

impl FinishedSaves {
    /// A copy of a save is known for what it is until this many other continued rounds have ended.
    const MOST: usize = 1000;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, id: &RoundId) -> bool {
        self.0.contains(id)
    }

    /// Returns whether it is new.
    pub fn insert(&mut self, id: &RoundId) -> bool {
        if self.contains(id) {
            return false;
        }
        self.0.push_back(id.clone());
        if self.0.len() > Self::MOST {
            self.0.pop_front();
        }
        true
    }
}

/// On an entity of a live round that was continued or has been saved.
#[derive(Component, Clone, Debug)]
#[require(InRound)]
pub struct SavedAs {
    pub(crate) round_id: RoundId,
    /// Every file that may hold it, the newest last. A write can fail, so the older stay listed.
    pub(crate) paths: Vec<PathBuf>,
}

impl SavedAs {
    /// That of the round in this world.
    pub fn of(world: &World) -> Option<Self> {
        round_component::get(world)
    }
}

impl Save {
    /// A save of this moment, under a name that no other has. It is not written yet.
    pub(crate) fn new(world: &World, recording: Recording, round_id: RoundId) -> Self {
        let now = local_time::now(world);
        let nanoseconds = now.timestamp().as_nanosecond();
        let name = format!("{nanoseconds}-{}.json", RoundId::random().0);

        Self {
            path: world.resource::<Store>().saves_folder().join(name),
            recording,
            next_round: None,
            seed_origin: SeedOrigin::of(world),
            round_id,
            saved: Some(now),
        }
    }

    /// For the round that continues this save.
    pub fn saved_as(&self) -> SavedAs {
        SavedAs {
            round_id: self.round_id.clone(),
            paths: vec![self.path.clone()],
        }
    }

    /// The local date and time of the save, if its file says.
    pub fn when(&self) -> Option<String> {
        let local = self.saved.as_ref()?;
        Some(local.strftime("%Y-%m-%d %H:%M").to_string())
    }

    fn from_file(path: PathBuf, file: ReplayFile<SaveFields>, zone: TimeZone) -> Self {
        let recording = file.recording();
        let fields = file.extra;
        let saved = fields.saved.unwrap_or_default();
        let id_of_old_file = RoundId(format!("{} {saved}", file.checksum));
        let timestamp = saved.parse::<Timestamp>().ok();

        Self {
            path,
            recording,
            next_round: fields.next_round,
            seed_origin: fields.seed_origin,
            round_id: fields.round_id.unwrap_or(id_of_old_file),
            saved: timestamp.map(|time| time.to_zoned_datetime(zone)),
        }
    }
}

/// Orders saves by their file names, from the oldest to the newest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Recency {
    OldPrevious,
    /// `saves/NUMBER.json`, from an earlier release.
    OldNumbered(u64),
    OldNewest,
    /// `saves/NANOSECONDS-ID.json`.
    Timed(i128),
}

impl Recency {
    fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let stem = name.strip_suffix(".json")?;
        match (name, stem.split_once('-')) {
            (OLD_PREVIOUS, _) => Some(Self::OldPrevious),
            (OLD_NEWEST, _) => Some(Self::OldNewest),
            (_, Some((time, _))) => time.parse().ok().map(Self::Timed),
            (_, None) => stem.parse().ok().map(Self::OldNumbered),
        }
    }
}

impl Store {
    fn saves_folder(&self) -> PathBuf {
        self.data.join("saves")
    }

    /// Newest first. Some may not exist.
    fn save_paths(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.data.join(OLD_NEWEST), self.data.join(OLD_PREVIOUS)];
        paths.extend(list_folder(self.saves_folder()));

        paths.retain(|path| Recency::of(path).is_some());
        paths.sort_by_cached_key(|path| Reverse(Recency::of(path)));
        paths
    }

    /// Up to this many of the unfinished rounds, newest first.
    pub fn saves(&self, most: usize, notices: &mut Vec<String>) -> Vec<Save> {
        let load = |path: PathBuf| {
            let file = self.load(&path, notices)?;
            Some(Save::from_file(path, file, (self.time_zone)()))
        };
        let paths = self.save_paths().into_iter();
        paths.filter_map(load).take(most).collect()
    }

    /// Writes a save that is to take the place of these. It needs no lock, since no other game has
    /// the name.
    pub(crate) fn write_save(&self, save: Save, replaced: &[PathBuf]) -> Result<(), FileError> {
        let is_one_more = !replaced.iter().any(|path| path.exists());
        if is_one_more
            && let Some(Quota { saves: most, .. }) = self.quota
            && self
                .save_paths()
                .iter()
                .filter(|path| path.exists())
                .count()
                >= most
        {
            let fault = Fault::OverQuota(say!("too-many-saves", most));
            return Err(FileError::new(&save.path, fault));
        }

        let fields = SaveFields {
            saved: save.saved.map(|time| time.timestamp().to_string()),
            round_id: Some(save.round_id),
            seed_origin: save.seed_origin,
            next_round: save.next_round,
        };
        let file = ReplayFile::new(&save.path, &save.recording, fields)?;
        json::write(&save.path, &file)
    }
}

/// Removes a save for good, unless it has gone already.
pub fn remove_save(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(FileError::new(path, error)),
        _ => Ok(()),
    }
}
