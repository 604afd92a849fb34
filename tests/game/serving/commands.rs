//! The host's commands do what they say.

use std::fs;

use ecsnake_server::HostCommand;
use tempfile::tempdir;

use super::client::RIGHT;
use super::host::{ServerProcess, TestServer, Way, assert_refused, by_both_ways, word_after};
use super::hosting::run;

by_both_ways!(
    all_who_came_by_one_key_are_put_out_together,
    a_key_that_is_not_remembered_stays_out_of_an_open_server,
    a_guest_is_put_out_in_the_middle_of_a_burst_of_keys,
);

fn put_out(name: &str) -> HostCommand {
    HostCommand::PutOut(name.parse().unwrap())
}

async fn all_who_came_by_one_key_are_put_out_together(way: Way) {
    for name in ["troll", "mei"] {
        let server = TestServer::start().by(way);
        let mei = server.door.member("mei", 1).await;
        let troll = server.door.member("troll", 1).await;
        let mut tom = server.door.member("tom", 2).await;
        assert!(
            server
                .command(HostCommand::Guests)
                .contains("with the key of mei")
        );

        let report = server.command(put_out(name));
        assert!(report.contains("mei is put out") && report.contains("troll is put out"));
        assert_refused(mei, "put you out").await;
        assert_refused(troll, "put you out").await;

        let again = server.door.enter("troll", Some(1)).await;
        assert_refused(again, "host has put").await;
        tom.expect("Here now: 1").await;
    }
}

async fn a_key_that_is_not_remembered_stays_out_of_an_open_server(way: Way) {
    let server = TestServer::with((), |config| {
        config.is_open = true;
        config.limits.remembered = 0;
    })
    .by(way);
    let _troll = server.door.member("troll", 1).await;

    let report = server.command(put_out("troll"));
    assert!(report.contains("the code keeps nobody out"), "{report}");
    let again = server.door.enter("other", Some(1)).await;
    assert_refused(again, "host has put").await;
}

#[tokio::test]
async fn a_login_that_has_not_begun_its_game_does_not_outlast_its_code_or_its_key() {
    let server = TestServer::start();
    let mut mei = server.door.member("mei", 1).await;
    mei.send("\x03").await.finish().await;
    let by_code = server.door.log_in("troll").await;
    let by_key = server.door.log_in_with_key("mei", 1).await;

    server.command(HostCommand::Renew);
    server.command(HostCommand::Forget("mei".parse().unwrap()));

    assert_refused(by_code.play().await, "code has changed").await;
    assert_refused(by_key.play().await, "code has changed").await;
}

/// Were they one frame, these keys would take many minutes, and the guest would be waited for in vain.
async fn a_guest_is_put_out_in_the_middle_of_a_burst_of_keys(way: Way) {
    let server = TestServer::with(slow_form, |_| {}).by(way);
    let mut troll = server.door.visitor("troll").await;
    troll.choose("Open a room").await.expect("Mode").await;
    troll.choose("Modifiers").await;
    troll
        .point_at("Slow")
        .await
        .press(&RIGHT.repeat(1301))
        .await;

    server.command(put_out("troll"));
    assert_refused(troll, "put you out").await;
}

fn slow_form(app: &mut bevy_app::App) {
    use ecsnake::prelude::*;

    let think = |_: &mut RoundSpec, _: &Progress| {
        std::thread::sleep(std::time::Duration::from_millis(200));
        Ok(())
    };
    app.register_modifier(Modifier::new("slow", "Slow", "").prepare(think));
}

#[test]
fn commands_are_refused_where_no_server_has_been() {
    let home = tempdir().unwrap();
    let empty = home.path().to_str().unwrap();
    let mistyped = format!("{empty}/mistyped");

    for folder in [empty, &mistyped] {
        for command in [&["renew"][..], &["guests"], &["put-out", "mei"]] {
            let said = run(home.path(), &[command, &["--folder", folder]].concat(), 1);
            assert!(said.contains("no server has used"), "{said}");
        }
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn a_new_code_is_shown_in_the_servers_window_and_by_guests_and_not_in_the_log() {
    let home = tempdir().unwrap();
    let mut server = ServerProcess::start(home.path(), &[]);
    let _bo = server.door.visitor("bo").await;

    for command in [&["renew"][..], &["put-out", "bo"]] {
        let said = run(home.path(), command, 0);
        let code = word_after(&said, "is now");

        assert!(server.next_line().contains(code));
        assert!(run(home.path(), &["guests"], 0).contains(code));
        assert!(
            !fs::read_to_string(home.path().join("log"))
                .unwrap()
                .contains(code)
        );
    }
}

#[tokio::test]
async fn commands_reach_a_server_whose_folder_has_a_long_path() {
    let home = tempdir().unwrap();
    let folder = home.path().join("long".repeat(30));
    let flags = ["--folder", folder.to_str().unwrap()];
    let server = ServerProcess::start(home.path(), &flags);
    let _bo = server.door.visitor("bo").await;

    assert!(run(home.path(), &["guests", flags[0], flags[1]], 0).contains("here, from"));
}

/// Only root can give a file away, so for anyone else there is nothing to try.
#[cfg(unix)]
#[tokio::test]
async fn root_leaves_a_services_folder_its_owners() {
    use std::os::unix::fs::{MetadataExt, chown};

    const SERVICE: u32 = 4321;
    if !rustix::process::geteuid().is_root() {
        return;
    }
    let home = tempdir().unwrap();
    let folder = home.path().join("plugins/server");
    ServerProcess::start(home.path(), &[])
        .door
        .member("mei", 1)
        .await;
    let mei = fs::read_dir(folder.join("guests"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    for path in [&folder, &mei, &folder.join("host_key")] {
        chown(path, Some(SERVICE), Some(SERVICE)).unwrap();
    }
    fs::remove_file(folder.join("server.lock")).unwrap();

    run(home.path(), &["put-out", "mei"], 0);
    for path in [
        folder.join("invitation"),
        folder.join("server.lock"),
        mei.join("put-out"),
    ] {
        assert_eq!(path.metadata().unwrap().uid(), SERVICE, "{path:?}");
    }
    let refusal = run(home.path(), &["--listen", "127.0.0.1:0"], 1);
    assert!(refusal.contains("serve as that user"), "{refusal}");
}
