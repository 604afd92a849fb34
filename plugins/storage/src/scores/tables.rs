//! The score tables in memory.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::rules::TableRules;
use crate::saves::{FinishedSaves, RoundId};

const PLACES: usize = 10;
/// Each new score rewrites the file, and each player has it in memory. So those who share it can
/// add only so much.
pub(super) const MOST_SHARED_TABLES: usize = 2000;
pub(super) const MOST_SHARED_ENTRIES: usize = 20_000;

/// Every table, those of plugins that this build lacks included.
#[derive(Resource, Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
pub struct Scores {
    /// In the order that they were first played.
    pub tables: Vec<ScoreTable>,
    #[serde(default, skip_serializing_if = "FinishedSaves::is_empty")]
    finished_saves: FinishedSaves,
}

/// The best rounds under one set of rules.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ScoreTable {
    /// See [`TableRules::name`].
    pub name: String,
    /// Its rules, unless it has only a name that no release would have made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<TableRules>,
    /// Best first, and among equals the earliest.
    pub entries: Vec<ScoreEntry>,
    /// The table that last took a score has the highest. Earlier releases stored none.
    #[serde(default)]
    recency: u64,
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
    /// The name of its replay, for [`Store::replay_path`](crate::Store::replay_path).
    pub replay: Option<String>,
    /// Whether it stands for its player's best on a shared table, and so gives way to their next.
    /// Earlier releases shared a top ten, whose entries all stay.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_personal_best: bool,
    /// Fields that some other build added.
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

/// What became of a round's score.
#[derive(Clone, PartialEq, Debug)]
pub enum Standing {
    /// It is on its table.
    Ranked {
        /// Its place there, from 0.
        place: usize,
        /// Its line there.
        entry: ScoreEntry,
    },
    /// It was too low for its table, or no better than its player's best on a shared one.
    TooLow,
    /// The shared tables can take no more entries.
    NoRoom,
    /// It was continued from a save whose round had been finished before.
    FinishedBefore,
    /// It has no table, or a bot or single steps had a part in it.
    NotEligible,
}

/// A finished round, on its way to a table.
#[derive(Clone)]
pub(crate) struct NewScore {
    pub rules: TableRules,
    pub entry: ScoreEntry,
    /// If the round was ever saved.
    pub round_id: Option<RoundId>,
    pub keeping: Keeping,
}

/// Which scores a table keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keeping {
    TopTen,
    /// For players who share it, so that none can push another off.
    BestOfEachPlayer,
}

impl ScoreEntry {
    /// An entry with no replay yet.
    pub(crate) fn new(name: &str, score: u32, length: usize, date: Date) -> Self {
        Self {
            name: name.to_owned(),
            score,
            length,
            date: date.to_string(),
            replay: None,
            is_personal_best: false,
            others: BTreeMap::new(),
        }
    }

    fn has_same_player(&self, other: &Self) -> bool {
        self.name.to_lowercase() == other.name.to_lowercase()
    }

    fn gives_way_to(&self, other: &Self) -> bool {
        self.is_personal_best && self.has_same_player(other)
    }

    /// Its replay is left out, since that is named only once it is on disk.
    fn is_same_round(&self, other: &Self) -> bool {
        self.name == other.name
            && self.score == other.score
            && self.length == other.length
            && self.date == other.date
    }
}

impl Scores {
    /// The entries of the table of this name, best first.
    pub fn entries(&self, table: &str) -> &[ScoreEntry] {
        match self.tables.iter().find(|known| known.name == table) {
            Some(table) => &table.entries,
            None => &[],
        }
    }

    /// The index of each table, beginning with the one that last took a score.
    pub fn most_recent_first(&self) -> Vec<usize> {
        let mut indices = Vec::from_iter(0..self.tables.len());
        indices.sort_by_cached_key(|&index| {
            let table = &self.tables[index];
            let last_date = table.entries.iter().map(|entry| &entry.date).max();
            Reverse((table.recency, last_date, index))
        });
        indices
    }

    /// Where a score would stand.
    pub(crate) fn standing_of(&self, score: &NewScore) -> Standing {
        if let Some(id) = &score.round_id
            && self.finished_saves.contains(id)
        {
            return Standing::FinishedBefore;
        }

        let mut entry = score.entry.clone();
        let entries = self.entries(&score.rules.name());
        let place = entries.partition_point(|other| other.score >= entry.score);
        let is_too_low = match score.keeping {
            Keeping::TopTen => place >= PLACES,
            Keeping::BestOfEachPlayer => {
                let mut as_good = entries[..place].iter();
                as_good.any(|other| other.has_same_player(&entry))
            }
        };
        if entry.score == 0 || is_too_low {
            return Standing::TooLow;
        }

        if score.keeping == Keeping::BestOfEachPlayer {
            if !self.has_room_for(&entry, entries) {
                return Standing::NoRoom;
            }
            entry.is_personal_best = true;
        }
        Standing::Ranked { place, entry }
    }

    fn has_room_for(&self, entry: &ScoreEntry, table: &[ScoreEntry]) -> bool {
        if table.iter().any(|old| old.gives_way_to(entry)) {
            return true;
        }
        let entries: usize = self.tables.iter().map(|table| table.entries.len()).sum();
        let has_table = !table.is_empty() || self.tables.len() < MOST_SHARED_TABLES;
        has_table && entries < MOST_SHARED_ENTRIES
    }

    /// Enters a score, and returns where it stands.
    pub(crate) fn add(&mut self, score: &NewScore) -> Standing {
        let standing = self.standing_of(score);
        if let Some(id) = &score.round_id {
            self.finished_saves.insert(id);
        }

        if let Standing::Ranked { place, entry } = &standing {
            let latest = self.tables.iter().map(|table| table.recency).max();
            let table = self.table_for(&score.rules);
            table.recency = latest.unwrap_or(0).saturating_add(1);

            match score.keeping {
                Keeping::TopTen => table.entries.truncate(PLACES - 1),
                Keeping::BestOfEachPlayer => table.entries.retain(|old| !old.gives_way_to(entry)),
            }
            table.entries.insert(*place, entry.clone());
        }
        standing
    }

    pub(crate) fn rename(&mut self, table: &str, entry: &ScoreEntry, name: &str) {
        let Some(table) = self.tables.iter_mut().find(|known| known.name == table) else {
            return;
        };
        // Among equals, the latest is the last.
        let mut entries = table.entries.iter_mut();
        if let Some(found) = entries.rfind(|known| known.is_same_round(entry)) {
            found.name = name.to_owned();
        }
    }

    /// Whether any entry has the replay of this name.
    pub(crate) fn uses_replay(&self, name: &str) -> bool {
        let mut entries = self.tables.iter().flat_map(|table| &table.entries);
        entries.any(|entry| entry.replay.as_deref() == Some(name))
    }

    fn table_for(&mut self, rules: &TableRules) -> &mut ScoreTable {
        let name = rules.name();
        let known = self.tables.iter().position(|table| table.name == name);
        let index = known.unwrap_or(self.tables.len());
        if known.is_none() {
            self.tables.push(ScoreTable {
                name,
                rules: Some(rules.clone()),
                entries: Vec::new(),
                recency: 0,
            });
        }
        &mut self.tables[index]
    }
}
