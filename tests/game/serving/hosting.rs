//! The real binary, as its host uses it.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use tempfile::tempdir;

use super::client::ssh::key;
use super::host::{
    LOBBY, ServerProcess, Way, assert_refused, by_both_ways, expect_in_file, serve_command,
    word_after,
};
use super::playing::score_alone;

by_both_ways!(guests_get_nothing_of_the_hosts_own_and_their_scores_outlast_a_kill,);
#[cfg(unix)]
by_both_ways!(a_signal_tells_everyone_restores_their_terminals_and_saves);

/// Runs one of the host's commands, and returns all that it prints.
pub fn run(home: &Path, arguments: &[&str], status: i32) -> String {
    let output = serve_command(home, arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{text}");
    text
}

#[test]
fn by_default_it_listens_on_loopback_only() {
    let home = tempdir().unwrap();
    assert!(run(home.path(), &["--help"], 0).contains("127.0.0.1:2222]"));
}

#[test]
fn the_code_and_the_host_key_last_across_restarts() {
    let home = tempdir().unwrap();
    let start = || {
        let server = ServerProcess::start(home.path(), &[]);
        let fingerprint = word_after(&server.welcome, "Host key:").to_owned();
        (server.door.code.clone(), fingerprint)
    };

    let (code, fingerprint) = start();
    assert!(fingerprint.starts_with("SHA256:"));
    assert_eq!(start(), (code.clone(), fingerprint.clone()));

    let renewed = run(home.path(), &["renew"], 0);
    let new_code = word_after(&renewed, "is now").to_owned();
    assert_ne!(new_code, code);
    assert_eq!(start(), (new_code, fingerprint));
}

#[test]
fn a_port_or_a_folder_that_is_in_use_is_a_clear_error() {
    let home = tempdir().unwrap();
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let error = run(home.path(), &["--listen", &address], 1);
    assert!(error.contains(&format!("{address} is in use")), "{error}");

    let _server = ServerProcess::start(home.path(), &[]);
    let error = run(home.path(), &["--listen", "127.0.0.1:0"], 1);
    assert!(error.contains("another server is using"), "{error}");
}

#[tokio::test]
async fn a_key_that_came_while_the_server_was_open_is_not_invited() {
    let home = tempdir().unwrap();
    let open = ServerProcess::start(home.path(), &["--open"]);
    open.door.member("mei", 1).await;
    drop(open);

    let closed = ServerProcess::start(home.path(), &[]);
    assert!(!closed.door.connect("mei").await.prove(key(1)).await);
}

#[tokio::test]
async fn the_host_can_list_guests_put_one_out_and_forget_them() {
    let home = tempdir().unwrap();
    let mut server = ServerProcess::start(home.path(), &[]);
    let mei = server.door.member("mei", 1).await;
    let bo = server.door.visitor("bo").await;

    let list = run(home.path(), &["guests"], 0);
    assert_eq!(word_after(&list, "mei"), "key");
    assert_eq!(word_after(&list, "bo"), "visitor");
    assert!(run(home.path(), &["put-out", "nobody"], 1).contains("no guest called"));

    run(home.path(), &["put-out", "bo"], 0);
    assert_refused(bo, "put you out").await;
    assert!(
        !server
            .door
            .connect("bo")
            .await
            .answer(&server.door.code)
            .await
    );

    let told = run(home.path(), &["put-out", "MEI"], 0);
    server.door.code = word_after(&told, "is now").to_owned();
    assert_refused(mei, "put you out").await;
    let again = server.door.log_in_with_key("other", 1).await;
    assert_refused(again.play().await, "put this key out").await;
    assert!(run(home.path(), &["guests"], 0).contains("put out"));

    run(home.path(), &["forget", "mei"], 0);
    server.door.member("mei", 2).await;
}

async fn guests_get_nothing_of_the_hosts_own_and_their_scores_outlast_a_kill(way: Way) {
    let home = tempdir().unwrap();
    let settings = "name = \"the-host\"\nlanguage = \"zh-CN\"\n";
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    let server = ServerProcess::start_for(home.path(), way);

    let mei = score_alone(&server.door, &home.path().join("plugins/server")).await;
    assert!(!mei.text().contains("the-host"));
    expect_in_file(&home.path().join("plugins/server/scores.json"), "mei").await;
    assert!(!home.path().join("scores.json").exists());

    // Dropping it kills it outright.
    drop(server);
    assert!(run(home.path(), &["guests"], 0).contains("last came"));
    let server = ServerProcess::start_for(home.path(), way);
    let mut bo = server.door.visitor("bo").await;
    bo.choose("Scores").await.expect("mei").await;
}

#[cfg(unix)]
async fn a_signal_tells_everyone_restores_their_terminals_and_saves(way: Way) {
    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = tempdir().unwrap();
        let mut server = ServerProcess::start_for(home.path(), way);
        let mut mei = server.door.member("mei", 1).await;
        mei.choose("Settings").await.choose("Language").await;
        mei.send("\x1b[C").await.expect("语言").await;
        let mut bo = server.door.visitor("bo").await;
        bo.send("\r")
            .await
            .expect("Starts in")
            .await
            .expect_no("Starts in")
            .await;

        kill_process(Pid::from_child(&server.child), signal).unwrap();
        for (guest, told) in [(&mut mei, "服务器已停止"), (&mut bo, "server has stopped")] {
            assert_eq!(guest.finish().await, Some(0));
            assert!(guest.is_restored());
            assert!(guest.text().contains(told), "{}", guest.text());
        }
        assert!(server.child.wait().unwrap().success());

        let log = fs::read_to_string(home.path().join("log")).unwrap();
        assert_eq!(log.matches("arrived").count(), 2, "{log}");
        assert_eq!(log.matches("server-stopped").count(), 2, "{log}");
        assert_eq!(log.lines().count(), 4, "{log}");
        assert!(home.path().join("plugins/server/rounds").exists());

        let server = ServerProcess::start_for(home.path(), way);
        let mut again = server.door.enter("mei", Some(1)).await;
        again.expect("快速对战").await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn under_nohup_it_outlives_its_terminal() {
    use rustix::process::{Pid, Signal, kill_process};

    let home = tempdir().unwrap();
    let server = ServerProcess::start_after(home.path(), "trap '' HUP");

    kill_process(Pid::from_child(&server.child), Signal::HUP).unwrap();
    server
        .door
        .visitor("mei")
        .await
        .choose("Settings")
        .await
        .expect("Theme")
        .await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn an_empty_server_does_not_wake() {
    use std::time::Duration;

    let home = tempdir().unwrap();
    let server = ServerProcess::start(home.path(), &[]);
    let mut mei = server.door.visitor("mei").await;
    mei.send("\r").await.expect_no(LOBBY).await;
    mei.send("\x03").await.finish().await;
    drop(mei);

    let wakes = || {
        let threads = fs::read_dir(format!("/proc/{}/task", server.child.id())).unwrap();
        let of_thread = |thread: fs::DirEntry| {
            let status = fs::read_to_string(thread.path().join("status")).ok()?;
            Some(word_after(&status, "\nvoluntary_ctxt_switches:").to_owned())
        };
        threads.flatten().filter_map(of_thread).collect::<Vec<_>>()
    };

    // The last guest's threads take a moment to end.
    for _ in 0..10 {
        let before = wakes();
        tokio::time::sleep(Duration::from_secs(2)).await;
        if wakes() == before {
            return;
        }
    }
    panic!("it never came to rest");
}

#[test]
fn it_listens_on_a_name_and_says_how_to_write_an_address() {
    let home = tempdir().unwrap();
    let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();

    let error = run(home.path(), &["--listen", &format!("localhost:{port}")], 1);
    assert!(
        error.contains(&format!("127.0.0.1:{port} is in use")),
        "{error}"
    );
    assert!(run(home.path(), &["--listen", "2222"], 2).contains("localhost:2222"));
}

#[cfg(unix)]
#[tokio::test]
async fn it_raises_its_limit_on_open_files_or_says_what_to_do() {
    let home = tempdir().unwrap();
    let server = ServerProcess::start_after(home.path(), "ulimit -Sn 20");
    let mut guests = Vec::new();
    for number in 0..14 {
        guests.push(server.door.visitor(&number.to_string()).await);
    }

    let mut command = super::host::serve_command_after(home.path(), "ulimit -n 256");
    let output = command.args(["--max-guests", "5000"]).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.contains("allows 256: lower --max-guests"), "{error}");
}
