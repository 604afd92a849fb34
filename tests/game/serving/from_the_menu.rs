//! Play with friends: the real binary on a terminal, hosting on loopback.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::host::{Door, LOBBY, Way, word_after};
use crate::commands::BINARY;
use crate::pty::Session;

const DOWN: &str = "\x1b[B";

fn choose(host: &mut Session, row: &str) {
    host.expect(row);
    let cursor = |host: &Session| {
        let screen = host.screen.screen().contents();
        let line = screen.lines().find_map(|line| line.split_once("▸ "));
        line.and_then(|(_, rest)| rest.split("  ").next())
            .map(str::to_owned)
    };
    loop {
        let before = host.until(|host| cursor(host));
        if before.starts_with(row) {
            host.send("\r");
            return;
        }
        host.send(DOWN)
            .until(|host| cursor(host).filter(|now| *now != before));
    }
}

/// Reads the invitation off the host's screen.
fn door_of(host: &mut Session) -> Door {
    let screen = host.expect(LOBBY).screen.screen().contents();
    Door {
        way: Way::Ssh,
        port: word_after(&screen, "ssh -p ").parse().unwrap(),
        code: word_after(&screen, "Code: ").to_owned(),
    }
}

fn start_hosting(home: &Path) -> (Session, Door) {
    fs::write(home.join("settings.toml"), "name = 'ada'").unwrap();
    let mut host = Session::start(BINARY, "", home);
    choose(&mut host, "Play with friends");
    host.expect("▸ Only this computer");
    assert!(!home.join("plugins/server").exists());

    host.send("\r").expect(" 127.0.0.1");
    let door = door_of(&mut host);
    (host, door)
}

#[tokio::test]
async fn a_host_plays_with_a_friend_and_is_asked_before_that_ends() {
    let home = tempdir().unwrap();
    let (mut host, door) = start_hosting(home.path());

    // The friend has the host's own user name.
    let mut friend = door.visitor("ada").await;
    host.expect("Here now: 2")
        .send("\r")
        .expect("You are snake 1");
    friend.choose("Room 1").await.expect("You are snake").await;
    friend
        .expect_no("Starts in")
        .await
        .expect("Time       1:")
        .await;
    host.expect("ada2").send("\x1b").expect(LOBBY);

    host.send("q").expect("Stop hosting?").send("\r");
    // Until the question has gone, its box is where these spaces are.
    host.expect("▸ Quick match    ");
    friend.send("qq").await.choose("Play on").await;
    let screen = friend.expect("Time       1:").await.text();
    let (_, clock) = screen.split_once("Time").unwrap();
    friend.expect_no(&clock[.."       1:59".len()]).await;
    choose(&mut host, "Stop hosting");
    host.expect("Stop hosting?").send(DOWN).send("\r");
    friend.finish().await;
    assert!(friend.text().contains("The server has stopped"));
    assert!(friend.is_restored());

    host.expect("Custom game");
    let rounds = fs::read_dir(home.path().join("plugins/server/rounds"));
    assert_eq!(rounds.unwrap().count(), 1);
}

#[tokio::test]
async fn a_host_is_given_the_link_first_and_can_show_its_qr_code() {
    let home = tempdir().unwrap();
    let (mut host, by_ssh) = start_hosting(home.path());
    let screen = host.screen.screen().contents();
    assert!(screen.find("http://") < screen.find("ssh -p"), "{screen}");

    let link = word_after(&screen, "http://127.0.0.1:");
    let (port, code) = link.split_once("/#").unwrap();
    let by_link = Door {
        way: Way::Browser,
        port: port.parse().unwrap(),
        code: code.to_owned(),
    };
    assert_eq!(by_link.code, by_ssh.code);
    let _friend = by_link.member("mei", 1).await;

    choose(&mut host, "QR code");
    host.expect(" ▄▄▄▄▄ ").expect(link).expect("mei");
}

#[tokio::test]
async fn a_host_puts_a_guest_out_gets_a_new_code_and_tells_the_rest_on_ctrl_c() {
    let home = tempdir().unwrap();
    let (mut host, door) = start_hosting(home.path());
    let mut rude = door.member("rude", 1).await;
    let mut kind = door.visitor("kind").await;

    choose(&mut host, "Put someone out");
    host.expect("▸ rude").send("\r").expect("Put rude out?");
    kind.send("qq").await.choose("Play on").await;
    host.send(DOWN).send("\r").expect("rude is put out");
    rude.finish().await;
    assert!(rude.text().contains("put you out"));

    host.send("\r")
        .expect("▸ kind")
        .send("\x1b")
        .expect("Here now: 2");
    assert_ne!(door_of(&mut host).code, door.code);

    host.send("\x03");
    kind.finish().await;
    assert!(kind.text().contains("The server has stopped"));
    host.finish();
    assert!(host.is_restored());
    assert!(!String::from_utf8_lossy(&host.output).contains("panicked"));
}
