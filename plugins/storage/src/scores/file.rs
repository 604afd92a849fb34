//! The score tables on disk, and their replays.

use std::{cmp::Reverse, collections::HashSet, fs};

use ecsnake_core::host::printable;
use ecsnake_core::prelude::{Recording, say};

use super::rules::TableRules;
use super::tables::{NewScore, ScoreEntry, Scores, Standing};
use crate::file::error::FileError;
use crate::file::json::{self, Format};
use crate::store::Store;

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

        if after != before
            && let Err(error) = json::write(&path, &after)
        {
            self.remove_unused_replay(&score.entry, &before);
            return Err(error);
        }

        let table = score.rules.name();
        let kept: HashSet<_> = after
            .entries(&table)
            .iter()
            .map(|entry| &entry.replay)
            .collect();
        for entry in before.entries(&table) {
            if !kept.contains(&entry.replay) {
                self.remove_unused_replay(entry, &after);
            }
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
    use crate::scores::tables::{Keeping, MOST_SHARED_ENTRIES, MOST_SHARED_TABLES};

    /// A guest's score, on the table of rounds with this much food.
    fn shared_score(game: &TestGame, name: &str, food: u32, points: u32) -> NewScore {
        NewScore {
            rules: TableRules {
                food,
                ..TableRules::of_round(game.world())
            },
            entry: ScoreEntry::new(name, points, 3, jiff::civil::date(2031, 7, 4)),
            round_id: None,
            keeping: Keeping::BestOfEachPlayer,
        }
    }

    fn rows(scores: &Scores) -> Vec<String> {
        let row = |entry: &ScoreEntry| format!("{} {}", entry.name, entry.score);
        scores.tables[0].entries.iter().map(row).collect()
    }

    #[test]
    fn a_shared_table_keeps_each_players_best_with_its_replay() {
        let home = tempdir().unwrap();
        let store = Store::within(home.path());
        let mut game = TestGame::builder().start();
        let mut add = |name: &str, points| {
            // A round of another length each time, so that each has its own replay.
            let recording = Recording::capture(game.tick(1).world()).unwrap();
            let score = shared_score(&game, name, 1, points);
            store.add_score(score, &recording, &mut Vec::new()).unwrap()
        };

        add("mei", 10);
        for points in 20..31 {
            add("tom", points);
        }
        let (scores, standing) = add("Tom", 30);

        assert_eq!(standing, Standing::TooLow);
        assert_eq!(rows(&scores), ["tom 30", "mei 10"]);
        assert_eq!(
            fs::read_dir(home.path().join("replays")).unwrap().count(),
            2
        );
    }

    #[test]
    fn a_shared_table_keeps_more_than_ten_players_and_all_of_an_old_top_ten() {
        let game = TestGame::builder().start();
        let mut scores = Scores::default();
        for points in 1..=10 {
            scores.add(&NewScore {
                keeping: Keeping::TopTen,
                ..shared_score(&game, "tom", 1, points)
            });
        }

        for (name, points) in [("tom", 20), ("tom", 30), ("mei", 1)] {
            scores.add(&shared_score(&game, name, 1, points));
        }
        let rows = rows(&scores);
        assert_eq!(rows[..2], ["tom 30", "tom 10"]);
        assert_eq!(rows[10..], ["tom 1", "mei 1"]);
    }

    #[test]
    fn full_shared_tables_refuse_what_is_new_and_still_take_a_better_score() {
        let game = TestGame::builder().start();
        let mut one = Scores::default();
        one.add(&shared_score(&game, "mei", 1, 10));

        let mut many_tables = one.clone();
        many_tables.tables = vec![one.tables[0].clone(); MOST_SHARED_TABLES];
        let mut many_entries = one.clone();
        let old_entry = ScoreEntry::new("old", 1, 3, jiff::civil::date(2031, 7, 4));
        many_entries.tables[0]
            .entries
            .resize(MOST_SHARED_ENTRIES, old_entry);

        for (mut scores, food) in [(many_tables, 2), (many_entries, 1)] {
            let before = scores.clone();
            let standing = scores.add(&shared_score(&game, "tom", food, 900));
            assert_eq!(standing, Standing::NoRoom);
            assert!(scores == before);

            scores.add(&shared_score(&game, "mei", 1, 20));
            assert_eq!(rows(&scores)[0], "mei 20");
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
                let score = shared_score(&game, &player.to_string(), 1, player);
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
