//! Which addresses are contacted, and what is shown and stored of them.

use std::fs;
use std::path::{Path, PathBuf};

use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use tempfile::tempdir;

use super::mock::{Mock, circle};
use crate::commands::{run, run_in};
use crate::fixtures::released;
use crate::support::{self, SECOND};

fn with_secrets(mock: &Mock) -> String {
    mock.url.replace("://", "://ann:secret@") + "?key=secret"
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

#[track_caller]
fn assert_no_file_has_a_secret(folder: &Path) {
    let files = files_under(folder);
    assert!(!files.is_empty());
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        assert!(!text.contains("secret"), "{}", file.display());
    }
}

/// Plays one move of versus against an address that is typed into the menu.
fn play_against(home: &Path, address: &str) -> TestApp {
    let mut app = support::menu(home);
    app.choose("Versus")
        .choose("More")
        .choose("Bot at an address");
    app.type_text(address).assert_lacks("secret");
    app.press(Key::Enter).choose("Start");
    app.assert_shows("Press a direction key").type_text("w");
    while app.round().tick() == 0 {
        app.tick(1);
    }
    app
}

#[test]
fn a_bad_port_is_refused_before_any_connection() {
    let mock = Mock::answering(circle);
    for port_suffix in ["0000", "x"] {
        let ran = run(&format!("sim --bot {}{port_suffix}", mock.url));
        ran.fails(2, "is not a valid address");
    }
    assert!(mock.calls().is_empty());
}

#[test]
fn an_address_with_no_scheme_is_told_of_http() {
    let mock = Mock::answering(circle);
    let bare = mock.url.strip_prefix("http://").unwrap();
    run(&format!("sim --bot {bare}")).fails(2, &format!("as in {}", mock.url));
    assert!(mock.calls().is_empty());
}

#[test]
fn a_password_and_a_query_reach_the_server_and_no_output_or_replay() {
    let mock = Mock::answering(circle);
    let home = tempdir().unwrap();
    let sim = format!("sim --bot {} --max-moves 2", with_secrets(&mock));
    for flags in ["--record out", "--trace", "--with portals"] {
        let ran = run_in(home.path(), &format!("{sim} {flags}"));
        let printed = ran.out + &ran.err;
        assert!(printed.contains(&mock.url), "{printed}");
        assert!(!printed.contains("secret"), "{printed}");
    }
    assert_no_file_has_a_secret(home.path());

    let first_move = &mock.calls()[2];
    assert_eq!(first_move.path, "/move?key=secret");
    assert!(first_move.headers.contains("Basic YW5uOnNlY3JldA=="));
}

#[test]
fn addresses_that_differ_only_in_their_queries_are_different_bots() {
    let mock = Mock::answering(circle);
    let url = &mock.url;
    let flags = format!("--bot {url}?depth=1 --bot {url}?depth=2 --max-moves 1 --json");
    let snakes = &run(&format!("sim {flags}")).lines()[0]["snakes"];
    assert_eq!(snakes[1]["bot"], format!("{url}#2"));

    let calls = mock.calls();
    let second = calls.iter().find(|call| call.path == "/move?depth=2");
    assert_eq!(second.unwrap().body["you"]["id"], "snake-2");
}

#[test]
fn no_error_quotes_a_secret() {
    let mock = Mock::answering(circle);
    let address = with_secrets(&mock);
    let bare = address.strip_prefix("http://").unwrap();
    for args in [
        format!("sim {address}"),
        format!("sim --size={address}"),
        format!("sim --mode {address}"),
        format!("sim --bot {bare}"),
        format!("sim --bot x{address}"),
        format!("sim --bot {}", address.replace('?', "x?")),
    ] {
        let ran = run(&args);
        assert_eq!(ran.status, 2, "{args}");
        assert!(!ran.err.contains("secret"), "{}", ran.err);
    }
}

#[test]
fn an_address_typed_into_the_menu_leaves_no_secret_behind() {
    let mock = Mock::answering(circle);
    let home = tempdir().unwrap();
    let mut app = play_against(home.path(), &with_secrets(&mock));
    app.assert_lacks("secret").type_text("q");
    drop(app);
    assert_no_file_has_a_secret(home.path());
}

#[test]
fn the_secrets_in_an_older_file_are_dropped_as_it_is_read() {
    let recording = ecsnake::read_replay(released("battlesnake/password.json")).unwrap();
    let address = "http://127.0.0.1:18702".to_owned();
    assert_eq!(recording.spec.players[0], Player::Bot(address));
}

#[test]
fn no_file_makes_the_game_contact_an_address() {
    let mock = Mock::answering(circle);
    let home = tempdir().unwrap();
    play_against(home.path(), &mock.url).type_text("q");
    let recorded = run_in(
        home.path(),
        &format!("sim --bot {} --max-moves 3 --record out", mock.url),
    );
    assert_eq!(recorded.status, 0);
    let greetings = mock.bodies("/").len();

    let mut app = support::menu(home.path());
    app.choose("Continue").assert_shows("is contacted only if");

    let recording = ecsnake::read_replay(home.path().join("out/seed-0.json")).unwrap();
    let mut app = support::menu(home.path());
    ecsnake_ui::open_replay(app.world_mut(), recording, String::new(), None);
    app.advance(SECOND);

    let run = |args: &str| run_in(home.path(), args);
    run("replay out/seed-0.json --verify").prints("verified");
    run("replay out/seed-0.json --json").prints("snake-1");
    run("sim --from out/seed-0.json --turn 1").fails(2, "is contacted only if");
    assert_eq!(mock.bodies("/").len(), greetings);
}
