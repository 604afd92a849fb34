//! The real binary with no terminal: the contract that scripts rely on.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::fixtures::fixture;
use crate::support::files;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ecsnake");

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// The lines of JSON that a run without complaint printed.
    #[track_caller]
    pub fn lines(&self) -> Vec<Value> {
        assert_eq!(self.err, "");
        assert_eq!(self.status, 0);
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn prints(&self, text: &str) {
        assert!(self.out.contains(text), "{}{}", self.out, self.err);
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(self.err.contains(cause), "{}", self.err);
        assert_eq!(self.status, status, "{}", self.err);
        assert_eq!(self.out, "");
    }
}

pub fn command(home: &Path, args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(args.split(' ').filter(|arg| !arg.is_empty()))
        .current_dir(home)
        .env("ECSNAKE_HOME", home.join("ecsnake"))
        .stdin(Stdio::null());
    command
}

pub fn run_in(home: &Path, args: &str) -> Ran {
    let output = command(home, args).output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// In an empty home, which must still be empty afterwards.
pub fn run(args: &str) -> Ran {
    let home = tempdir().unwrap();
    let ran = run_in(home.path(), args);
    assert_eq!(files(home.path(), ""), [""; 0]);
    ran
}

#[test]
fn wrong_usage_says_what_is_allowed() {
    run("").fails(1, "needs a terminal");
    run("play --size 3x3").fails(2, "from 4x4 to 1000x1000");
    run("play --with lasers").fails(2, "the modifiers are: obstacles, portals, bonus");
    run("sim --bot hal").fails(2, "autopilot");
    run("sim --level nowhere").fails(2, "the levels are:");
    run("sim --level twins --size 9x9").fails(2, "--size does not go with --level");
    run("sim --bot cycle --size 5x5").fails(2, "bot cycle:");
    run("sim --mode blitz --bot greedy --bot greedy").fails(2, "takes one snake");
    run("sim --mode campaign --size 10x10").fails(2, "--size does not go with mode campaign");
    run("sim --option speed=2").fails(2, "no option \"speed\"");
}

#[test]
fn an_error_never_holds_an_escape_sequence() {
    for args in ["sim --size \x1b[2J", "level check \x1b[2J"] {
        assert!(!run(args).err.contains('\x1b'), "{args:?}");
    }
}

#[test]
fn help_list_completions_and_man_come_from_the_registry() {
    for args in ["--help", "sim --help", "list", "completions bash", "man"] {
        let ran = run(args);
        ran.prints("blitz");
        ran.prints("portals");
        ran.prints("autopilot");
    }

    let list = &run("list --json").lines()[0];
    let modes = "classic campaign blitz daily versus party battlesnake";
    assert_eq!(list["modes"], json!(Vec::from_iter(modes.split(' '))));
    assert!(list["levels"].as_array().unwrap().len() >= 12);
    assert!(list["themes"].as_array().unwrap().len() >= 4);
}

#[test]
fn a_man_page_that_differs_is_overwritten_only_by_force() {
    let home = tempdir().unwrap();
    let run = |args: &str| run_in(home.path(), args);
    let page = home.path().join("man/ecsnake-sim.1");
    assert_eq!(run("man --into man").status, 0);
    assert_eq!(run("man --into man").status, 0);

    fs::write(&page, "my notes").unwrap();
    run("man --into man").fails(1, "ecsnake-sim.1 exists already");
    assert_eq!(fs::read_to_string(&page).unwrap(), "my notes");

    assert_eq!(run("man --into man --force").status, 0);
    assert!(fs::read_to_string(&page).unwrap().contains("rotate"));
}

#[test]
fn a_recorded_game_verifies_and_a_spoilt_one_names_its_file() {
    let home = tempdir().unwrap();
    let run = |args: &str| run_in(home.path(), args);
    run("sim --size 6x6 --games 2 --seed 3 --record out --json").lines();
    run("replay out/seed-4.json --verify").prints("verified");

    let bad = home.path().join("bad.json");
    let is_refused = |text: &str, cause: &str| {
        fs::write(&bad, text).unwrap();
        let ran = run("replay bad.json --verify");
        ran.fails(1, cause);
        ran.fails(1, "bad.json: ");
    };
    let good = fs::read_to_string(home.path().join("out/seed-4.json")).unwrap();
    let reseeded = good.replace("\"seed\": 4", "\"seed\": 5");
    let newer = good.replace("\"version\": ", "\"version\": 99");
    let scores = fs::read_to_string(fixture("scores.json")).unwrap();
    is_refused(&good[..good.len() / 2], "cut short");
    is_refused(&reseeded, "edited or damaged");
    is_refused(&newer, "newer ecsnake");
    is_refused(&scores, "its format is \"ecsnake-scores\"");

    fs::File::create(&bad).unwrap().set_len(1 << 30).unwrap();
    run("replay bad.json --verify").fails(1, "larger than the limit of");
}

#[test]
fn level_check_describes_a_level_or_names_the_line() {
    let home = tempdir().unwrap();
    let run = |args: &str| run_in(home.path(), args);
    let text = fs::read_to_string(fixture("rooms.txt")).unwrap();
    fs::write(home.path().join("good.txt"), &text).unwrap();
    fs::write(home.path().join("bad.txt"), text.replacen('1', " ", 1)).unwrap();

    let report = json!({"name": "Locked rooms", "width": 12, "height": 6, "walls": 9,
        "start": [3, 1], "reachable": 60, "portals": 1, "dead_ends": 0, "starts": 1});
    assert_eq!(run("level check good.txt --json").lines(), [report]);
    run("level check bad.txt").fails(1, "bad.txt, line 8: portal 1 is unpaired");
}

#[test]
fn the_users_own_levels_and_scores_are_found() {
    let home = tempdir().unwrap();
    let run = |args: &str| run_in(home.path(), args);
    let data = home.path().join("ecsnake");
    fs::create_dir_all(data.join("levels")).unwrap();
    fs::copy(fixture("rooms.txt"), data.join("levels/My Rooms.txt")).unwrap();
    fs::copy(fixture("rooms.txt"), data.join("levels/mine.txt")).unwrap();
    fs::copy(fixture("scores.json"), data.join("scores.json")).unwrap();

    run("list").prints("My Rooms");
    let start = &run("sim --level MINE --trace --max-moves 1").lines()[0];
    assert_eq!(start["width"], 12);

    let first = &run("scores --json").lines()[0][0];
    assert_eq!(first["table"], "classic 30x20 normal");
    assert_eq!(first["name"], "小蛇");
    assert_eq!(first["score"], 120);
    assert_eq!(first["length"], 15);
    run("scores").prints("  1  小蛇      120      15  ");
}

#[test]
fn ascii_may_come_on_either_side_of_a_command_and_a_rounds_flags_may_not() {
    for args in [
        "--ascii play",
        "--ascii level edit a.txt",
        "level edit --lang en a.txt --ascii",
    ] {
        run(args).fails(1, "needs a terminal");
    }
    run("--wrap sim").fails(2, "flags go after the command");
}

#[test]
fn words_starts_a_translation_on_a_new_account_and_never_replaces_one() {
    let parent = tempdir().unwrap();
    let home = parent.path().join("ecsnake");
    let path = home.join("de.ftl");

    let ran = run_in(parent.path(), "words de");
    assert_eq!(ran.out.trim_end(), path.to_str().unwrap());
    let english = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, english.replace("= Settings\n", "= Einstellungen\n")).unwrap();

    let again = run_in(parent.path(), "words de");
    assert_eq!(again.status, 1);
    assert!(again.err.contains("de.ftl exists already"), "{}", again.err);

    let mut app = crate::support::builder(&home).language("de").start();
    app.assert_shows("Einstellungen")
        .assert_lacks("Please note");
}

#[test]
fn words_takes_only_a_languages_tag() {
    for tag in ["auto", "../de", "de/x"] {
        assert_eq!(run(&format!("words {tag}")).status, 2, "{tag}");
    }
}
