//! `sim --from` a `/move` request, and `replay --turn`.

use std::collections::BTreeSet;
use std::fs;
use std::time::Duration;

use ecsnake::prelude::Key;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::mock::{Mock, go};
use crate::commands::{Ran, run_in};
use crate::support;

fn points(cells: &[(i32, i32)]) -> Value {
    let point = |&(x, y): &(i32, i32)| json!({"x": x, "y": y});
    cells.iter().map(point).collect()
}

/// Laid out as the official engine sends one. The snake that is asked is listed second, is in the
/// top row, and has just eaten.
fn request() -> Value {
    let snake = |id: &str, health: u32, cells: &[(i32, i32)]| {
        json!({
            "id": id, "name": id, "latency": "31", "shout": "", "squad": "",
            "health": health, "body": points(cells), "head": points(cells)[0], "length": cells.len(),
        })
    };
    let mine = snake("mine", 100, &[(4, 10), (4, 9), (4, 8), (4, 8)]);
    let theirs = snake("theirs", 61, &[(8, 2), (8, 1), (8, 0)]);
    let settings = json!({
        "foodSpawnChance": 25, "minimumFood": 1, "hazardDamagePerTurn": 14,
        "royale": {"shrinkEveryNTurns": 25},
    });
    json!({
        "game": {
            "id": "a-ladder-game", "map": "royale", "timeout": 10000, "source": "league",
            "ruleset": {"name": "standard", "version": "v1.2.3", "settings": settings},
        },
        "turn": 40,
        "board": {
            "width": 11, "height": 11, "snakes": [theirs, mine], "food": points(&[(2, 3)]),
            "hazards": points(&Vec::from_iter((0..11).map(|y| (0, y)))),
        },
        "you": mine,
    })
}

fn sim_from(home: &TempDir, text: impl ToString, flags: &str) -> Ran {
    fs::write(home.path().join("move.json"), text.to_string()).unwrap();
    run_in(home.path(), &format!("sim --from move.json {flags}"))
}

#[test]
fn a_bot_is_asked_about_the_very_position_of_a_request() {
    let home = tempdir().unwrap();
    let server = Mock::answering(|_| go("up"));
    let flags = format!("--bot {} --record games --json", server.url);
    let result = &sim_from(&home, request(), &flags).lines()[0];
    assert_eq!(result["snakes"][0]["death"]["turn"], 41);
    assert_eq!(result["snakes"][1]["bot"], "rival");
    run_in(home.path(), "replay games/seed-0.json --verify").prints("verified");

    let asked = &server.bodies("/move")[0];
    for part in [
        "/turn",
        "/you/body",
        "/you/health",
        "/board/food",
        "/game/ruleset/settings/foodSpawnChance",
        "/game/ruleset/settings/hazardDamagePerTurn",
    ] {
        assert_eq!(asked.pointer(part), request().pointer(part), "{part}");
    }
    assert_eq!(asked["board"]["hazards"].as_array().unwrap().len(), 11);
    assert_eq!(asked["board"]["snakes"][1]["health"], 61);
}

#[test]
fn a_request_that_the_game_printed_comes_back_the_same() {
    let home = tempdir().unwrap();
    let run = |args: &str| run_in(home.path(), args).lines().remove(0);
    let bots = "--bot greedy --bot greedy";
    run(&format!(
        "sim --mode battlesnake --with royale {bots} --option shrink-every=5 --record a --json"
    ));
    let printed = run("replay a/seed-0.json --json --turn 20");

    // As an editor on Windows would save it.
    let saved = format!("\u{feff}{printed:#}").replace('\n', "\r\n");
    sim_from(&home, saved, &format!("{bots} --record b --json")).lines();
    let again = run("replay b/seed-0.json --json --turn 20");
    assert_eq!(again["board"], printed["board"]);
    assert_eq!(again["game"]["ruleset"], printed["game"]["ruleset"]);
}

#[test]
fn each_game_from_a_position_has_a_future_of_its_own_that_verifies() {
    let home = tempdir().unwrap();
    let run = |args: &str| run_in(home.path(), args);
    let bots = "--bot greedy --bot greedy --json";
    sim_from(&home, request(), &format!("{bots} --record first")).lines();

    for from in ["move.json", "first/seed-0.json --turn 42"] {
        let results = run(&format!(
            "sim --from {from} {bots} --games 6 --seed 3 --record many --force"
        ))
        .lines();
        let lengths = BTreeSet::from_iter(results[..6].iter().map(|game| game["moves"].as_u64()));
        assert!(lengths.len() > 2, "{from}: {lengths:?}");

        let alone = run(&format!("sim --from {from} {bots} --seed 5")).lines();
        assert_eq!(alone[0]["snakes"], results[2]["snakes"]);
        run("replay many/seed-5.json --verify").prints("verified");

        let first_of = |games| run(&format!("sim --from {from} {bots} --games {games}")).lines();
        assert_eq!(first_of(1)[0], first_of(2)[0]);
    }
}

#[test]
fn a_request_that_no_game_could_reach_is_refused_with_the_reason() {
    let home = tempdir().unwrap();
    for (part, value, reason) in [
        ("/board/snakes/0/body/0/x", json!(11), "not on the board"),
        ("/board/snakes/0/body/2/x", json!(0), "does not touch"),
        ("/board/snakes/0/body", points(&[(4, 9)]), "another snake"),
        ("/board/snakes/0/body", json!([]), "not on the board"),
        ("/board/snakes/0/health", json!(0), "snake 1 has 0 health"),
        ("/board/food", points(&[(8, 1)]), "lies on a snake"),
        ("/board/food/0/y", json!(-1), "off the board"),
        ("/board/hazards", points(&[(5, 5)]), "a rectangle"),
        ("/board/hazards/0/y", json!(1), "listed twice"),
        ("/you/id", json!("dead"), "not one of the board's snakes"),
        ("/game/ruleset/name", json!("constrictor"), "constrictor"),
        ("/game/ruleset/name", json!("solo"), "several snakes"),
        (
            "/game/ruleset/settings/foodSpawnChance",
            json!(101),
            "foodSpawnChance",
        ),
        ("/game/map", json!("arcade_maze"), "arcade_maze"),
        ("/turn", json!(u64::MAX), "the turn is at most"),
    ] {
        let mut request = request();
        *request.pointer_mut(part).unwrap() = value;
        sim_from(&home, request, "").fails(1, reason);
    }
}

#[test]
fn a_broken_request_is_not_taken_for_a_replay() {
    let home = tempdir().unwrap();
    let text = request().to_string();
    let cut_short = text[..text.len() / 2].to_owned();
    let as_python_prints = text.replace('"', "'");
    let two_in_a_log = format!("{text}\n{text}");
    let with_no_board = json!({"you": request()["you"]}).to_string();
    for broken in [cut_short, as_python_prints, two_in_a_log, with_no_board] {
        sim_from(&home, broken, "").fails(1, "not one /move request");
    }
}

#[test]
fn a_request_may_be_late_and_have_null_for_an_empty_list() {
    let home = tempdir().unwrap();
    let mut request = request();
    request["turn"] = json!(200_000);
    request["board"]["food"] = Value::Null;
    request["board"]["hazards"] = Value::Null;
    let result = &sim_from(&home, request, "--bot random --json").lines()[0];
    assert!(result["moves"].as_u64() > Some(200_000));
}

#[test]
fn a_race_from_a_position_does_not_rank() {
    let home = tempdir().unwrap();
    let mut alone = request();
    alone["board"]["snakes"] = json!([alone["you"]]);
    sim_from(&home, alone, "--bot random --record games --json").lines();

    let recording = ecsnake::read_replay(home.path().join("games/seed-0.json")).unwrap();
    let mut app = support::menu(home.path());
    ecsnake_ui::open_race(app.world_mut(), recording).unwrap();
    assert!(app.round().is_assisted());
}

#[test]
fn a_replay_opens_paused_on_a_turn_and_shows_the_snake_that_died_on_it() {
    const REMAINS: &str = "▒▒";
    let home = tempdir().unwrap();
    let run = |args: &str| run_in(home.path(), args);
    let crowd = "--mode battlesnake --size 7x7".to_owned() + &" --bot greedy".repeat(3);
    let result = &run(&format!("sim {crowd} --record games --json")).lines()[0];
    let snakes = result["snakes"].as_array().unwrap().iter();
    let deaths = BTreeSet::from_iter(snakes.filter_map(|snake| snake["death"]["turn"].as_u64()));
    assert_eq!(deaths.len(), 2);

    let recording = ecsnake::read_replay(home.path().join("games/seed-0.json")).unwrap();
    for turn in deaths {
        let mut app = support::menu(home.path());
        ecsnake_ui::open_replay(app.world_mut(), recording.clone(), "".into(), Some(turn));
        app.advance(Duration::from_secs(5))
            .assert_shows(&format!("move {turn} of"))
            .assert_shows(REMAINS);
        app.press(Key::Home).assert_lacks(REMAINS);
    }

    let turns = format!("turns 0 to {}", result["moves"]);
    run("replay games/seed-0.json --turn 9999").fails(2, &turns);
}
