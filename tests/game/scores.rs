//! Score tables, and what happens to them when the disk misbehaves.

use std::{fs, path::Path};

use ecsnake::prelude::*;
use ecsnake_storage::{Scores, Store};
use ecsnake_terminal::KeyCode::{Backspace, Enter, Right};
use ecsnake_terminal::TerminalEvent;
use tempfile::tempdir;

use crate::rig::{Rig, SECOND, files, spec};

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

fn finish(home: &Path, meals: i32) -> Rig {
    let mut rig = Rig::play(home, RoundSpec::default());
    rig.die_after_eating(meals);
    rig
}

#[test]
fn a_score_is_on_disk_before_any_key_and_a_record_is_celebrated() {
    let home = tempdir().unwrap();
    finish(home.path(), 2).sees("New record");
    assert_eq!(points(home.path()), [20]);
    finish(home.path(), 1)
        .sees("Best 20")
        .sees("Number 2")
        .lacks("New record");
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.app
        .world_mut()
        .spawn_batch((16..19).map(|x| (Food, Position::new(x, 10))));
    rig.key(Right)
        .moves(2)
        .lacks("New record")
        .moves(1)
        .sees("New record")
        .sees("Best 30");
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
        (spec.mode, spec.difficulty, spec.food) = ("blitz".into(), Difficulty::Hard, 2);
        spec.modifiers.insert("bonus".into());
    });
    Rig::play(home.path(), other).die_after_eating(1);
    let names: Vec<_> = stored(home.path())
        .tables
        .into_iter()
        .map(|table| table.name)
        .collect();
    assert_eq!(names, [TABLE, "blitz +bonus 30x20 food=2 hard"]);
}

#[test]
fn a_stepped_round_does_not_rank_even_after_a_save() {
    let home = tempdir().unwrap();
    Rig::play(home.path(), RoundSpec::default())
        .key(Right)
        .typed(" nq");
    Rig::menu(home.path())
        .choose("Continue")
        .crash()
        .sees("do not rank");
    assert!(points(home.path()).is_empty());
}

#[test]
fn an_edited_name_is_remembered_and_wide_names_line_up() {
    let home = tempdir().unwrap();
    finish(home.path(), 1);
    let mut rig = finish(home.path(), 2);
    rig.choose("Name");
    rig.typed("qx")
        .key(Backspace)
        .post(TerminalEvent::Paste("贪吃\x1b[2J蛇\n".into()))
        .key(Enter)
        .choose("Scores");
    let date_column =
        |row: u16| (0..80).rfind(|&x| rig.screen().cell(row, x).unwrap().contents() == "-");
    assert!(
        date_column(7).is_some() && date_column(7) == date_column(8),
        "{}",
        rig.text()
    );
    assert_eq!(stored(home.path()).entries(TABLE)[0].name, "q贪吃[2J蛇");
    Rig::play(home.path(), RoundSpec::default()).sees("q贪吃[2J蛇");
}

#[test]
fn a_damaged_file_is_set_aside_and_play_goes_on() {
    for name in ["scores.json", "progress.json", "save.json"] {
        let home = tempdir().unwrap();
        for damage in ["{\"format\":", "[]"] {
            fs::write(home.path().join(name), damage).unwrap();
            Rig::menu(home.path())
                .sees("set aside")
                .key(Enter)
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
    newer
        .iter()
        .for_each(|(path, text)| fs::write(path, text).unwrap());
    let mut rig = Rig::menu(home.path());
    rig.sees("newer")
        .key(Enter)
        .choose("Classic")
        .die_after_eating(1)
        .sees("Could not save the score");
    rig.key(Enter)
        .sees("Best 10")
        .typed("r")
        .key(Right)
        .moves(1)
        .typed("q")
        .wait(SECOND);
    newer
        .iter()
        .for_each(|(path, text)| assert_eq!(&fs::read_to_string(path).unwrap(), text));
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
        .key(Right)
        .sees("laser, 9x9")
        .sees("a?[31m");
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
        .sees("Could not save")
        .key(Enter)
        .sees("Score 10");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_old_scores_whole() {
    let home = tempdir().unwrap();
    finish(home.path(), 1);
    std::os::unix::fs::symlink("/dev/full", home.path().join("scores.json.tmp")).unwrap();
    finish(home.path(), 2).sees("Could not save the score");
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
    let mut rig = Rig::menu(home.path());
    rig.sees("Enter for more")
        .lacks("progress")
        .key(Enter)
        .sees("progress.json");
}

#[test]
fn a_score_of_nothing_takes_no_place() {
    let home = tempdir().unwrap();
    finish(home.path(), 0).lacks("top ten").lacks("record");
    assert!(points(home.path()).is_empty());
}

#[test]
fn scores_that_do_not_decode_are_kept_as_they_were() {
    let home = tempdir().unwrap();
    let text = fs::read_to_string(crate::fixtures::fixture("scores.json")).unwrap();
    let pieces: Vec<_> = text.split("小蛇").map(str::as_bytes).collect();
    let gbk = pieces.join(&b"\xd0\xa1\xc9\xdf"[..]);
    fs::write(home.path().join("scores.json"), &gbk).unwrap();
    Rig::menu(home.path())
        .sees("not UTF-8")
        .key(Enter)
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
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.impatient = true;
    rig.die_after_eating(1)
        .sees("New record")
        .typed("r")
        .sees("Best 10");
    assert!(points(home.path()).is_empty());
    drop(lock);
    rig.impatient = false;
    rig.frame(SECOND).lacks("Could not");
    assert_eq!(points(home.path()), [10]);
}
