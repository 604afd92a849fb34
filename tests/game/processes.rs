//! Real processes: the binary on a pseudo-terminal, signals, crashes and races.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::{env, path::Path, time::Duration};

use bevy_app::{App, Update};
use ecsnake::prelude::*;
use ecsnake_storage::{Store, read_replay};
use rustix::process::Signal;
use tempfile::tempdir;

use crate::commands::BINARY;
use crate::pty::Session;
use crate::support::{self, spec};

pub fn game(home: &Path, args: &str) -> Session {
    Session::start(BINARY, args, home)
}

#[test]
fn play_die_restart_and_quit_leave_the_terminal_as_it_was() {
    let home = tempdir().unwrap();
    let mut game = game(home.path(), "play --tick-ms 10 --ascii");
    assert!(!game.expect("oooo@@").is_restored());
    game.send("\x1b[A")
        .expect("hit a wall")
        .send("r")
        .expect("Press a direction key")
        .send("q");
    assert_eq!(game.finish(), Some(0));
    assert!(game.is_restored());
}

/// A game in which the snake has scored, and has a minute until its next move.
pub fn under_way(home: &Path) -> Session {
    let mut session = game(home, "play --wrap --food 600 --tick-ms 60000");
    session
        .expect("Press a direction key")
        .send("w n")
        .expect("tick 1")
        .send(" ");
    session
}

#[test]
fn every_way_out_restores_the_terminal_and_saves_the_round() {
    for (signal, status) in [
        (None, 130),
        (Some(Signal::INT), 130),
        (Some(Signal::TERM), 143),
        (Some(Signal::HUP), 129),
    ] {
        let home = tempdir().unwrap();
        let mut session = under_way(home.path());
        match signal {
            Some(signal) => session.signal(signal),
            None => {
                session.send("\x03");
            }
        }
        assert_eq!(session.finish(), Some(status));
        assert!(session.is_restored());
        game(home.path(), "")
            .expect("Continue")
            .send("\r")
            .expect("to go on");
    }
}

#[test]
fn a_closed_terminal_ends_the_game_and_saves_the_round() {
    let home = tempdir().unwrap();
    let mut session = under_way(home.path());
    session.close_terminal();
    assert_eq!(session.finish(), Some(129));
    game(home.path(), "").expect("Continue");
}

/// Runs this test binary again, on a pseudo-terminal, where it panics.
#[test]
fn a_panic_restores_the_terminal_and_stays_readable() {
    if env::var_os("ON_A_PTY").is_some() {
        let mut app = App::new();
        app.add_plugins(ecsnake_terminal::TerminalPlugin)
            .add_systems(Update, || -> () { panic!("a plugin's mistake") });
        let setup = ecsnake_terminal::local::Setup {
            title: "test",
            ascii: true,
        };
        let status = ecsnake_terminal::local::run(&mut ecsnake_terminal::Session::new(app), setup);
        std::process::exit(status.unwrap().into());
    }
    let home = tempdir().unwrap();
    let mut session = Session::start(
        env::current_exe().unwrap(),
        "a_panic_restores --nocapture",
        home.path(),
    );
    assert_eq!(session.finish(), Some(101));
    assert!(session.is_restored());
    session.expect("a plugin's mistake");
}

#[test]
fn games_that_end_at_once_all_keep_their_scores() {
    let home = tempdir().unwrap();
    let mut games: Vec<_> = (0..8)
        .map(|_| game(home.path(), "play --size 4x4 --food 13 --tick-ms 20"))
        .collect();
    for game in &mut games {
        game.expect("Press a direction key");
    }
    for game in &mut games {
        game.send("d");
    }
    for game in &mut games {
        game.expect("Game over");
    }

    let output = Command::new(BINARY)
        .args(["scores", "--json"])
        .env_clear()
        .env("ECSNAKE_HOME", home.path())
        .output()
        .unwrap();
    assert_eq!(
        serde_json::from_slice::<Vec<serde_json::Value>>(&output.stdout)
            .unwrap()
            .len(),
        8
    );
}

/// Runs this test binary again, as a player who does nothing but finish rounds until killed.
#[test]
fn a_kill_at_any_moment_leaves_whole_files() {
    if let Some(home) = env::var_os("KEEP_SCORING_IN") {
        let mut app = support::menu(Path::new(&home));
        for tick_ms in 1..=60_000 {
            let round = spec(|spec| {
                spec.size = Size::new(4, 4).unwrap();
                spec.food = 13;
                spec.tick_ms = Some(tick_ms);
            });
            app.start_round(round);
            app.type_text("d").advance(Duration::from_secs(200));
            println!("saved");
        }
    }

    let home = tempdir().unwrap();
    let mut dice = Stream::new(1, "kill");
    let mut saved = 0;
    for _ in 0..25 {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(["a_kill_at_any_moment", "--nocapture"])
            .env("KEEP_SCORING_IN", home.path());
        let mut player = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(player.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        lines.find(|line| line.ends_with("saved")).unwrap();
        std::thread::sleep(Duration::from_micros(dice.below(8000) as u64));
        player.kill().unwrap();
        player.wait().unwrap();

        let store = Store::within(home.path());
        let entries: Vec<_> = store
            .read_scores()
            .unwrap()
            .tables
            .into_iter()
            .flat_map(|table| table.entries)
            .collect();
        assert!(entries.len() >= saved.max(1));
        saved = entries.len();
        for name in entries
            .iter()
            .map(|entry| entry.replay.as_deref().unwrap())
            .chain(["last.json"])
        {
            read_replay(&store.replay_path(name)).unwrap();
        }
    }
}
