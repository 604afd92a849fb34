//! A top ten for each set of rules.

use std::{collections::BTreeMap, fs, hash::Hasher, path::PathBuf};

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Registry, printable};
use ecsnake_core::prelude::{Level, Recording, RoundSpec, say};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::disk::Lock;
use crate::error::FileError;
use crate::format::{self, Format};
use crate::store::Store;

const PLACES: usize = 10;

/// Every table, those of plugins that this build lacks included.
#[derive(Resource, Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Scores {
    /// In the order that they were first played.
    pub tables: Vec<ScoreTable>,
}

/// The best rounds under one set of rules.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ScoreTable {
    /// See [`table_name`].
    pub name: String,
    /// Best first, and among equals the earliest.
    pub entries: Vec<ScoreEntry>,
}

/// One round on a table.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ScoreEntry {
    /// Who played.
    pub name: String,
    /// The points.
    pub score: u32,
    /// The snake's final length.
    pub length: usize,
    /// The local date, as `2026-12-31`.
    pub date: String,
    /// The name of its replay, for [`Store::replay_path`].
    pub replay: Option<String>,
    /// Fields that some other build added.
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

impl Format for Scores {
    const NAME: &str = "ecsnake-scores";
    const VERSION: u64 = 1;
    const MOST_BYTES: u64 = 16 << 20;

    fn accept(mut self) -> Result<Self, String> {
        for table in &mut self.tables {
            table.name = printable(&table.name);
            table
                .entries
                .sort_by_key(|entry| std::cmp::Reverse(entry.score));
            for entry in &mut table.entries {
                (entry.name, entry.date) = (printable(&entry.name), printable(&entry.date));
                entry.replay = entry.replay.as_deref().map(printable);
            }
        }
        Ok(self)
    }
}

impl ScoreEntry {
    /// An entry dated today, with no replay yet.
    pub(crate) fn today(name: &str, score: u32, length: usize) -> Self {
        let date = jiff::ZonedDateTime::now().date().to_string();
        Self {
            name: name.to_owned(),
            score,
            length,
            date,
            replay: None,
            others: BTreeMap::new(),
        }
    }

    /// Its replay is left out, since that is named only once it is on disk.
    fn is_same_round(&self, other: &Self) -> bool {
        (&self.name, self.score, self.length, &self.date)
            == (&other.name, other.score, other.length, &other.date)
    }
}

impl Scores {
    /// The entries of one table, best first.
    pub fn entries(&self, table: &str) -> &[ScoreEntry] {
        self.tables
            .iter()
            .find(|known| known.name == table)
            .map_or(&[], |table| &table.entries)
    }

    /// The place, from 0, that a new score would take.
    pub(crate) fn place_for(&self, table: &str, score: u32) -> Option<usize> {
        Some(
            self.entries(table)
                .partition_point(|entry| entry.score >= score),
        )
        .filter(|&place| place < PLACES)
    }

    /// Adds an entry if it ranks, and returns those that it pushed off.
    pub(crate) fn insert(&mut self, table: &str, entry: ScoreEntry) -> Vec<ScoreEntry> {
        let Some(place) = self.place_for(table, entry.score) else {
            return Vec::new();
        };
        let index = self
            .tables
            .iter()
            .position(|known| known.name == table)
            .unwrap_or_else(|| {
                self.tables.push(ScoreTable {
                    name: table.to_owned(),
                    entries: Vec::new(),
                });
                self.tables.len() - 1
            });
        let entries = &mut self.tables[index].entries;
        entries.insert(place, entry);
        entries.split_off(PLACES.min(entries.len()))
    }

    pub(crate) fn rename(&mut self, table: &str, entry: &ScoreEntry, name: &str) {
        let tables = self.tables.iter_mut().filter(|known| known.name == table);
        if let Some(found) = tables
            .flat_map(|table| &mut table.entries)
            .rfind(|known| known.is_same_round(entry))
        {
            name.clone_into(&mut found.name);
        }
    }
}

/// The name of the table for a spec, such as `classic +bonus 30x20 wrap normal`.
/// Stored scores are filed under it, so it must never change for a spec that exists today.
pub fn table_name(registry: &Registry, spec: &RoundSpec) -> String {
    let versions = registry.versions(spec);
    let rule = |id: &String| match versions.get(id) {
        Some(version @ 2..) => format!("{id}/v{version}"),
        _ => id.clone(),
    };
    let mut words = vec![rule(&spec.mode)];
    words.extend(
        spec.options
            .iter()
            .map(|(name, value)| format!("{name}={value}")),
    );
    words.extend(spec.modifiers.iter().map(|id| format!("+{}", rule(id))));
    words.push(
        spec.level
            .as_deref()
            .map_or(spec.size.to_string(), level_name),
    );
    words.extend(spec.wrap.then(|| "wrap".to_owned()));
    words.extend((spec.food != 1).then(|| format!("food={}", spec.food)));
    words.push(
        spec.tick_ms
            .map_or(spec.difficulty.to_string(), |ms| format!("{ms}ms")),
    );
    printable(&words.join(" "))
}

/// A level in a table's name: with a mark of the drawing, since an edited level is another level.
pub fn level_name(level: &Level) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(level.size().to_string().as_bytes());
    for row in level.rows() {
        hasher.write(row.trim_end().as_bytes());
        hasher.write(b"\n");
    }
    format!("{}#{:06x}", level.id(), hasher.finish() >> 40)
}

impl Store {
    pub(crate) fn scores_path(&self) -> PathBuf {
        self.data.join("scores.json")
    }

    /// The score tables. It changes nothing on disk, and with no file there are no tables.
    pub fn read_scores(&self) -> Result<Scores, FileError> {
        format::read(&self.scores_path()).or_else(|error| {
            if error.is_missing() {
                Ok(Scores::default())
            } else {
                Err(error)
            }
        })
    }

    /// Enters a round with its replay, and prunes the replays that it pushes off the table.
    /// Returns the tables, and the place and entry that the round took.
    pub(crate) fn add_score(
        &self,
        lock: &Lock,
        table: &str,
        mut entry: ScoreEntry,
        recording: &Recording,
        notices: &mut Vec<String>,
    ) -> Result<(Scores, Option<(usize, ScoreEntry)>), FileError> {
        let path = self.scores_path();
        let scores: Scores = format::read_for_update(lock, &path, notices)?.unwrap_or_default();
        let Some(place) = scores.place_for(table, entry.score) else {
            return Ok((scores, None));
        };
        // The score matters more than its replay.
        let kept = self.keep_ranked(lock, recording);
        entry.replay = kept.as_ref().ok().cloned();
        let mut updated = scores.clone();
        let pushed_off = updated.insert(table, entry.clone());
        if let Err(error) = format::write(&path, &updated) {
            self.prune(&scores, [entry.clone()]);
            return Err(error);
        }
        notices.extend(
            kept.err()
                .map(|error| say!("could-not-save", what = "replay", error)),
        );
        self.prune(&updated, pushed_off);
        Ok((updated, Some((place, entry))))
    }

    /// Removes the replays of these entries, unless the tables still name them.
    fn prune(&self, scores: &Scores, gone: impl IntoIterator<Item = ScoreEntry>) {
        for name in gone.into_iter().filter_map(|entry| entry.replay) {
            let mut entries = scores.tables.iter().flat_map(|table| &table.entries);
            if entries.all(|entry| entry.replay.as_ref() != Some(&name)) {
                // One that will not go costs only its few bytes.
                let _ = fs::remove_file(self.replay_path(&name));
            }
        }
    }
}
