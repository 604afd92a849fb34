//! Who gets in, and under which name.

use std::fs;
use std::net::Ipv4Addr;
use std::sync::Arc;

use ecsnake_server::HostCommand;
use russh::keys::agent::AgentIdentity;
use russh::keys::{Algorithm, HashAlg};
use russh::{Signer, client};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::client::ssh::{TrustsAnyHost, key};
use super::host::{LOBBY, TestServer, Way, assert_refused, by_both_ways, word_after};
use super::link::Link;
use super::playing::start_playing;

by_both_ways!(
    a_key_keeps_its_name_and_settings_and_nobody_else_can_take_the_name,
    others_with_the_key_of_a_guest_who_is_here_are_visitors_and_end_nobodys_game,
    a_visitor_whose_link_has_frozen_comes_back_under_their_name,
    a_guest_whose_link_has_frozen_is_back_in_their_seat_under_any_user_name,
    a_visitor_keeps_their_name_while_here_and_leaves_nothing_on_disk,
    any_user_name_gives_a_name_that_is_no_path_no_flag_and_no_bots,
    past_the_keys_that_are_remembered_a_guest_is_told_and_plays_as_a_visitor,
);

#[tokio::test]
async fn even_on_loopback_only_the_code_lets_a_stranger_in() {
    let server = TestServer::start();
    let mut stranger = server.door.connect("mei").await;

    let ssh = &mut stranger.ssh;
    assert!(!ssh.authenticate_none("mei").await.unwrap().success());
    let password = ssh.authenticate_password("mei", "hunter2").await;
    assert!(!password.unwrap().success());
    assert!(!stranger.prove(key(1)).await);
    assert!(!stranger.answer("").await);
    server
        .expect_log("refused 127.0.0.1: that is not the invitation code")
        .await;
    assert!(server.remembered().is_empty());

    assert!(stranger.answer(&server.door.code.to_uppercase()).await);
    assert_eq!(stranger.questions, ["Invitation code: "; 2]);
    stranger.play().await.expect(LOBBY).await;
}

#[tokio::test]
async fn a_renewed_code_counts_at_once_and_a_known_key_needs_none() {
    let server = TestServer::start();
    server.door.member("mei", 1).await;
    let renewed = server.command(HostCommand::Renew);
    let new_code = word_after(&renewed, "is now");

    assert!(server.door.connect("mei").await.prove(key(1)).await);
    let mut stranger = server.door.connect("bo").await;
    assert!(!stranger.answer(&server.door.code).await);
    assert!(stranger.answer(new_code).await);
}

#[tokio::test]
async fn an_open_server_asks_nothing() {
    let server = TestServer::with((), |config| config.is_open = true);
    let mut visitor = server.door.connect("mei").await;

    assert!(visitor.answer("").await);
    assert!(visitor.questions.is_empty());
    visitor.play().await.expect("visitor").await;
}

#[tokio::test]
async fn the_code_is_the_password_and_an_open_server_takes_any() {
    let closed = TestServer::start();
    let open = TestServer::with((), |config| config.is_open = true);

    for (server, password) in [(&closed, closed.door.code.as_str()), (&open, "")] {
        let mut phone = server.door.connect("mei").await;
        let result = phone.ssh.authenticate_password("mei", password).await;
        assert!(result.unwrap().success());
        phone.play().await.expect(LOBBY).await;
    }
}

/// Stands for a key that is locked: it is offered, and then never signs.
struct LockedKey;

impl Signer for LockedKey {
    type Error = russh::AgentAuthError;

    async fn auth_sign(
        &mut self,
        _: &AgentIdentity,
        _: Option<HashAlg>,
        _: Vec<u8>,
    ) -> Result<Vec<u8>, Self::Error> {
        Err(russh::keys::Error::KeyIsEncrypted.into())
    }
}

#[tokio::test]
async fn a_key_that_is_only_offered_gives_no_name() {
    let server = TestServer::start();
    let _mei = server.door.member("mei", 1).await;

    let mut other = server.door.connect("mei").await;
    let public_key = key(1).public_key().clone();
    let mut signer = LockedKey;
    let offered = other
        .ssh
        .authenticate_publickey_with("mei", public_key, None, &mut signer);
    assert!(offered.await.is_err());

    assert!(other.answer(&server.door.code).await);
    assert_refused(other.play().await, "another guest's").await;
}

async fn a_key_keeps_its_name_and_settings_and_nobody_else_can_take_the_name(way: Way) {
    let server = TestServer::start().by(way);
    let mut mei = server.door.member("mei", 1).await;
    mei.choose("Settings").await.choose("Language").await;
    mei.send("\x1b[C").await.expect("语言").await;
    assert_eq!(mei.send("\x03").await.finish().await, Some(0));

    let with_other_key = server.door.enter("MEI", Some(2)).await;
    assert_refused(with_other_key, "another guest's").await;
    assert_refused(server.door.enter("mei", None).await, "another guest's").await;

    let mut again = server.door.enter("root", Some(1)).await;
    again.expect("快速对战").await.expect("mei").await;
    server.door.visitor("bo").await;
}

#[tokio::test]
async fn a_remembered_key_counts_after_any_number_of_others() {
    let closed = TestServer::start();
    let open = TestServer::with((), |config| config.is_open = true);

    for server in [closed, open] {
        for (name, number) in [("mei", 1), ("tom", 2)] {
            let mut guest = server.door.member(name, number).await;
            guest.send("\x03").await.finish().await;
        }

        // Keys that nobody has, and then another guest's.
        let mut agent = server.door.connect("mei").await;
        for number in (2..20).rev() {
            assert!(!agent.prove(key(number)).await);
        }
        assert!(agent.prove(key(1)).await);

        let mut mei = agent.play().await;
        mei.expect("Welcome, mei. You are known").await;
        assert_eq!(server.remembered().len(), 2);
    }
}

async fn others_with_the_key_of_a_guest_who_is_here_are_visitors_and_end_nobodys_game(way: Way) {
    let server = TestServer::start().by(way);
    let mut mei = server.door.member("mei", 1).await;

    let mut brother = server.door.member("brother", 1).await;
    brother.expect("Welcome, brother. You are a visitor").await;
    server.expect_log("a visitor with the key of mei").await;

    let mut sister = server.door.member("mei", 1).await;
    sister.expect("Welcome, mei2. You are a visitor").await;
    mei.expect("mei2").await.expect("brother").await;
}

async fn a_visitor_whose_link_has_frozen_comes_back_under_their_name(way: Way) {
    let server = TestServer::start().by(way);
    let link = Link::to(&server.door).await;
    let _frozen = link.door.visitor("bo").await;
    link.freeze();

    server.door.visitor("bo").await.expect("Welcome, bo.").await;
    server.expect_log(": replaced").await;
}

async fn a_guest_whose_link_has_frozen_is_back_in_their_seat_under_any_user_name(way: Way) {
    let server = TestServer::start().by(way);
    let link = Link::to(&server.door).await;
    let mut frozen = link.door.member("mei", 1).await;
    start_playing(&mut frozen).await;
    link.freeze();

    let mut again = server.door.enter("m.chen", Some(1)).await;
    again.expect("You are snake 1").await.expect("mei").await;
    assert!(!again.text().contains("Starts in"));
}

async fn a_visitor_keeps_their_name_while_here_and_leaves_nothing_on_disk(way: Way) {
    let server = TestServer::start().by(way);
    let mut bo = server.door.visitor("bo").await;
    assert_refused(server.door.enter("Bo", None).await, "another guest's").await;

    bo.choose("Settings").await.choose("Theme").await;
    bo.send("\x1b").await.expect("Quick match").await;
    bo.send("\x03").await.finish().await;

    let here = server.folder.path().join("here");
    assert_eq!(fs::read_dir(here).unwrap().count(), 0);
    assert!(server.remembered().is_empty());
    server.door.visitor("bo").await;
}

async fn any_user_name_gives_a_name_that_is_no_path_no_flag_and_no_bots(way: Way) {
    let server = TestServer::start().by(way);
    let names = [
        ("../../outside", ".._.._outside"),
        ("a\x1b[2J\nb", "a_2J_b"),
        ("corp\\Ann Lee", "Ann_Lee"),
        ("राहुल", "राहुल"),
        ("--help", "help"),
        ("MEDIUM", "guest_MEDIUM"),
        ("困难", "guest_困难"),
    ];

    for (number, (user, name)) in (1..).zip(names) {
        server.door.member(user, number).await.expect(name).await;
        server.expect_log(&format!("arrived {name} from")).await;
    }
    assert_eq!(server.remembered().len(), names.len());
}

async fn past_the_keys_that_are_remembered_a_guest_is_told_and_plays_as_a_visitor(way: Way) {
    let server = TestServer::limited(|limits| limits.remembered = 1).by(way);
    let _mei = server.door.member("mei", 1).await;

    server
        .door
        .member("bo", 2)
        .await
        .expect("has no room")
        .await;
    assert_eq!(server.remembered().len(), 1);
}

#[tokio::test]
async fn the_log_says_why_a_login_failed() {
    let server = TestServer::start();
    let connect = || TcpStream::connect((Ipv4Addr::LOCALHOST, server.door.port));

    let mut config = client::Config::default();
    config.preferred.key = vec![Algorithm::Rsa {
        hash: Some(HashAlg::Sha256),
    }]
    .into();
    let socket = connect().await.unwrap();
    let refused = client::connect_stream(Arc::new(config), socket, TrustsAnyHost).await;
    assert!(refused.is_err());
    server
        .expect_log("no kind of host key in common with the server, only rsa-sha2-256")
        .await;

    let mut socket = connect().await.unwrap();
    socket.write_all(b"SSH-1.5-old\r\n").await.unwrap();
    server.expect_log("does not speak SSH 2").await;

    drop(connect().await);
    server.expect_log("left before logging in").await;

    let mut stranger = server.door.connect("mei").await;
    stranger.ssh.authenticate_none("mei").await.unwrap();
    drop(stranger);
    server.expect_log("with no code and no known key").await;

    drop(server.door.log_in("mei").await);
    server.expect_log("before it asked for a game").await;
}
