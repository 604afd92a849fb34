//! Guests in rooms, and by themselves.

use std::fs;
use std::path::Path;
use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;
use ecsnake::{BundledPlugins, read_replay};

use super::client::{Guest, RIGHT};
use super::host::{Door, LOBBY, TestServer, Way, by_both_ways};

by_both_ways!(
    nobody_can_pause_a_shared_round,
    a_guest_whose_link_drops_comes_back_to_their_snake,
);

/// Joins a quick match from the lobby, and waits out any countdown.
pub async fn start_playing(guest: &mut Guest) {
    let has_begun = |screen: &str| time_left(screen).is_some_and(|time| time != "2:00");
    guest.send("\r").await.expect("Delay").await;
    guest.wait_until("the party to begin", has_begun).await;
}

/// A guest in a quick match that is under way.
pub async fn in_a_round(server: &TestServer, name: &str) -> Guest {
    let mut guest = server.door.visitor(name).await;
    start_playing(&mut guest).await;
    guest
}

/// Checks that a guest's party goes on, by its clock.
pub async fn assert_plays_on(guest: &mut Guest) {
    guest.read_for(Duration::from_millis(100)).await;
    let before = time_left(&guest.text());
    let has_ticked = |screen: &str| time_left(screen).is_some() && time_left(screen) != before;
    guest.wait_until("the clock to go on", has_ticked).await;
}

pub fn time_left(screen: &str) -> Option<String> {
    let line = screen.lines().find(|line| line.contains("Time"))?;
    Some(line.split_whitespace().last()?.to_owned())
}

/// Opens a room for the mode of this title, which then waits for its match.
pub async fn open_room(guest: &mut Guest, mode: &str) {
    guest.choose("Open a room").await.expect("Mode").await;
    guest.point_at("Mode").await;
    for _ in 0..20 {
        if guest.press(RIGHT).await.text().contains(mode) {
            break;
        }
    }
    guest.send("\r").await.expect("Start the match").await;
}

#[tokio::test]
async fn friends_meet_in_a_room_play_together_and_leave_a_replay_that_verifies() {
    let server = TestServer::start();
    let mut mei = server.door.visitor("mei").await;
    let mut bo = server.door.visitor("bo").await;
    open_room(&mut mei, "Versus").await;

    bo.choose("Room 1: Versus").await.choose("I am ready").await;
    bo.send("12").await;
    mei.expect("bo: Again?").await.expect_no("not ready").await;
    mei.read_for(Duration::from_millis(300)).await;
    assert!(
        !mei.text().contains("bo: Well played"),
        "phrases have no limit"
    );
    mei.choose("Start the match").await;

    let play = async |guest: &mut Guest| {
        guest.expect("Starts in").await.expect_no("Starts in").await;
        for name in ["mei", "bo", "Medium"] {
            guest.expect(name).await;
        }
        guest.send("w").await.expect("Next round").await;
        guest.expect("2 Well played").await;
    };
    tokio::join!(play(&mut mei), play(&mut bo));

    mei.expect("Starts in").await;
    let rounds = fs::read_dir(server.folder.path().join("rounds")).unwrap();
    let paths: Vec<_> = rounds.map(|entry| entry.unwrap().path()).collect();
    let recording = read_replay(&paths[0]).unwrap();
    assert_eq!(recording.spec.humans(), 2);
    let turns = serde_json::to_value(&recording).unwrap()["turns"].to_string();
    assert!(turns.contains("U\""), "{turns}");

    let mut game = Game::new(BundledPlugins::default()).unwrap();
    assert_eq!(game.verify(&recording), Ok(()));
}

#[tokio::test]
async fn the_countdown_points_out_a_guests_own_snake() {
    let server = TestServer::start();
    let mut mei = server.door.visitor("mei").await;
    let has_arrows = |screen: &str| screen.contains(">>") || screen.contains("<<");

    mei.send("\r").await.expect("You are snake 1").await;
    mei.wait_until("arrows", has_arrows).await;
    mei.send("s").await.expect("vv").await;
    mei.expect_no("Starts in").await;
    assert!(!mei.text().contains("vv"), "{}", mei.text());
}

async fn nobody_can_pause_a_shared_round(way: Way) {
    let server = TestServer::start().by(way);
    let mut mei = in_a_round(&server, "mei").await;

    // The pause key, the key that slows a round, and the window losing the focus.
    mei.send("p-\x1b[O").await;
    assert_plays_on(&mut mei).await;
    assert_plays_on(&mut mei).await;
}

#[tokio::test]
async fn a_latecomer_finds_the_room_in_the_lobby_and_is_given_a_snake_in_mid_party() {
    let server = TestServer::start();
    let mut mei = in_a_round(&server, "mei").await;

    let mut bo = server.door.visitor("bo").await;
    bo.choose("Room 1: Party").await;
    tokio::join!(mei.expect("bo"), bo.expect("You are snake"));
    assert!(!bo.text().contains("Starts in"));

    bo.send("\x1b").await.expect(LOBBY).await;
}

async fn a_guest_whose_link_drops_comes_back_to_their_snake(way: Way) {
    let server = TestServer::start().by(way);
    let mut mei = server.door.member("mei", 1).await;
    mei.send("\r")
        .await
        .expect("Starts in")
        .await
        .expect_no("Starts in")
        .await;

    mei.hang_up().await;
    server.expect_log("link-lost").await;

    let mut again = server.door.enter("mei", Some(1)).await;
    again.expect("You are snake 1").await;
    assert!(!again.text().contains("Starts in"));
}

#[tokio::test]
async fn a_plugins_own_mode_is_served_with_no_further_step() {
    let plugin = |app: &mut App| {
        let greet = |mut hud: ResMut<Hud>| hud.set("Laps", 7);
        app.register_mode(
            Mode::new("relay", "Relay", "")
                .players(2..=8)
                .on_start(greet),
        );
    };
    let server = TestServer::with(plugin, |_| {});
    let mut mei = server.door.visitor("mei").await;

    open_room(&mut mei, "Relay").await;
    mei.expect("Laps").await;

    server.door.visitor("bo").await.expect("Relay").await;
}

/// A guest called mei, who has just scored in a classic round. `folder` is the server's.
pub async fn score_alone(door: &Door, folder: &Path) -> Guest {
    door.member("mei", 1)
        .await
        .send("\x03")
        .await
        .finish()
        .await;
    let own_folder = fs::read_dir(folder.join("guests")).unwrap().next().unwrap();
    let settings = own_folder.unwrap().path().join("settings.toml");
    fs::write(settings, "board = \"4x4\"\n").unwrap();

    let mut mei = door.member("mei", 1).await;
    mei.choose("Play alone").await.choose("Classic").await;

    // Each try has another seed, and about one in four has food on the way to the wall.
    for _ in 0..80 {
        mei.expect("Press a direction key").await.send("wa").await;
        mei.expect("hit a wall")
            .await
            .read_for(Duration::from_millis(300))
            .await;
        if mei.text().contains("New record") {
            return mei;
        }
        mei.send("r").await;
    }
    panic!("she never scored:\n{}", mei.text());
}

#[tokio::test]
async fn one_guests_score_is_on_anothers_table_and_can_be_watched() {
    let server = TestServer::start();
    let mut bo = server.door.visitor("bo").await;
    let mut mei = score_alone(&server.door, server.folder.path()).await;
    mei.send("\x03").await.finish().await;

    bo.expect_no("mei")
        .await
        .choose("Scores")
        .await
        .expect("mei")
        .await;
    // A list of the tables may come first.
    for _ in 0..2 {
        if !bo.text().contains("seek") {
            bo.press("\r").await;
        }
    }
    bo.expect("mei: Replay").await;
    assert!(!bo.text().contains(".json"), "{}", bo.text());
}

#[tokio::test]
async fn fog_shows_each_guest_their_own_snake_and_not_the_others() {
    let server = TestServer::start();
    let mut mei = server.door.visitor("mei").await;
    let mut bo = server.door.visitor("bo").await;
    mei.choose("Open a room").await.expect("Mode").await;
    mei.choose("Modifiers").await;
    mei.point_at("Fog")
        .await
        .press(RIGHT)
        .await
        .send("\r")
        .await;
    bo.choose("Room 1").await;
    mei.expect("not ready")
        .await
        .choose("Start the match")
        .await;

    // Two circles of fog never coincide, so the boards differ only if each has its own view.
    let board = async |guest: &mut Guest| {
        guest.expect("bo").await.expect("Starts in 1").await;
        let rows = guest.screen.screen().rows(0, 62);
        rows.take(22).collect::<Vec<_>>()
    };
    let (hers, his) = tokio::join!(board(&mut mei), board(&mut bo));
    let differing_rows = hers.iter().zip(&his).filter(|(one, other)| one != other);
    assert!(differing_rows.count() > 5, "{}\n{}", mei.text(), bo.text());
}
