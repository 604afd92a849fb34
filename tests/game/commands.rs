//! The real binary with no terminal: the contract that scripts rely on.

use std::process::{Command, Stdio};
use std::{fs, io::Read, path::Path};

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
    pub fn lines(&self) -> Vec<Value> {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(
            self.status == status && self.out.is_empty() && self.err.contains(cause),
            "{}: {}",
            self.status,
            self.err
        );
    }
}

fn command(home: &Path, args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(args.split(' ').filter(|arg| !arg.is_empty()))
        .current_dir(home)
        .stdin(Stdio::null());
    command.env("ECSNAKE_HOME", home.join("ecsnake"));
    command
}

pub fn run_in(home: &Path, args: &str) -> Ran {
    let output = command(home, args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// In an empty home, which must still be empty afterwards.
fn run(args: &str) -> Ran {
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
    run("sim --bot cycle --size 5x5").fails(2, "bot cycle:");
    run("sim --mode blitz --bot greedy --bot greedy").fails(2, "takes one snake");
    run("sim --mode campaign --size 10x10").fails(2, "--size does not go with mode campaign");
    run("sim --option speed=2").fails(2, "no option \"speed\"");
    assert!(
        !run("sim --size \x1b[2J").err.contains('\x1b')
            && !run("level check \x1b[2J").err.contains('\x1b')
    );
}

#[test]
fn help_list_completions_and_man_come_from_the_registry() {
    for args in ["--help", "sim --help", "list", "completions bash", "man"] {
        let out = run(args).out;
        assert!(
            ["blitz", "portals", "autopilot"]
                .iter()
                .all(|id| out.contains(id)),
            "{args}"
        );
    }
    let list = &run("list --json").lines()[0];
    assert_eq!(
        list["modes"],
        json!([
            "classic",
            "campaign",
            "blitz",
            "daily",
            "versus",
            "battlesnake"
        ])
    );
    assert!(
        list["levels"].as_array().unwrap().len() >= 12
            && list["themes"].as_array().unwrap().len() >= 4
    );
}

#[test]
fn results_are_the_same_for_any_jobs_and_any_split() {
    let sim = |rest: &str| {
        run(&format!(
            "sim --json --size 8x7 --with bonus --with obstacles --max-moves 900 {rest}"
        ))
        .lines()
    };
    let whole = sim("--games 24 --seed 5 --jobs 1");
    assert_eq!(whole, sim("--games 24 --seed 5 --jobs 3"));
    assert_eq!(whole[23..], sim("--seed 28"));
}

#[test]
fn a_trace_follows_the_contract() {
    let lines = run("sim --trace --bot cycle --size 10x10 --seed 7 --max-moves 2").lines();
    let food = &lines[0]["food"];
    let start = json!({"event": "start", "seed": 7, "width": 10, "height": 10, "wrap": false, "walls": [], "food": food,
        "snakes": [{"body": [[5, 5], [4, 5], [3, 5]], "growing": 0}]});
    let tick = json!({"event": "tick", "tick": 1, "food": food,
        "snakes": [{"direction": "right", "head": [6, 5], "length": 3, "score": 0, "alive": true}]});
    let result = json!({"event": "result", "seed": 7, "outcome": "timeout", "moves": 2, "winner": null,
        "snakes": [{"bot": "cycle", "length": 3, "score": 0, "cause": null}]});
    assert_eq!(
        (lines.len(), &lines[0], &lines[1], &lines[3]),
        (4, &start, &tick, &result)
    );
}

#[test]
fn the_table_agrees_with_the_json() {
    let args = "sim --bot random --games 50";
    let moves: Vec<_> = run(&format!("{args} --json"))
        .lines()
        .iter()
        .map(|line| line["moves"].as_f64().unwrap())
        .collect();
    let mean = moves.iter().sum::<f64>() / 50.0;
    let error = (moves
        .iter()
        .map(|moves| (moves - mean).powi(2))
        .sum::<f64>()
        / 49.0
        / 50.0)
        .sqrt();
    let table = run(args).out;
    assert!(
        table.contains(&format!("{mean:.1} +/- {error:.1}")) && table.contains("wall "),
        "{table}"
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = tempdir().unwrap();
    let mut child = command(home.path(), "sim --trace --games 1000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_recorded_game_verifies_and_a_spoilt_one_names_its_file() {
    let home = tempdir().unwrap();
    let run = |args: &str| run_in(home.path(), args);
    assert_eq!(
        run("sim --size 6x6 --games 2 --seed 3 --record out").status,
        0
    );
    assert!(
        run("replay out/seed-4.json --verify")
            .out
            .contains("verified")
    );
    let good = fs::read_to_string(home.path().join("out/seed-4.json")).unwrap();
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "cut short"),
        (
            good.replace("\"seed\": 4", "\"seed\": 5"),
            "edited or damaged",
        ),
        (
            good.replace("\"version\": 1", "\"version\": 99"),
            "newer ecsnake",
        ),
        (
            fs::read_to_string(fixture("scores.json")).unwrap(),
            "its format is \"ecsnake-scores\"",
        ),
    ] {
        fs::write(home.path().join("bad.json"), text).unwrap();
        let ran = run("replay bad.json --verify");
        ran.fails(1, cause);
        ran.fails(1, "bad.json: ");
    }
    fs::File::create(home.path().join("bad.json"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    run("replay bad.json --verify").fails(1, "larger than the limit of 64 MiB");
}

#[test]
fn level_check_describes_a_level_or_names_the_line() {
    let home = tempdir().unwrap();
    let text = fs::read_to_string(fixture("rooms.txt")).unwrap();
    fs::write(home.path().join("good.txt"), &text).unwrap();
    fs::write(home.path().join("bad.txt"), text.replacen('1', " ", 1)).unwrap();
    let report = json!({"name": "Locked rooms", "width": 12, "height": 6, "walls": 9, "start": [3, 1], "reachable": 60, "portals": 1, "dead_ends": 0, "starts": 1});
    assert_eq!(
        run_in(home.path(), "level check good.txt --json").lines(),
        [report]
    );
    run_in(home.path(), "level check bad.txt").fails(1, "bad.txt, line 8: portal 1 is unpaired");
}

#[test]
fn the_users_own_levels_and_scores_are_found() {
    let home = tempdir().unwrap();
    let data = home.path().join("ecsnake");
    fs::create_dir_all(data.join("levels")).unwrap();
    fs::copy(fixture("rooms.txt"), data.join("levels/My Rooms.txt")).unwrap();
    fs::copy(fixture("rooms.txt"), data.join("levels/mine.txt")).unwrap();
    fs::copy(fixture("scores.json"), data.join("scores.json")).unwrap();
    assert!(run_in(home.path(), "list").out.contains("My Rooms"));
    assert_eq!(
        run_in(home.path(), "sim --level MINE --trace --max-moves 1").lines()[0]["width"],
        12
    );
    let first = &run_in(home.path(), "scores --json").lines()[0][0];
    assert_eq!(
        (
            &first["table"],
            &first["name"],
            &first["score"],
            &first["length"]
        ),
        (
            &json!("classic 30x20 normal"),
            &json!("小蛇"),
            &json!(120),
            &json!(15)
        )
    );
    assert!(
        run_in(home.path(), "scores")
            .out
            .contains("  1  小蛇      120      15  ")
    );
}

#[test]
fn a_simulation_that_repeats_one_game_says_so() {
    let sim = |mode: &str| run(&format!("sim --mode {mode} --games 3 --max-moves 5")).err;
    assert!(sim("daily").contains("all 3 games are the same game"));
    assert_eq!(sim("classic"), "");
}

#[test]
fn ascii_may_come_before_the_command_and_a_rounds_flags_may_not() {
    run("--ascii play").fails(1, "needs a terminal");
    run("--wrap sim").fails(2, "flags go after the command");
}
