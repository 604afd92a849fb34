//! Battlesnake bots, on servers that each test starts on loopback.

use std::net::{SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tempfile::tempdir;
use tiny_http::{Header, Response, Server};

use crate::commands::{Ran, run_in};
use crate::support::{self, Playing};

const PATIENT: &str = "--mode battlesnake --option timeout=10000";

struct Call {
    path: String,
    body: Value,
    from: SocketAddr,
}

enum Answer {
    Text(u16, String),
    Redirect(String),
    Never,
}

struct Mock {
    url: String,
    calls: Arc<Mutex<Vec<Call>>>,
}

impl Mock {
    /// `answer` is given the turn of each move.
    fn answering(answer: impl Fn(u64) -> Answer + Send + 'static) -> Self {
        let server = Server::http("127.0.0.1:0").unwrap();
        let mock = Self {
            url: format!("http://{}", server.server_addr()),
            calls: Arc::default(),
        };
        let (calls, mut unanswered) = (mock.calls.clone(), Vec::new());
        std::thread::spawn(move || {
            for mut request in server.incoming_requests() {
                let body: Value = serde_json::from_reader(request.as_reader()).unwrap_or_default();
                let (path, from) = (request.url().to_owned(), *request.remote_addr().unwrap());
                let turn = body["turn"].as_u64().filter(|_| path.ends_with("/move"));
                calls.lock().unwrap().push(Call { path, body, from });
                let response = match turn.map_or(Answer::Text(200, "{}".into()), &answer) {
                    Answer::Text(status, text) => {
                        Response::from_string(text).with_status_code(status)
                    }
                    Answer::Redirect(url) => Response::from_string("")
                        .with_status_code(302)
                        .with_header(Header::from_bytes("Location", url).unwrap()),
                    Answer::Never => {
                        unanswered.push(request);
                        continue;
                    }
                };
                // The game may have stopped listening.
                let _ = request.respond(response);
            }
        });
        mock
    }

    fn circling() -> Self {
        Self::answering(|turn| go(["up", "right", "down", "left"][turn as usize % 4]))
    }

    fn count(&self) -> usize {
        self.calls.lock().unwrap().len()
    }

    fn sim(&self, flags: &str) -> Ran {
        run_in(
            tempdir().unwrap().path(),
            &format!("sim --bot {} {flags}", self.url),
        )
    }
}

fn go(way: &str) -> Answer {
    Answer::Text(
        200,
        json!({ "move": way, "shout": "\u{1b}[2J" }).to_string(),
    )
}

#[test]
fn a_server_is_told_of_each_game_over_a_connection_that_stays_open() {
    let mock = Mock::answering(|_| go("up"));
    mock.sim("--size 5x4 --seed 3 --games 2 --jobs 1 --json")
        .lines();
    let calls = mock.calls.lock().unwrap();
    let paths: Vec<_> = calls.iter().map(|call| call.path.as_str()).collect();
    assert_eq!(
        paths,
        ["/", "/start", "/move", "/move", "/move", "/end"].repeat(2)
    );
    assert!(calls[..6].iter().all(|call| call.from == calls[0].from));

    let (first, id) = (
        &calls[2].body,
        |index: usize| &calls[index].body["game"]["id"],
    );
    assert!(id(1) == id(5) && id(1) != id(7));
    assert_eq!(
        first["you"]["body"],
        json!([{"x": 2, "y": 1}, {"x": 1, "y": 1}, {"x": 0, "y": 1}])
    );
    assert_eq!(
        (&first["turn"], &first["game"]["ruleset"]["name"]),
        (&json!(0), &json!("solo"))
    );
    assert_eq!(calls[5].body["board"]["snakes"], json!([]));
}

#[test]
fn each_seat_is_shown_the_same_game_with_stacked_starts() {
    let mock = Mock::circling();
    mock.sim(&format!(
        "--bot {}/two/ {PATIENT} --max-moves 1 --json",
        mock.url
    ))
    .lines();
    let calls = mock.calls.lock().unwrap();
    let [one, two] =
        ["/start", "/two/start"].map(|path| &calls.iter().find(|it| it.path == path).unwrap().body);
    assert!(one["game"] == two["game"] && one["board"] == two["board"] && one["you"] != two["you"]);
    assert_eq!(one["you"]["body"], json!(vec![&one["you"]["head"]; 3]));
    assert_eq!(
        (&one["board"]["width"], &one["you"]["health"]),
        (&json!(11), &json!(100))
    );
}

#[test]
fn a_bad_answer_repeats_the_last_move_and_is_counted() {
    let elsewhere = Mock::circling();
    let url = elsewhere.url.clone();
    let mock = Mock::answering(move |turn| match turn {
        0 => go("down"),
        1 => Answer::Text(200, "\u{1b}[2J".into()),
        2 => go("north"),
        3 => Answer::Text(500, r#"{"move":"left"}"#.into()),
        4 => Answer::Text(200, format!(r#"{{"move":"left"}}{}"#, " ".repeat(1 << 20))),
        5 => Answer::Redirect(url.clone()),
        _ => Answer::Never,
    });
    let lines = mock.sim("--max-moves 7 --trace").lines();
    assert!(
        lines[1..8]
            .iter()
            .all(|tick| tick["snakes"][0]["direction"] == "down"),
        "{lines:?}"
    );
    let answers = &lines[8]["snakes"][0]["answers"];
    assert_eq!(
        (&answers["given"], &answers["missed"], elsewhere.count()),
        (&json!(1), &json!(6), 0)
    );
}

#[test]
fn turning_back_is_fatal_in_battlesnake() {
    let mock = Mock::answering(|turn| go(if turn == 0 { "left" } else { "right" }));
    let result = &mock.sim(&format!("--bot greedy {PATIENT} --json")).lines()[0];
    assert_eq!(
        (&result["moves"], &result["snakes"][0]["cause"]),
        (&json!(2), &json!("self"))
    );
}

#[test]
fn what_cannot_be_played_is_refused_with_the_address_and_the_reason() {
    let mock = Mock::circling();
    mock.sim("--with portals")
        .fails(2, "cannot describe portals");
    // It takes connections, and never answers.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", silent.local_addr().unwrap());
    run_in(tempdir().unwrap().path(), &format!("sim --bot {url}"))
        .fails(2, &format!("{url}: no Battlesnake answers"));
}

#[test]
fn no_file_makes_the_game_contact_an_address() {
    let (mock, home) = (Mock::circling(), tempdir().unwrap());
    let mut app = support::menu(home.path());
    app.choose("Versus")
        .choose("Bot at an address")
        .type_text(&mock.url)
        .press(ecsnake::prelude::Key::Enter);
    app.choose("Start")
        .assert_shows("Press a direction key")
        .type_text("w");
    while app.moves_made() == 0 {
        app.tick(1);
    }
    app.type_text("q");
    drop(app);

    let saves = support::files(&home.path().join("saves"), ".json");
    let save = home.path().join("save.json");
    std::fs::rename(home.path().join("saves").join(&saves[0]), &save).unwrap();
    let greetings = || {
        mock.calls
            .lock()
            .unwrap()
            .iter()
            .filter(|call| !call.path.ends_with("/move"))
            .count()
    };
    assert_eq!(greetings(), 2);
    support::menu(home.path())
        .choose("Continue")
        .assert_shows("is contacted only if");
    let recording = ecsnake::read_replay(&save).unwrap();
    assert!(
        ecsnake_ui::open_race(support::menu(home.path()).world_mut(), recording.clone()).is_err()
    );
    let mut watching = support::menu(home.path());
    ecsnake_ui::open_replay(watching.world_mut(), recording, String::new());
    watching.advance(crate::support::SECOND);
    assert!(
        run_in(home.path(), "replay save.json --verify")
            .out
            .contains("verified")
    );
    assert_eq!(greetings(), 2);
}

#[cfg(unix)]
#[test]
fn keys_are_answered_while_a_bot_thinks() {
    let (mock, home) = (Mock::answering(|_| Answer::Never), tempdir().unwrap());
    let mut game =
        crate::processes::game(home.path(), &format!("play {PATIENT} --bot {}", mock.url));
    game.expect("Health")
        .send("w")
        .until(|_| (mock.count() == 3).then_some(()));
    game.send("p").expect("Paused").send("\x03");
    assert_eq!((game.finish(), mock.count()), (Some(130), 3));
}
