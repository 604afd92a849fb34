//! A full server on loopback: `cargo bench --bench serving`. It takes about two minutes.
//! Add `-- rooms` or `-- visits` for one of its two parts, and a number for fewer guests.
//!
//! This program starts a copy of itself as the server, and is all of its guests, of whom every other
//! comes by WebSocket. Memory is read from `/proc`, so it is measured on Linux only.

#[path = "../tests/game/serving/client/mod.rs"]
mod client;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, fs};

use bevy_app::{App, FixedUpdate};
use bevy_ecs::prelude::*;
use client::Guest;
use client::browser::{Browser, hello};
use client::ssh::Connection;
use ecsnake_terminal::Canvas;
use tokio::task::JoinSet;
use tokio::time::Instant;

const GUESTS: usize = 200;
const ROOM: usize = 8;
const PLAY_TIME: Duration = Duration::from_secs(45);
const STEP: Duration = Duration::from_millis(180);
/// A longer silence is the pause between two rounds.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(4);
const BATCHES: usize = 4;
const VISITS_A_BATCH: usize = 500;
const VISITS_AT_ONCE: usize = 4;

/// Marks each frame that shows a move, so that a client can tell it from an effect's.
fn ring_on_every_tick(app: &mut App) {
    app.add_systems(FixedUpdate, |canvas: Option<ResMut<Canvas>>| {
        if let Some(mut canvas) = canvas {
            canvas.ring();
        }
    });
}

fn main() -> ExitCode {
    if env::args().nth(1).as_deref() == Some("serve") {
        return ecsnake::run(ring_on_every_tick);
    }

    let is_named = |part: &str| env::args().any(|argument| argument == part);
    let guests = env::args().find_map(|argument| argument.parse().ok());
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().build().unwrap().block_on(async {
        if !is_named("visits") {
            full_rooms(guests.unwrap_or(GUESTS)).await;
        }
        if !is_named("rooms") {
            coming_and_going().await;
        }
    });
    ExitCode::SUCCESS
}

struct Server {
    child: Child,
    ports: Ports,
}

#[derive(Clone, Copy)]
struct Ports {
    ssh: u16,
    web: u16,
}

impl Server {
    fn start(folder: &Path) -> Self {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["serve", "--listen", "127.0.0.1:0", "--open", "--folder"])
            .arg(folder)
            .args(["--web", "127.0.0.1:0"])
            .args(["--max-guests", "1000", "--max-per-address", "1000"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();

        let mut welcome = String::new();
        let mut printed = BufReader::new(child.stdout.take().unwrap());
        while !welcome.contains("--listen") {
            assert_ne!(printed.read_line(&mut welcome).unwrap(), 0);
        }
        let port_after = |text| {
            let (_, rest) = welcome.split_once(text).unwrap();
            rest.split([' ', '/']).next().unwrap().parse().unwrap()
        };
        let ports = Ports {
            ssh: port_after("ssh -p "),
            web: port_after("http://127.0.0.1:"),
        };
        Self { child, ports }
    }

    /// Its resident memory, or NaN where that cannot be read.
    fn megabytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        let kilobytes = status.ok().and_then(|status| {
            let (_, rest) = status.split_once("VmRSS:")?;
            rest.split_whitespace().next()?.parse::<f64>().ok()
        });
        kilobytes.unwrap_or(f64::NAN) / 1000.0
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

async fn arrive(ports: Ports, number: usize) -> Guest {
    let name = format!("guest{number}");
    let mut guest = if number.is_multiple_of(2) {
        let mut connection = Connection::open(ports.ssh, &name).await.unwrap();
        assert!(connection.answer("").await);
        connection.play().await
    } else {
        let browser = Browser::open(ports.web, &[]).await;
        browser.say_hello(hello(&name, "", None))
    };
    guest.expect("Quick match").await;
    guest
}

/// What one guest saw while all the rooms were full.
#[derive(Default)]
struct Seen {
    /// For each round, when its moves came.
    rounds: Vec<Vec<Instant>>,
    bytes: usize,
}

/// Turns on every move, round a square.
async fn play(mut guest: Guest, mut start: tokio::sync::watch::Receiver<Option<Instant>>) -> Seen {
    let mut turns = ["w", "d", "s", "a"].into_iter().cycle();
    let mut seen = Seen::default();
    loop {
        let started = *start.borrow_and_update();
        if started.is_some_and(|started| started.elapsed() > PLAY_TIME) {
            guest.send("\x03").await.finish().await;
            return seen;
        }

        let bytes_before = guest.bytes;
        let bells_before = guest.bells;
        guest.read(Instant::now() + STEP * 2).await;
        let now = Instant::now();
        let has_moved = guest.bells > bells_before;
        if has_moved {
            guest.send(turns.next().unwrap()).await;
        }

        if started.is_some() {
            seen.bytes += guest.bytes - bytes_before;
        }
        if started.is_some() && has_moved {
            match seen.rounds.last_mut() {
                Some(round) if now - round[round.len() - 1] < BETWEEN_ROUNDS => round.push(now),
                _ => seen.rounds.push(vec![now]),
            }
        }
    }
}

/// Moves are due a step apart, and the round's most punctual one says when. After a move that was
/// dropped or merged, all the rest count as late.
fn lateness(round: &[Instant]) -> Vec<Duration> {
    let starts: Vec<Instant> = (0..)
        .zip(round)
        .map(|(index, &time)| time - STEP * index)
        .collect();
    let earliest = *starts.iter().min().unwrap();
    starts.iter().map(|&start| start - earliest).collect()
}

async fn full_rooms(count: usize) {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());
    let empty = server.megabytes();

    let (start, started) = tokio::sync::watch::channel(None);
    let mut players = JoinSet::new();
    for first in (0..count).step_by(ROOM) {
        let mut guests = Vec::new();
        for number in first..count.min(first + ROOM) {
            guests.push(arrive(server.ports, number).await);
        }
        for mut guest in guests {
            guest.send("\r").await.expect_no("Quick match").await;
            players.spawn(play(guest, started.clone()));
        }
    }
    tokio::time::sleep(BETWEEN_ROUNDS).await;
    start.send_replace(Some(Instant::now()));

    tokio::time::sleep(PLAY_TIME - STEP).await;
    let full = server.megabytes();
    let seen = players.join_all().await;

    let rounds = seen.iter().flat_map(|guest| &guest.rounds);
    let mut late: Vec<Duration> = rounds.flat_map(|round| lateness(round)).collect();
    late.sort_unstable();
    let on_time = late.partition_point(|&by| by <= Duration::from_millis(20));
    let moves = late.len() as f64;
    let bytes: usize = seen.iter().map(|guest| guest.bytes).sum();

    println!("{count} guests in rooms of {ROOM}, {moves} frames with a move");
    println!(
        "  within 20 ms of their time   {:.2}%",
        100.0 * on_time as f64 / moves
    );
    println!(
        "  median lateness              {:.1?}",
        late[late.len() / 2]
    );
    println!(
        "  99th percentile              {:.1?}",
        late[late.len() * 99 / 100]
    );
    println!(
        "  bytes a second, in a round   {:.0}",
        bytes as f64 / moves / STEP.as_secs_f64()
    );
    println!(
        "  memory for a guest           {:.2} MB",
        (full - empty) / count as f64
    );

    // With its guests gone, each room writes its last round.
    tokio::time::sleep(BETWEEN_ROUNDS).await;
    println!(
        "  turns made on the next tick  {:.2}%",
        100.0 * prompt_turns(folder.path())
    );
}

/// A guest sends a turn as each move shows. So a replay has a turn one tick after the last, unless
/// one missed its tick.
fn prompt_turns(folder: &Path) -> f64 {
    let mut waits = Vec::new();
    for file in fs::read_dir(folder.join("rounds")).unwrap() {
        let recording = ecsnake::read_replay(file.unwrap().path()).unwrap();
        let json = serde_json::to_value(recording).unwrap();
        for turns in json["turns"].as_array().unwrap() {
            let numbers = turns
                .as_str()
                .unwrap()
                .split_terminator(char::is_alphabetic);
            // A longer wait is that of a snake which had crashed.
            let while_alive = numbers.skip(1).filter(|&wait| wait == "1" || wait == "2");
            waits.extend(while_alive.map(|wait| wait == "1"));
        }
    }
    waits.iter().filter(|&&is_prompt| is_prompt).count() as f64 / waits.len() as f64
}

async fn coming_and_going() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path());

    println!("guests who each join a room and leave, {VISITS_AT_ONCE} at a time");
    for batch in 0..BATCHES {
        let mut visits = JoinSet::new();
        for number in batch * VISITS_A_BATCH..(batch + 1) * VISITS_A_BATCH {
            if visits.len() == VISITS_AT_ONCE {
                visits.join_next().await.unwrap().unwrap();
            }
            visits.spawn(visit(server.ports, number));
        }
        visits.join_all().await;

        tokio::time::sleep(Duration::from_secs(1)).await;
        let so_far = (batch + 1) * VISITS_A_BATCH;
        println!(
            "  memory after {so_far:4}            {:.1} MB",
            server.megabytes()
        );
    }
}

async fn visit(ports: Ports, number: usize) {
    let mut guest = arrive(ports, number).await;
    guest.send("\r").await.expect_no("Quick match").await;
    guest.send("\x03").await.finish().await;
}
