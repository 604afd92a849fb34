//! The score tables on disk, and their replays.

use std::{cmp::Reverse, fs};

use ecsnake_core::host::printable;
use ecsnake_core::prelude::{Recording, say};

use super::rules::TableRules;
use super::tables::{NewScore, ScoreEntry, Scores, Standing};
use crate::file::error::FileError;
use crate::file::json::{self, Format};
use crate::store::Store;

/// Players who share their scores could otherwise fill the file, one new set of rules at a time.
const MOST_SHARED_TABLES: usize = 500;

impl Format for Scores {
    const NAME: &str = "ecsnake-scores";
    const VERSION: u64 = 1;
    const MOST_BYTES: u64 = 16 << 20;
    const MOST_VALUES: usize = 1_000_000;

    fn accept(mut self) -> Result<Self, String> {
        for table in &mut self.tables {
            table.name = printable(&table.name);
            if table.rules.is_none() {
                table.rules = TableRules::from_old_name(&table.name);
            }

            table.entries.sort_by_key(|entry| Reverse(entry.score));
            for entry in &mut table.entries {
                entry.name = printable(&entry.name);
                entry.date = printable(&entry.date);
                entry.replay = entry.replay.as_deref().map(printable);
            }
        }
        Ok(self)
    }
}

impl Store {
    /// The score tables. It changes nothing on disk, and with no file there are no tables.
    pub fn read_scores(&self) -> Result<Scores, FileError> {
        match json::read(&self.scores_path()) {
            Err(error) if error.is_missing() => Ok(Scores::default()),
            other => other,
        }
    }

    /// Enters a round with its replay, and removes the replay that it pushes off the table.
    /// Returns the tables as they now are, and where the round stands.
    pub(crate) fn add_score(
        &self,
        mut score: NewScore,
        recording: &Recording,
        notices: &mut Vec<String>,
    ) -> Result<(Scores, Standing), FileError> {
        let path = self.scores_path();
        let lock = self.lock(&path)?;
        let before: Scores = json::read_for_update(&lock, &path, notices)?.unwrap_or_default();

        // The score matters more than its replay, so it goes on without one.
        if let Standing::Ranked { .. } = before.standing_of(&score) {
            match self.write_ranked_replay(recording) {
                Ok(name) => score.entry.replay = Some(name),
                Err(error) => notices.push(say!("could-not-save", what = "replay", error)),
            }
        }

        let mut after = before.clone();
        let standing = after.add(&score);
        let mut pushed_off = before.entries(&score.rules.name()).to_vec();
        if self.scores != self.data && after.tables.len() > MOST_SHARED_TABLES {
            pushed_off.extend(after.remove_lowest_table(&score.rules.name()));
        }

        if after != before
            && let Err(error) = json::write(&path, &after)
        {
            self.remove_unused_replay(&score.entry, &before);
            return Err(error);
        }

        for entry in &pushed_off {
            self.remove_unused_replay(entry, &after);
        }
        Ok((after, standing))
    }

    fn remove_unused_replay(&self, entry: &ScoreEntry, scores: &Scores) {
        if let Some(name) = &entry.replay
            && !scores.uses_replay(name)
        {
            // One that will not go costs only its few bytes.
            fs::remove_file(self.replay_path(name)).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use ecsnake_core::testing::TestGame;
    use tempfile::tempdir;

    use super::*;

    #[test]
    fn only_shared_scores_give_up_their_lowest_table_for_one_too_many() {
        let game = TestGame::builder().start();
        let recording = Recording::capture(game.world()).unwrap();
        let score = |food: u32, points| NewScore {
            rules: TableRules {
                food,
                ..TableRules::of_round(game.world())
            },
            entry: ScoreEntry::new("guest", points, 3, jiff::civil::date(2031, 7, 4)),
            round_id: None,
        };
        let mut full = Scores::default();
        for food in 1..=MOST_SHARED_TABLES as u32 {
            full.add(&score(food, 1000 - food));
        }

        let home = tempdir().unwrap();
        let own = Store::within(home.path());
        let shared = own.clone().sharing_scores(&home.path().join("shared"));
        for (store, last_tables) in [(own, [500, 900]), (shared, [499, 900])] {
            json::write(&store.scores_path(), &full).unwrap();
            let added = store.add_score(score(900, 1), &recording, &mut Vec::new());

            let tables = added.unwrap().0.tables;
            let last = tables.last_chunk::<2>().unwrap().each_ref();
            assert_eq!(
                last.map(|table| table.rules.as_ref().unwrap().food),
                last_tables
            );
        }
    }

    #[test]
    fn stores_that_share_their_scores_keep_every_score_and_replay_of_a_race() {
        let home = tempdir().unwrap();
        let shared = home.path().join("shared");
        let game = TestGame::builder().start();
        let recording = &Recording::capture(game.world()).unwrap();
        let rules = TableRules::of_round(game.world());

        std::thread::scope(|scope| {
            for player in 1..=8 {
                let own = home.path().join(player.to_string());
                let store = Store::within(&own).sharing_scores(&shared);
                let score = NewScore {
                    rules: rules.clone(),
                    entry: ScoreEntry::new("guest", player, 3, jiff::civil::date(2031, 7, 4)),
                    round_id: None,
                };
                scope.spawn(move || store.add_score(score, recording, &mut Vec::new()).unwrap());
            }
        });

        let store = Store::within(&shared);
        let scores = store.read_scores().unwrap();
        let entries = scores.entries(&rules.name());
        assert_eq!(entries.len(), 8);
        for entry in entries {
            assert!(store.replay_path(entry.replay.as_ref().unwrap()).is_file());
        }
    }
}
