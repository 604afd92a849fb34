//! From a lost game back to one of its turns: `replay --json` and `sim --from`.

use std::fs;

use ecsnake::prelude::Key;
use ecsnake::testing::TestApp;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::PATIENT;
use super::mock::{Mock, Response, circle, go};
use crate::commands::{Ran, run_in};
use crate::fixtures::released;
use crate::support;

const GAME: &str = "games/seed-1.json";

/// A game that a server called `mine` lost on turn 6, by turning back. It had the second seat.
struct LostGame {
    home: TempDir,
    server: Mock,
}

impl LostGame {
    fn new() -> Self {
        let server = Mock::answering(|turn| match turn {
            0 => Response::Text(500, String::new()),
            2 => Response::Text(200, json!({"move": "down", "shout": "hiss"}).to_string()),
            5 => go("down"),
            _ => circle(turn),
        });
        let game = Self {
            home: tempdir().unwrap(),
            server,
        };
        let bots = format!("--bot mine={} --bot greedy", game.server.url);
        let flags = format!("{PATIENT} {bots} --seed 1 --rotate --record games --json");
        let result = &game.run(&format!("sim {flags}")).lines()[0];
        let death = json!({"turn": 6, "killer": null, "head_to_head": false});
        assert_eq!(result["snakes"][1]["death"], death);
        game
    }

    fn run(&self, args: &str) -> Ran {
        run_in(self.home.path(), args)
    }
}

fn watch(home: &TempDir) -> TestApp {
    let recording = ecsnake::read_replay(home.path().join(GAME)).unwrap();
    let mut app = support::menu(home.path());
    ecsnake_ui::open_replay(app.world_mut(), recording, String::new(), None);
    app
}

fn without_game_id(request: &Value) -> Value {
    let mut request = request.clone();
    request["game"]["id"] = Value::Null;
    request
}

#[test]
fn a_replay_shows_names_health_and_why_an_answer_was_missed() {
    let game = LostGame::new();
    let mut app = watch(&game.home);
    app.tick(1).assert_shows("mine").assert_shows("99");
    app.assert_shows("status 500");
    app.tick(1).assert_lacks("status 500");
}

#[test]
fn a_replays_last_frame_says_when_and_by_whom_a_snake_died() {
    let home = tempdir().unwrap();
    let crowd = "--mode battlesnake --size 7x7".to_owned() + &" --bot greedy".repeat(3);
    let args = format!("sim {crowd} --seed 1 --record games --json");
    let result = &run_in(home.path(), &args).lines()[0];
    let snakes = result["snakes"].as_array().unwrap();
    let mut deaths = snakes.iter().map(|snake| &snake["death"]);
    let death = deaths.find(|death| death["killer"].is_u64()).unwrap();

    let how = if death["head_to_head"] == true {
        "head-on with"
    } else {
        "ran into"
    };
    let killer = death["killer"].as_u64().unwrap() + 1;
    watch(&home)
        .press(Key::End)
        .assert_shows(&format!("on turn {}", death["turn"]))
        .assert_shows(how)
        .assert_shows(&format!("Greedy {killer}"));
}

#[test]
fn a_replay_gives_back_each_request_that_a_seat_was_shown() {
    let game = LostGame::new();
    let printed = |flags: &str| {
        let lines = game.run(&format!("replay {GAME} --json {flags}")).lines();
        without_game_id(&lines[0])
    };
    let shown = game.server.bodies("/move");
    for (turn, request) in shown.iter().enumerate() {
        let flags = format!("--turn {turn} --seat 1");
        assert_eq!(printed(&flags), without_game_id(request));
    }
    assert_eq!(printed("--seat mine"), without_game_id(&shown[5]));

    let replay = format!("replay {GAME} --json");
    game.run(&format!("{replay} --seat mine --turn 6"))
        .fails(2, "on turn 5");
    game.run(&format!("{replay} --seat 2"))
        .fails(2, "0 (greedy), 1 (mine)");
}

#[test]
fn a_mended_bot_is_tried_on_the_very_position_and_the_result_replays() {
    let game = LostGame::new();
    let mended = Mock::answering(circle);
    let bots = format!("--bot mine={} --bot greedy", mended.url);
    let flags = format!("--turn 5 {bots} --max-moves 7 --record again --json");
    let result = &game.run(&format!("sim --from {GAME} {flags}")).lines()[0];

    assert_eq!(result["moves"], 7);
    assert_eq!(result["snakes"][1]["name"], "mine");
    assert_eq!(result["snakes"][1]["cause"], Value::Null);
    assert_eq!(
        without_game_id(&mended.bodies("/move")[0]),
        without_game_id(&game.server.bodies("/move")[5])
    );
    game.run("replay again/seed-1.json --verify")
        .prints("verified, 7 moves");
}

#[test]
fn a_lone_bot_takes_the_seat_whose_player_is_not_at_hand() {
    let game = LostGame::new();
    let from = format!("sim --from {GAME} --bot rival");
    let lines = game
        .run(&format!("{from} --turn 3 --option effort=1 --trace"))
        .lines();
    assert_eq!(lines[0]["tick"], 3);
    assert_eq!(lines[1]["tick"], 4);
    assert_eq!(lines.last().unwrap()["snakes"][1]["bot"], "rival");

    game.run(&format!("{from} --turn 6"))
        .fails(2, "turn 6 is not one");
    game.run(&format!("{from} --turn 3 --wrap"))
        .fails(2, "only --bot, --option and --seed");
    game.run(&format!("{from} --turn 3 --option food-chance=0"))
        .fails(2, "only a bot's options");
}

#[test]
fn the_same_bots_play_on_as_they_did() {
    let home = tempdir().unwrap();
    let run = |args: &str| run_in(home.path(), args).lines();
    let whole = run("sim --bot random --bot greedy --seed 1 --record games --json");
    assert_eq!(run(&format!("sim --from {GAME} --turn 2 --json")), whole);
}

#[test]
fn an_old_replay_keeps_its_old_starts_even_when_it_is_played_on() {
    for name in ["oblong", "crowded"] {
        let home = tempdir().unwrap();
        let run = |args: &str| run_in(home.path(), args);
        let old = released(&format!("battlesnake/{name}.json"));
        fs::copy(old, home.path().join("old.json")).unwrap();

        run("replay old.json --verify").prints("verified");
        run("sim --from old.json --turn 9 --max-moves 20 --record new --json").lines();
        run("replay new/seed-0.json --verify").prints("verified, 20 moves");
    }
}

#[test]
fn a_refusal_to_play_on_names_what_was_asked_for_and_not_the_build() {
    let game = LostGame::new();
    for (flags, reason) in [
        (
            "--turn 500 --bot rival",
            "that replay can be played on from turns 0 to 5,",
        ),
        (
            "--turn 4 --bot rival --max-moves 3",
            "--max-moves counts from the start",
        ),
        (
            "--turn 4 --bot rival --option effort=0",
            "option effort is a whole number",
        ),
        ("--turn 4", "the bot at http://127.0.0.1"),
    ] {
        game.run(&format!("sim --from {GAME} {flags}"))
            .fails(2, &format!("ecsnake: {reason}"));
    }
}
