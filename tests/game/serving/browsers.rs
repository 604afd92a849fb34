//! What is particular to the way in by a browser.

use std::fs;
use std::net::Ipv4Addr;
use std::time::Duration;

use ecsnake_server::HostCommand;
use serde_json::json;
use tempfile::tempdir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::client::browser::{Browser, hello};
use super::host::{LOBBY, ServerProcess, TestServer, Way, assert_refused, word_after};
use super::hosting::run;
use super::playing::{in_a_round, start_playing};

fn server() -> TestServer {
    TestServer::start().by(Way::Browser)
}

fn behind_a_proxy() -> TestServer {
    let server = TestServer::with((), |config| {
        let web = config.web.as_mut().unwrap();
        web.public_url = "https://snake.example.org".parse().ok();
        web.proxy = Some(Ipv4Addr::LOCALHOST.into());
        config.limits.guests_per_address = 1;
    });
    server.by(Way::Browser)
}

async fn connect(server: &TestServer) -> TcpStream {
    let address = (Ipv4Addr::LOCALHOST, server.door.port);
    TcpStream::connect(address).await.unwrap()
}

/// The whole answer to a request.
async fn ask(server: &TestServer, request: &str) -> String {
    let mut socket = connect(server).await;
    socket.write_all(request.as_bytes()).await.unwrap();

    let mut answer = String::new();
    socket.read_to_string(&mut answer).await.unwrap();
    answer
}

fn get(path: &str, host: &str) -> String {
    format!("GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n")
}

#[tokio::test]
async fn the_page_is_small_and_whole_and_is_all_that_is_served() {
    let server = server();
    let page = ask(&server, &get("/?from=a-messenger", "localhost")).await;
    assert!(page.starts_with("HTTP/1.1 200 OK"));
    assert!(page.len() < 30_000, "{} bytes", page.len());
    assert!(page.contains("default-src 'none'") && page.contains("你的名字"));
    for outside in ["import ", " src=", "://", "Set-Cookie"] {
        assert!(!page.contains(outside), "{outside}");
    }

    let code = &server.door.code;
    for request in [
        get("/invitation", "localhost"),
        get("/../host_key", "localhost"),
        get(&format!("/{code}?{code}"), "localhost"),
        get(&format!("/?{}", "a".repeat(20_000)), "localhost"),
        "POST / HTTP/1.1\r\nHost: localhost\r\n\r\n".to_owned(),
        "GET / HTTP/1.0\r\n\r\n".to_owned(),
        "SSH-2.0-lost\r\n".to_owned(),
    ] {
        let answer = ask(&server, &request).await;
        assert!(answer.starts_with("HTTP/1.1 400"), "{answer}");
        assert!(answer.contains("only the game") && answer.contains("只有游戏"));
    }
    server.door.member("mei", 1).await;
    let log = server.expect_log("arrived mei").await;
    assert!(!log.contains(code) && !log.contains("0000001"), "{log}");
}

#[tokio::test]
async fn guests_by_both_ways_share_a_room() {
    let server = TestServer::start();
    let mut mei = in_a_round(&server, "mei").await;

    let mut bo = server.door_for(Way::Browser).member("bo", 1).await;
    start_playing(&mut bo).await;
    tokio::join!(mei.expect("bo"), bo.expect("mei"));
}

#[tokio::test]
async fn a_stranger_needs_the_code_and_a_remembered_browser_does_not() {
    let mut server = server();
    let code = server.door.code.clone();
    for (typed, sentence) in [
        ("", "has no invitation code"),
        ("hunter2", "not the invitation"),
    ] {
        server.door.code = typed.to_owned();
        assert_refused(server.door.enter("mei", Some(1)).await, sentence).await;
    }
    assert!(server.remembered().is_empty());

    server.door.code = code;
    let mut mei = server.door.member("mei", 1).await;
    mei.expect("will remember this browser")
        .await
        .hang_up()
        .await;
    server.command(HostCommand::Renew);

    assert_refused(server.door.enter("bo", Some(2)).await, "not the invitation").await;
    server
        .door
        .member("other", 1)
        .await
        .expect("Welcome, mei.")
        .await;
}

#[tokio::test]
async fn the_game_speaks_the_first_of_the_browsers_languages_that_it_has() {
    let server = server();
    let mut hello = hello("mei", &server.door.code, None);
    hello["languages"] = json!(["fr", "zh-Hans-CN", "en"]);

    let browser = Browser::open(server.door.port, &[]).await;
    browser.say_hello(hello).expect("快速对战").await;
}

#[tokio::test]
async fn another_site_gets_no_game_even_from_an_open_server() {
    let server = TestServer::with((), |config| config.is_open = true).by(Way::Browser);
    let rebound = [
        ("host", "rebound.example"),
        ("origin", "http://rebound.example"),
    ];
    let forwarded = [("x-forwarded-for", "192.0.2.7")];

    for headers in [
        &[("origin", "http://other.example")][..],
        &rebound,
        &forwarded,
    ] {
        let browser = Browser::open(server.door.port, headers).await;
        assert_refused(browser.say_hello(hello("mei", "", None)), "does not go by").await;
    }
    let answer = ask(&server, &get("/", "rebound.example")).await;
    assert!(answer.starts_with("HTTP/1.1 403"), "{answer}");

    let log = server.expect_log("Host rebound.example:").await;
    assert!(
        log.contains("Origin http://other.example") && !log.contains("arrived"),
        "{log}"
    );
}

#[tokio::test]
async fn behind_a_proxy_each_guest_has_the_limits_of_their_own_address() {
    let server = behind_a_proxy();
    let come = async |name, address| {
        let headers = [
            ("host", "snake.example.org"),
            ("origin", "https://snake.example.org"),
            ("x-forwarded-for", address),
        ];
        let browser = Browser::open(server.door.port, &headers).await;
        browser.say_hello(hello(name, &server.door.code, None))
    };

    let mut mei = come("mei", "192.0.2.1").await;
    let mut bo = come("bo", "192.0.2.2").await;
    tokio::join!(mei.expect(LOBBY), bo.expect(LOBBY));
    server.expect_log("arrived bo from 192.0.2.2").await;

    let pretender = come("tom", "192.0.2.3, 192.0.2.1").await;
    assert_refused(pretender, "from your address").await;
}

#[tokio::test]
async fn a_silent_client_holds_a_place_for_logging_in_only_for_a_while() {
    let server = TestServer::limited(|limits| {
        limits.logins = 2;
        limits.request_time = Duration::from_secs(2);
    })
    .by(Way::Browser);
    let mut half_a_request = connect(&server).await;
    half_a_request
        .write_all(b"GET / HTTP/1.1\r\n")
        .await
        .unwrap();
    let no_hello = Browser::open(server.door.port, &[]).await.watch();

    assert_refused(
        server.door.enter("mei", None).await,
        "Too many are connecting",
    )
    .await;
    let answer = ask(&server, &get("/", "localhost")).await;
    assert!(answer.starts_with("HTTP/1.1 429"), "{answer}");

    assert_eq!(half_a_request.read(&mut [0]).await.unwrap(), 0);
    assert_refused(no_hello, "time to log in ran out").await;
    server.door.visitor("mei").await;
}

#[tokio::test]
async fn a_bad_or_a_large_message_ends_its_own_connection() {
    let server = server();
    for (field, value) in [
        ("secret", json!("1234")),
        ("window", json!({ "columns": -1, "rows": 24 })),
        ("name", json!(7)),
    ] {
        let mut hello = hello("mei", &server.door.code, None);
        hello[field] = value;
        let browser = Browser::open(server.door.port, &[]).await;
        assert_refused(browser.say_hello(hello), "only the game").await;
    }

    let mut mei = server.door.visitor("mei").await;
    mei.browser().send_json(json!("a".repeat(20_000)));
    mei.finish().await;
    server.expect_log(": flooded").await;
}

#[tokio::test]
async fn an_upright_phone_starts_with_an_upright_board_and_may_choose_another() {
    let server = server();
    let phone = async || {
        let mut hello = hello("mei", &server.door.code, Some(1));
        hello["window"] = json!({ "columns": 40, "rows": 24 });
        hello["touch"] = json!(true);
        let mut guest = Browser::open(server.door.port, &[]).await.say_hello(hello);
        guest.choose("Settings").await.expect("Board").await;
        guest
    };

    let mut mei = phone().await;
    mei.expect("19x26")
        .await
        .choose("Board")
        .await
        .expect("20x15")
        .await;
    mei.send("\x03").await.finish().await;
    phone().await.expect("20x15").await;
}

#[test]
fn the_link_is_printed_only_with_web_and_again_with_each_new_code() {
    let home = tempdir().unwrap();
    assert!(
        !ServerProcess::start(home.path(), &[])
            .welcome
            .contains("http")
    );

    let mut server = ServerProcess::start_for(home.path(), Way::Browser);
    let page = format!("http://127.0.0.1:{}/#", server.door.port);
    assert_eq!(
        word_after(&server.welcome, "Link:"),
        format!("{page}{}", server.door.code)
    );
    assert!(server.welcome.contains("█▀▀▀▀▀█"), "{}", server.welcome);

    let said = run(home.path(), &["renew"], 0);
    let printed = server.next_line() + &server.next_line();
    assert!(
        printed.contains(&(page + word_after(&said, "is now"))),
        "{printed}"
    );
    assert!(
        !fs::read_to_string(home.path().join("log"))
            .unwrap()
            .contains("http")
    );
}

#[test]
fn flags_that_would_send_plain_http_over_the_internet_are_refused() {
    let home = tempdir().unwrap();
    let own = "--listen 127.0.0.1:0 --web 127.0.0.1:0";
    for (flags, cause) in [
        ("--public-url https://a.example", "go together"),
        (
            "--public-url http://a.example --proxy 127.0.0.1",
            "go together",
        ),
        (
            "--public-url https://a.example --proxy 192.0.2.1",
            "is a public address",
        ),
    ] {
        let line = format!("{own} {flags}");
        let error = run(home.path(), &Vec::from_iter(line.split(' ')), 1);
        assert!(error.contains(cause), "{error}");
    }
}
