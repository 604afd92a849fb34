//! What a server is told, and what is made of its answers.

use serde_json::{Value, json};

use super::PATIENT;
use super::mock::{Connections, Mock, Response, circle, go};

#[test]
fn a_server_is_told_of_each_game_over_a_connection_that_stays_open() {
    let mock = Mock::answering(|_| go("up"));
    mock.sim("--size 5x4 --seed 3 --games 2 --jobs 1 --json")
        .lines();

    let calls = mock.calls();
    let paths: Vec<&str> = calls.iter().map(|call| call.path.as_str()).collect();
    assert_eq!(
        paths,
        ["/", "/start", "/move", "/move", "/move", "/end"].repeat(2)
    );
    assert!(calls[..6].iter().all(|call| call.from == calls[0].from));

    let game_id = |index: usize| &calls[index].body["game"]["id"];
    assert_eq!(game_id(1), game_id(5));
    assert_ne!(game_id(1), game_id(7));

    let first = &calls[2].body;
    let body = json!([{"x": 2, "y": 1}, {"x": 1, "y": 1}, {"x": 0, "y": 1}]);
    assert_eq!(first["you"]["body"], body);
    assert_eq!(first["turn"], 0);
    assert_eq!(first["game"]["ruleset"]["name"], "solo");
    assert_eq!(calls[5].body["board"]["snakes"], json!([]));
}

#[test]
fn each_seat_is_shown_the_same_game_with_stacked_starts() {
    let mock = Mock::answering(circle);
    let second = format!("--bot ann={}/two/", mock.url);
    mock.sim(&format!("{second} {PATIENT} --max-moves 1 --json"))
        .lines();

    let calls = mock.calls();
    let body = |path: &str| &calls.iter().find(|call| call.path == path).unwrap().body;
    let one = body("/start");
    let two = body("/two/start");
    assert_eq!(one["game"], two["game"]);
    assert_eq!(one["board"], two["board"]);
    assert_eq!(one["you"]["name"], "Player 1");
    assert_eq!(two["you"]["name"], "ann");
    assert_eq!(one["you"]["body"], json!(vec![&one["you"]["head"]; 3]));
    assert_eq!(one["you"]["health"], 100);
}

#[test]
fn a_bad_answer_repeats_the_last_move_and_is_marked_with_its_reason() {
    let elsewhere = Mock::answering(circle);
    let url = elsewhere.url.clone();
    let left = r#"{"move":"left"}"#;
    let mock = Mock::answering(move |turn| match turn {
        0 => Response::Text(200, r#"{"Move":"down"}"#.into()),
        1 => Response::Text(200, "\u{1b}[2J".into()),
        2 => go("north"),
        3 => Response::Text(500, left.into()),
        4 => Response::Text(201, left.into()),
        5 => Response::Text(200, left.to_owned() + &" ".repeat(1 << 20)),
        6 => Response::Redirect(url.clone()),
        _ => Response::Never,
    });
    let lines = mock.sim("--max-moves 8 --trace").lines();

    let ticks = lines[1..=8].iter().map(|line| &line["snakes"][0]);
    assert!(ticks.clone().all(|snake| snake["direction"] == "down"));
    let reasons: Value = ticks.map(|snake| snake["missed"].clone()).collect();
    let expected = json!([
        null,
        "not JSON",
        "no valid move",
        "status 500",
        "status 201",
        "too long",
        "status 302",
        "late"
    ]);
    assert_eq!(reasons, expected);

    let answers = &lines[9]["snakes"][0]["answers"];
    assert_eq!(answers["given"], 1);
    assert_eq!(answers["missed"], 7);
    assert_eq!(answers["slowest_ms"], 500.0);
    assert!(elsewhere.calls().is_empty());
}

#[test]
fn the_summary_and_the_results_say_why_answers_were_missed() {
    let mock = Mock::answering(|turn| match turn {
        0 => go("north"),
        _ => Response::Text(201, json!({"move": "up"}).to_string()),
    });
    let flags = format!("{PATIENT} --wrap --max-moves 3 --games 2");
    mock.sim(&flags)
        .prints("status 201 (4), no valid move (2)\nA move counts only with status 200.");

    let result = &mock.sim(&format!("{flags} --json")).lines()[0];
    let misses = json!({"no valid move": 1, "status 201": 2});
    assert_eq!(result["snakes"][0]["misses"], misses);
}

#[test]
fn every_server_hears_of_shouts_and_of_latencies_up_to_the_timeout() {
    let shouter = Mock::answering(|turn| match turn {
        0 => Response::Text(200, json!({"move": "up", "shout": "hiss"}).to_string()),
        _ => Response::Never,
    });
    let listener = Mock::answering(circle);
    let round = "--mode battlesnake --seed 1 --max-moves 2 --json";
    shouter
        .sim(&format!("--bot {} {round}", listener.url))
        .lines();

    let second_move = &listener.bodies("/move")[1];
    assert_eq!(second_move["board"]["snakes"][0]["shout"], "hiss");
    let after_timeout = &shouter.bodies("/end")[0]["you"];
    assert_eq!(after_timeout["latency"], "500");
    assert_eq!(after_timeout["shout"], "");
}

#[test]
fn turning_back_is_fatal_and_the_end_shows_the_body_after_that_move() {
    let mock = Mock::answering(|turn| go(if turn == 0 { "left" } else { "right" }));
    let result = &mock.sim(&format!("--bot greedy {PATIENT} --json")).lines()[0];
    assert_eq!(result["moves"], 2);
    assert_eq!(result["snakes"][0]["cause"], "self");

    let before = &mock.bodies("/move")[1]["you"]["body"];
    let after = &mock.bodies("/end")[0]["you"];
    assert_eq!(after["body"], json!([before[1], before[0], before[1]]));
    assert_eq!(after["health"], 98);
}

#[test]
fn solo_wrapped_and_royale_go_by_their_official_names() {
    let last_move = |flags: &str| {
        let mock = Mock::answering(circle);
        mock.sim(&format!("{PATIENT} --max-moves 3 --json {flags}"))
            .lines();
        mock.bodies("/move").pop().unwrap()
    };
    let solo = last_move("");
    assert_eq!(solo["game"]["ruleset"]["name"], "solo");
    assert_eq!(solo["board"]["snakes"].as_array().unwrap().len(), 1);

    let wrapped = last_move("--bot greedy --wrap");
    assert_eq!(wrapped["game"]["ruleset"]["name"], "wrapped");

    let royale = last_move("--bot greedy --with royale --option shrink-every=2");
    let ruleset = &royale["game"]["ruleset"];
    assert_eq!(ruleset["name"], "royale");
    assert_eq!(ruleset["settings"]["hazardDamagePerTurn"], 14);
    assert_eq!(ruleset["settings"]["royale"]["shrinkEveryNTurns"], 2);
    assert_eq!(royale["board"]["hazards"].as_array().unwrap().len(), 11);
}

#[test]
fn what_cannot_be_played_is_refused_with_the_address_and_the_reason() {
    let mock = Mock::answering(circle);
    mock.sim("--with portals")
        .fails(2, "cannot describe portals");

    let unversioned = Mock::new(Connections::ThreadEach, |_| {
        Response::Text(200, "{}".into())
    });
    unversioned.sim("").fails(2, "lacks \"apiversion\"");

    let silent = Mock::new(Connections::ThreadEach, |_| Response::Never);
    let refusal = format!("{}: no Battlesnake answers", silent.url);
    silent.sim("").fails(2, &refusal);
}
