//! Score tables, and what happens to them when the disk misbehaves.

use std::{fs, path::Path};

use ecsnake::prelude::Key::{Backspace, Enter, Right};
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use ecsnake_storage::{Scores, Store};
use tempfile::tempdir;

use crate::support::{self, Playing, SECOND, files, spec};

const TABLE: &str = "classic 30x20 normal";

fn stored(home: &Path) -> Scores {
    Store::within(home).read_scores().unwrap()
}

fn points(home: &Path) -> Vec<u32> {
    stored(home)
        .entries(TABLE)
        .iter()
        .map(|entry| entry.score)
        .collect()
}

/// A round on a random seed, as from the menu.
fn classic(home: &Path) -> TestApp {
    let mut app = support::menu(home);
    app.choose("Classic");
    app
}

fn finish(home: &Path, meals: i32) -> TestApp {
    let mut app = classic(home);
    app.die_after_eating(meals);
    app
}

#[test]
fn a_score_is_on_disk_before_any_key_and_a_record_is_celebrated() {
    let home = tempdir().unwrap();
    finish(home.path(), 2).assert_shows("New record");
    assert_eq!(points(home.path()), [20]);
    finish(home.path(), 1)
        .assert_shows("Best 20")
        .assert_shows("Number 2")
        .assert_lacks("New record");
    let mut app = classic(home.path());
    app.world_mut()
        .spawn_batch((16..19).map(|x| (Food, Position::new(x, 10))));
    app.press(Right)
        .tick(2)
        .assert_lacks("New record")
        .tick(1)
        .assert_shows("New record")
        .assert_shows("Best 30");
}

#[test]
fn a_table_keeps_ten_and_only_their_replays_and_the_last() {
    let home = tempdir().unwrap();
    for meals in (1..=12).chain([0]) {
        finish(home.path(), meals);
    }
    assert_eq!(
        points(home.path()),
        [120, 110, 100, 90, 80, 70, 60, 50, 40, 30]
    );
    let mut wanted: Vec<_> = stored(home.path())
        .entries(TABLE)
        .iter()
        .map(|entry| entry.replay.clone().unwrap())
        .collect();
    wanted.push("last.json".to_owned());
    let mut kept = files(&home.path().join("replays"), "");
    kept.sort();
    wanted.sort();
    assert_eq!(kept, wanted);
}

#[test]
fn each_set_of_rules_has_its_own_table() {
    let home = tempdir().unwrap();
    finish(home.path(), 1);
    let other = spec(|spec| {
        spec.mode = "blitz".into();
        spec.difficulty = Difficulty::Hard;
        spec.food = 2;
        spec.modifiers.insert("bonus".into());
    });
    support::play(home.path(), other).die_after_eating(1);
    let names: Vec<_> = stored(home.path())
        .tables
        .into_iter()
        .map(|table| table.name)
        .collect();
    assert_eq!(names, [TABLE, "blitz +bonus 30x20 food=2 seed=0 hard"]);
}

#[test]
fn a_stepped_round_does_not_rank_even_after_a_save() {
    let home = tempdir().unwrap();
    support::play(home.path(), spec(|spec| spec.food = 600))
        .press(Right)
        .type_text(" nq");
    support::menu(home.path())
        .choose("Continue")
        .crash()
        .assert_shows("do not rank");
    assert!(stored(home.path()).tables.is_empty());
}

#[test]
fn an_edited_name_is_remembered_and_wide_names_line_up() {
    let home = tempdir().unwrap();
    finish(home.path(), 1);
    let mut app = finish(home.path(), 2);
    app.choose("Name");
    app.type_text("qx")
        .press(Backspace)
        .paste("贪吃\x1b[2J蛇\n")
        .press(Enter)
        .choose("Scores");
    let date_column =
        |row: u16| (0..80).rfind(|&x| app.screen().cell(row, x).unwrap().contents() == "-");
    assert!(
        date_column(7).is_some() && date_column(7) == date_column(8),
        "{}",
        app.text()
    );
    assert_eq!(stored(home.path()).entries(TABLE)[0].name, "q贪吃[2J蛇");
    classic(home.path()).assert_shows("q贪吃[2J蛇");
}

#[test]
fn a_damaged_file_is_set_aside_and_play_goes_on() {
    for name in ["scores.json", "progress.json", "save.json"] {
        let home = tempdir().unwrap();
        for damage in ["{\"format\":", "[]"] {
            fs::write(home.path().join(name), damage).unwrap();
            support::menu(home.path())
                .assert_shows("set aside")
                .press(Enter)
                .choose("Classic")
                .die_after_eating(1);
        }
        assert_eq!(
            fs::read_to_string(home.path().join(format!("{name}.damaged-1"))).unwrap(),
            "{\"format\":"
        );
        assert_eq!(files(home.path(), ".damaged").len(), 2);
        assert!(points(home.path()).contains(&10));
    }
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("replays")).unwrap();
    let newer = [
        ("scores.json", "scores"),
        ("save.json", "replay"),
        ("replays/last.json", "replay"),
    ]
    .map(|(name, format)| {
        (
            home.path().join(name),
            format!(r#"{{"format":"ecsnake-{format}","version":99,"tables":7}}"#),
        )
    });
    for (path, text) in &newer {
        fs::write(path, text).unwrap();
    }

    let mut app = support::menu(home.path());
    app.assert_shows("newer")
        .press(Enter)
        .choose("Classic")
        .die_after_eating(1)
        .assert_shows("Could not save the score");
    app.press(Enter)
        .assert_shows("Best 10")
        .type_text("r")
        .press(Right)
        .tick(1)
        .type_text("q")
        .advance(SECOND);

    for (path, text) in newer {
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn tables_and_fields_from_other_builds_are_kept() {
    let home = tempdir().unwrap();
    let entry =
        r#"{"name":"a\u001b[31m","score":5,"length":3,"date":"2026-01-01","replay":null,"laps":4}"#;
    let file = format!(
        r#"{{"format":"ecsnake-scores","version":1,"tables":[{{"name":"laser 9x9","entries":[{entry}]}}]}}"#
    );
    fs::write(home.path().join("scores.json"), file).unwrap();
    finish(home.path(), 1)
        .choose("Scores")
        .press(Right)
        .assert_shows("laser 9x9")
        .assert_shows("a?[31m");
    assert!(
        fs::read_to_string(home.path().join("scores.json"))
            .unwrap()
            .contains("\"laps\": 4")
    );
}

#[test]
fn with_nowhere_to_write_the_game_plays_and_says_so() {
    let home = tempdir().unwrap();
    // Unlike a read-only folder, this stops root too.
    fs::write(home.path().join("file"), "").unwrap();
    finish(&home.path().join("file/data"), 1)
        .assert_shows("Could not save")
        .press(Enter)
        .assert_shows("Score 10");
}

#[test]
fn a_failed_write_leaves_the_old_scores_whole() {
    let home = tempdir().unwrap();
    finish(home.path(), 1);
    let path = home.path().join("scores.json");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();

    finish(home.path(), 2).assert_shows("Could not save the score");
    assert_eq!(points(home.path()), [10]);
    assert_eq!(files(&home.path().join("replays"), "").len(), 2);
}

#[test]
fn many_notices_come_a_page_at_a_time() {
    let home = tempdir().unwrap();
    fs::write(
        home.path().join("settings.toml"),
        "a=1\nb=1\nc=1\nd=1\ne=1\nf=1",
    )
    .unwrap();
    fs::write(home.path().join("progress.json"), "oops").unwrap();
    let mut app = support::menu(home.path());
    app.assert_shows("Enter for more")
        .assert_lacks("progress")
        .press(Enter)
        .assert_shows("progress.json");
}

#[test]
fn a_score_of_nothing_takes_no_place() {
    let home = tempdir().unwrap();
    finish(home.path(), 0)
        .assert_lacks("top ten")
        .assert_lacks("record");
    assert!(points(home.path()).is_empty());
}

#[test]
fn scores_that_do_not_decode_are_kept_as_they_were() {
    let home = tempdir().unwrap();
    let text = fs::read_to_string(crate::fixtures::fixture("scores.json")).unwrap();
    let pieces: Vec<_> = text.split("小蛇").map(str::as_bytes).collect();
    let gbk = pieces.join(&b"\xd0\xa1\xc9\xdf"[..]);
    fs::write(home.path().join("scores.json"), &gbk).unwrap();
    support::menu(home.path())
        .assert_shows("not UTF-8")
        .press(Enter)
        .choose("Classic")
        .die_after_eating(1);
    assert_eq!(
        fs::read(home.path().join("scores.json.damaged-1")).unwrap(),
        gbk
    );
}

#[test]
fn the_screen_does_not_wait_for_the_lock() {
    let home = tempdir().unwrap();
    let lock = fs::File::create(home.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    let mut app = classic(home.path());
    app.finish_work(false);
    app.die_after_eating(1)
        .assert_shows("New record")
        .type_text("r")
        .assert_shows("Best 10");
    assert!(points(home.path()).is_empty());
    drop(lock);
    app.finish_work(true);
    app.frame(SECOND).assert_lacks("Could not");
    assert_eq!(points(home.path()), [10]);
}

#[test]
fn a_team_ranks_by_the_sum_of_its_scores() {
    fn team(app: &mut bevy_app::App) {
        let mode = Mode::new("team", "Team", "").players(2..=2);
        app.register_mode(mode.ranking(Ranking::TeamScore));
    }
    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), team);
    app.start_round(spec(|spec| {
        spec.mode = "team".into();
        spec.players = vec![Player::Human; 2];
        spec.food = 600;
    }));
    app.press('w').advance(20 * SECOND);

    let scores = Recording::capture(app.world()).unwrap().scores;
    let tables = stored(home.path()).tables;
    assert!(scores[0] > 0 && scores[1] > 0);
    assert_eq!(tables[0].name, "team 30x20 food=600 snakes=2 seed=0 normal");
    assert_eq!(tables[0].entries[0].score, scores[0] + scores[1]);
}
