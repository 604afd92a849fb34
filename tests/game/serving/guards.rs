//! What a guest cannot do, and the limits that the server keeps.

use std::net::Ipv4Addr;
use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;
use ecsnake::screen::{Go, MenuEntry, Painter, RegisterScreens, Screen, Style};
use russh::ChannelMsg;
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::Instant;

use super::client::{DOWN, Guest, RIGHT, blank_screen};
use super::host::{LOBBY, TestServer, Way, assert_refused, by_both_ways};
use super::playing::{assert_plays_on, in_a_round, start_playing, time_left};

by_both_ways!(
    screens_are_closed_to_guests_unless_they_say_otherwise,
    no_screen_offers_an_address_or_shows_a_path,
    guests_are_limited_in_all_and_from_one_address,
    an_idle_guest_is_told_and_let_go,
    any_window_size_is_drawn_within_the_limit,
    a_stalled_reader_is_sent_little_and_comes_back_to_the_present,
    a_plugins_panic_ends_only_its_own_room_or_connection,
    a_flood_of_keys_or_of_requests_ends_only_its_own_connection,
);

#[tokio::test]
async fn a_command_a_subsystem_and_a_game_with_no_terminal_are_refused() {
    let server = TestServer::start();

    let mut guest = server.door.log_in("mei").await.channel().await;
    guest.ask_for_terminal().await;
    guest.channel().exec(true, "echo hello").await.unwrap();
    assert_refused(guest, "runs no commands").await;

    let mut guest = server.door.log_in("mei").await.channel().await;
    guest
        .channel()
        .request_subsystem(true, "sftp")
        .await
        .unwrap();
    assert_refused(guest, "runs no commands").await;

    let mut guest = server.door.log_in("mei").await.channel().await;
    guest.channel().request_shell(true).await.unwrap();
    assert_refused(guest, "use ssh -t").await;
}

#[tokio::test]
async fn nothing_is_forwarded_and_a_connection_has_one_game() {
    let server = TestServer::start();
    let mut guest = server.door.visitor("mei").await;
    let own_port = server.door.port.into();
    let own_socket = server.folder.path().join("socket").display().to_string();

    let ssh = &guest.connection().ssh;
    let outward = ssh.channel_open_direct_tcpip("127.0.0.1", own_port, "127.0.0.1", 0);
    assert!(outward.await.is_err());
    assert!(ssh.tcpip_forward("127.0.0.1", 0).await.is_err());
    assert!(
        ssh.channel_open_direct_streamlocal(&own_socket)
            .await
            .is_err()
    );
    assert!(ssh.streamlocal_forward(&own_socket).await.is_err());
    assert!(ssh.channel_open_session().await.is_err());

    guest.channel().request_shell(true).await.unwrap();
    while !matches!(guest.channel().wait().await.unwrap(), ChannelMsg::Failure) {}
    server.expect_log("forwards nothing").await;
    server.expect_log("only one game").await;
}

struct Private;

impl Screen for Private {
    fn draw(&self, _: &World, paint: &mut Painter) {
        paint.print(0, 0, "for the host only", Style::PLAIN);
    }

    fn key(&mut self, _: &mut World, _: Key) -> Go {
        Go::Back
    }
}

fn private_screens(app: &mut App) {
    let open = |_: &mut World| Go::open(Private);
    app.register_entry(MenuEntry::new("closed", "Closed entry", open))
        .register_entry(MenuEntry::new("ajar", "Open entry", open).open_to_guests());
}

async fn screens_are_closed_to_guests_unless_they_say_otherwise(way: Way) {
    let server = TestServer::with(private_screens, |_| {}).by(way);
    let mut guest = server.door.visitor("mei").await;

    guest.choose("Play alone").await.expect("Open entry").await;
    for closed in ["Closed entry", "editor"] {
        assert!(!guest.text().contains(closed), "{}", guest.text());
    }

    guest.choose("Open entry").await.expect("guests").await;
    assert!(!guest.text().contains("for the host only"));
}

/// Everything that a screen shows as the cursor goes round its menu.
async fn all_rows(guest: &mut Guest) -> String {
    let mut shown = guest.text();
    let mut has_unfolded = false;
    for _ in 0..40 {
        if guest.press(DOWN).await.text().contains("▸ More") && !has_unfolded {
            has_unfolded = true;
            guest.press(RIGHT).await;
        }
        shown += &guest.text();
    }
    shown
}

async fn no_screen_offers_an_address_or_shows_a_path(way: Way) {
    let server = TestServer::start().by(way);
    let mut guest = server.door.member("mei", 1).await;

    guest.choose("Settings").await.expect("Theme").await;
    let mut shown = all_rows(&mut guest).await;
    guest.send("\x1b").await.choose("Open a room").await;
    guest.expect("Mode").await.choose("Modifiers").await;
    shown += &all_rows(&mut guest).await;

    assert!(shown.contains("Fog"));
    for secret in ["Bot at an address", "settings.toml", "guests/"] {
        assert!(!shown.contains(secret), "{secret} in {shown}");
    }
}

#[tokio::test]
async fn a_file_that_cannot_be_read_is_named_to_the_host_and_not_to_the_guest() {
    let server = TestServer::start();
    std::fs::create_dir(server.folder.path().join("scores.json")).unwrap();

    let mut guest = server.door.log_in("mei").await.play().await;
    guest.expect("could not read").await;
    assert!(!guest.text().contains("scores.json"));
    server.expect_log("scores.json").await;
}

async fn guests_are_limited_in_all_and_from_one_address(way: Way) {
    let in_all = TestServer::limited(|limits| limits.guests = 1).by(way);
    let from_one = TestServer::limited(|limits| limits.guests_per_address = 1).by(way);

    for (server, reason) in [
        (in_all, "server is full"),
        (from_one, "guests are here from"),
    ] {
        // Those who came by either way count together.
        let mut mei = server.door_for(Way::Ssh).visitor("mei").await;
        assert_refused(server.door.enter("bo", None).await, reason).await;
        server.expect_log(reason).await;

        mei.send("\x03").await.finish().await;
        server.door.visitor("bo").await;
    }
}

#[tokio::test]
async fn rooms_are_limited() {
    let server = TestServer::limited(|limits| limits.rooms = 1);
    let _mei = in_a_round(&server, "mei").await;

    let mut bo = server.door.visitor("bo").await;
    bo.choose("Open a room").await.expect("Mode").await;
    bo.send("\r").await.expect("Every room is in use").await;
}

#[tokio::test]
async fn connections_that_do_not_log_in_are_limited_in_number_and_in_time() {
    let server = TestServer::limited(|limits| {
        limits.logins = 2;
        limits.login_time = Duration::from_secs(2);
    });
    let address = (Ipv4Addr::LOCALHOST, server.door.port);
    let mut silent = TcpStream::connect(address).await.unwrap();
    let asks_for_nothing = server.door.log_in("mei").await;

    let mut told = String::new();
    let mut third = TcpStream::connect(address).await.unwrap();
    third.read_to_string(&mut told).await.unwrap();
    assert!(
        told.contains("too many connections are logging in"),
        "{told}"
    );

    silent.read_to_end(&mut Vec::new()).await.unwrap();
    asks_for_nothing.ssh.await.ok();
    server.expect_log("the time to log in ran out").await;
    server.door.visitor("bo").await;
}

async fn an_idle_guest_is_told_and_let_go(way: Way) {
    let server = TestServer::limited(|limits| limits.idle_time = Duration::from_secs(1)).by(way);

    assert_refused(server.door.visitor("mei").await, "no key").await;
    server.expect_log("idle").await;
}

async fn any_window_size_is_drawn_within_the_limit(way: Way) {
    let server = TestServer::start().by(way);
    let mut guest = server.door.visitor("mei").await;

    for (columns, rows) in [(0, 0), (1, 1), (2, 500), (u32::MAX, u32::MAX)] {
        guest.resize(columns, rows).await;
        guest.read_for(Duration::from_millis(200)).await;
    }
    guest.screen = blank_screen(600, 200);
    guest.send("\x0c").await.expect(LOBBY).await;

    let text = guest.text();
    assert!(text.lines().all(|line| line.chars().count() <= 300));
    assert!((25..=100).contains(&text.lines().count()), "{text}");
}

async fn a_flood_of_keys_or_of_requests_ends_only_its_own_connection(way: Way) {
    let server = TestServer::start().by(way);
    let mut mei = in_a_round(&server, "mei").await;

    let mut typist = in_a_round(&server, "typist").await;
    typist.send(&"wasd".repeat(2000)).await;
    assert_refused(typist, "too many keys").await;

    let mut asker = server.door.visitor("asker").await;
    for _ in 0..40 {
        let padding = " ".repeat(10_000);
        match way {
            Way::Ssh => asker
                .channel()
                .set_env(false, "A", padding)
                .await
                .unwrap_or_default(),
            Way::Browser => asker.browser().send(format!("\"here\"{padding}").into()),
        }
    }
    asker.finish().await;
    let log = server.expect_log("left asker").await;

    assert_eq!(log.matches(": flooded").count(), 2, "{log}");
    assert_plays_on(&mut mei).await;
}

async fn a_stalled_reader_is_sent_little_and_comes_back_to_the_present(way: Way) {
    let server = TestServer::start().by(way);
    let mut mei = server.door.visitor("mei").await;
    let mut stalled = server.door.visitor("stalled").await;
    tokio::join!(start_playing(&mut mei), start_playing(&mut stalled));

    // Ten seconds of the party go by, which is dozens of frames.
    let is_at = |screen: &str, times: &[&str]| {
        time_left(screen).is_some_and(|time| times.contains(&&*time))
    };
    mei.wait_until("1:50", |screen| is_at(screen, &["1:50", "1:49"]))
        .await;

    let mut writes = 0;
    let deadline = Instant::now() + Duration::from_secs(30);
    while time_left(&stalled.text()).is_none_or(|time| time.as_str() > "1:50") {
        assert!(stalled.read(deadline).await, "{}", stalled.text());
        let is_the_past = is_at(&stalled.text(), &["1:54", "1:53", "1:52"]);
        assert!(!is_the_past, "{}", stalled.text());
        writes += 1;
    }
    assert!(writes < 20, "{writes} writes");
}

fn faulty_plugin(app: &mut App) {
    let fail = |round: Res<Round>| assert!(round.tick() < 2, "a plugin's fault");
    app.register_modifier(Modifier::new("faulty", "Faulty", "").on_tick(TickSystems::Judge, fail));

    let open = |_: &mut World| -> Go { panic!("a plugin's fault") };
    app.register_entry(MenuEntry::new("trap", "Trap", open).open_to_guests());
}

async fn a_plugins_panic_ends_only_its_own_room_or_connection(way: Way) {
    let server = TestServer::with(faulty_plugin, |_| {}).by(way);
    let mut mei = in_a_round(&server, "mei").await;

    let mut bo = server.door.visitor("bo").await;
    bo.choose("Open a room").await.expect("Mode").await;
    bo.choose("Modifiers").await;
    bo.point_at("Faulty").await.press(RIGHT).await;
    bo.send("\r").await.choose("Start the match").await;
    bo.expect("The room has closed").await;
    server.expect_log("its game panicked").await;

    bo.send("\r").await.expect_no("The room has closed").await;
    bo.choose("Play alone").await.choose("Trap").await;
    assert_refused(bo, "went wrong").await;
    server.expect_log("panicked").await;

    assert_plays_on(&mut mei).await;
}
