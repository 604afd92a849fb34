//! A server's folder: as a release left it, damaged, at its limits, and on a full disk.

use std::fs;
use std::path::{Path, PathBuf};

use russh::keys::HashAlg;
use tempfile::{TempDir, tempdir};

use super::client::Guest;
use super::client::ssh::key;
use super::host::{ServerProcess, TestServer, assert_refused, expect_in_file, word_after};
use super::hosting::run;
use crate::fixtures::{copy_folder, of_feaeb5b};
use crate::support::files;

fn folder_in(home: &Path) -> PathBuf {
    home.join("plugins/server")
}

fn folder_of_key(home: &Path, number: u8) -> PathBuf {
    let fingerprint = key(number).fingerprint(HashAlg::Sha256);
    let bytes = fingerprint.as_bytes().iter();
    let name: String = bytes.map(|byte| format!("{byte:02x}")).collect();
    folder_in(home).join("guests").join(name)
}

/// A host whose server was feaeb5b's. Its guests mei, tom and troll get the keys 1, 2 and 3.
fn released_home() -> TempDir {
    let home = tempdir().unwrap();
    copy_folder(&of_feaeb5b("server"), &folder_in(home.path()));

    let guests = folder_in(home.path()).join("guests");
    for folder in files(&guests, "") {
        let name = fs::read_to_string(guests.join(&folder).join("name")).unwrap();
        let index = ["mei\n", "tom\n", "troll\n"]
            .iter()
            .position(|known| *known == name);
        let own_key = folder_of_key(home.path(), index.unwrap() as u8 + 1);
        fs::rename(guests.join(folder), own_key).unwrap();
    }
    home
}

/// From the main menu, begins a round that is worth saving.
async fn begin_a_match(guest: &mut Guest) -> &mut Guest {
    guest.choose("Versus").await.choose("Start").await;
    guest.expect("Press a direction key").await.send("w").await;
    guest.expect_no("Press a direction key").await;

    let before = guest.text();
    guest.wait_until("a move", |screen| screen != before).await
}

#[tokio::test]
async fn the_folder_of_feaeb5b_opens_whole() {
    let home = released_home();
    let server = ServerProcess::start(home.path(), &[]);

    let mut again = server.door.connect("root").await;
    assert!(again.prove(key(1)).await);
    let mut mei = again.play().await;
    mei.expect("Welcome, mei").await;
    mei.choose("Settings").await.expect("ember").await;
    mei.send("\x1b")
        .await
        .choose("Scores")
        .await
        .choose("4x4")
        .await;
    mei.expect(" 4  tom")
        .await
        .send("\r")
        .await
        .expect("Replay")
        .await;

    let troll = server.door.log_in_with_key("troll", 3).await;
    assert_refused(troll.play().await, "put this key out").await;
    assert!(!run(home.path(), &["guests"], 0).contains("ecsnake:"));
}

#[tokio::test]
async fn damaged_and_stray_files_are_reported_and_hide_no_guest() {
    let home = released_home();
    let folder = folder_in(home.path());
    fs::create_dir(folder.join("here")).unwrap();
    for stray in [
        "here/.DS_Store",
        "guests/.DS_Store",
        "invitation",
        "host_key",
    ] {
        fs::write(folder.join(stray), b"\0\xff").unwrap();
    }
    let name_file = |number| folder_of_key(home.path(), number).join("name");
    fs::write(name_file(1), "\u{feff}# my sister\r\n mei \r\n").unwrap();
    fs::write(name_file(2), "").unwrap();
    fs::remove_file(name_file(3)).unwrap();

    let server = ServerProcess::start(home.path(), &[]);
    let log = expect_in_file(&home.path().join("log"), "invitation.damaged-1").await;
    assert_eq!(log.lines().count(), 6, "{log}");

    let list = run(home.path(), &["guests"], 0);
    assert_eq!(word_after(&list, "mei"), "key");
    assert_eq!(
        list.lines().filter(|line| line.starts_with("key-")).count(),
        2,
        "{list}"
    );

    let mut tom = server.door.member("tom", 2).await;
    tom.expect("Welcome, tom. You are known").await;
    tom.choose("Settings").await.expect("ember").await;
    let troll = server.door.log_in_with_key("troll", 3).await;
    assert_refused(troll.play().await, "put this key out").await;
}

#[tokio::test]
async fn at_the_limit_of_saves_the_new_one_is_refused_and_the_old_one_can_go_on() {
    let server = TestServer::limited(|limits| limits.quota.saves = 1);
    let mut mei = server.door.member("mei", 1).await;
    let saves = server.remembered()[0].join("saves");
    begin_a_match(mei.choose("Play alone").await).await;
    mei.send("\x03").await.finish().await;
    let first = files(&saves, ".json");

    let mut mei = server.door.member("mei", 1).await;
    begin_a_match(mei.choose("Play alone").await).await;
    mei.send("\x03").await.finish().await;
    assert!(
        mei.text().contains("Could not save the round: you have"),
        "{}",
        mei.text()
    );
    assert_eq!(files(&saves, ".json"), first);

    let mut mei = server.door.member("mei", 1).await;
    mei.choose("Play alone").await.choose("Continue").await;
    mei.expect("to go on")
        .await
        .send("\x03")
        .await
        .finish()
        .await;
    assert!(!mei.text().contains("Could not"), "{}", mei.text());
    assert_eq!(files(&saves, ".json").len(), 1);
}

#[tokio::test]
async fn a_visitor_who_quits_is_promised_no_saved_round() {
    let server = TestServer::start();
    let mut bo = server.door.visitor("bo").await;

    begin_a_match(bo.choose("Play alone").await).await;
    bo.send("q").await.expect("rounds are not kept").await;
}

/// A limit of nothing on the size of files stands in for a full disk.
#[cfg(unix)]
#[tokio::test]
async fn a_full_disk_stops_only_the_writing() {
    let home = released_home();
    drop(ServerProcess::start(home.path(), &[]));
    let mut server = ServerProcess::start_after(home.path(), "trap '' XFSZ; ulimit -f 0");

    let mut mei = server.door.member("mei", 1).await;
    begin_a_match(mei.choose("Play alone").await).await;
    mei.send("\x03").await.finish().await;
    assert!(
        mei.text().contains("Could not save the round"),
        "{}",
        mei.text()
    );
    assert!(!mei.text().contains("saves"), "{}", mei.text());

    let mut newcomer = server.door.member("newcomer", 4).await;
    newcomer.expect("You are a visitor").await;
    let said = run(home.path(), &["put-out", "newcomer"], 0);
    assert!(said.contains("only until the server stops"), "{said}");
    assert_refused(newcomer, "put you out").await;

    let old_code = std::mem::replace(&mut server.door.code, word_after(&said, "is now").into());
    assert!(!server.door.connect("bo").await.answer(&old_code).await);
    server.door.visitor("bo").await;

    drop(server);
    assert_ne!(ServerProcess::start(home.path(), &[]).door.code, old_code);
}
