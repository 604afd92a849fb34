//! Servers that are slow, simple or unreliable.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;

use super::PATIENT;
use super::mock::{Connections, Mock, Response, circle, welcome};

#[track_caller]
fn assert_no_misses(results: &[Value], games: usize) {
    assert_eq!(results.len(), games);
    for result in results {
        for snake in result["snakes"].as_array().unwrap() {
            assert_eq!(snake["answers"]["missed"], 0, "{result}");
        }
    }
}

#[test]
fn a_connection_that_is_closed_without_warning_costs_no_move() {
    let mock = Mock::with(Connections::ClosedOnReuse, circle);
    let flags = format!("{PATIENT} --games 3 --max-moves 10 --json");
    assert_no_misses(&mock.sim(&flags).lines(), 3);
}

#[test]
fn a_server_with_one_thread_plays_several_seats_and_games_at_once() {
    let mock = Mock::with(Connections::OneAtATime, circle);
    let second = format!("--bot {}", mock.url);
    let flags = format!("{second} {PATIENT} --games 6 --jobs 2 --max-moves 10 --json");
    assert_no_misses(&mock.sim(&flags).lines(), 6);
}

#[test]
fn one_failed_greeting_does_not_end_a_run() {
    let greetings = AtomicUsize::new(0);
    let mock = Mock::new(Connections::ThreadEach, move |call| {
        if call.is("/move") {
            circle(call.turn())
        } else if call.path == "/" && greetings.fetch_add(1, Ordering::Relaxed) == 1 {
            Response::Text(503, String::new())
        } else {
            welcome()
        }
    });
    let flags = format!("{PATIENT} --games 3 --jobs 1 --max-moves 4 --json");
    assert_no_misses(&mock.sim(&flags).lines(), 3);
}

#[test]
fn a_start_that_is_never_answered_takes_none_of_the_first_moves_time() {
    let mock = Mock::new(Connections::ThreadEach, |call| match call.path.as_str() {
        "/start" => Response::Never,
        "/move" => circle(call.turn()),
        _ => welcome(),
    });
    assert_no_misses(&mock.sim("--max-moves 2 --json").lines(), 1);
}

#[cfg(unix)]
mod on_a_terminal {
    use tempfile::tempdir;

    use super::*;
    use crate::processes::game;

    #[test]
    fn keys_are_answered_while_a_bot_thinks() {
        let mock = Mock::answering(|_| Response::Never);
        let home = tempdir().unwrap();
        let mut game = game(home.path(), &format!("play {PATIENT} --bot {}", mock.url));
        game.expect("Health").send("w");
        game.until(|_| mock.bodies("/move").pop());

        game.send("p").expect("Paused").send("\x03");
        assert_eq!(game.finish(), Some(130));
        assert_eq!(mock.bodies("/move").len(), 1);
    }

    #[test]
    fn keys_are_answered_while_a_server_holds_the_start() {
        let mock = Mock::new(Connections::ThreadEach, |call| match call.path.as_str() {
            "/" => welcome(),
            _ => Response::Never,
        });
        let home = tempdir().unwrap();
        let args = format!("play {PATIENT} --humans 0 --bot {}", mock.url);
        let mut game = game(home.path(), &args);
        game.expect("Health").until(|_| mock.bodies("/start").pop());
        game.send("r");
        game.until(|_| mock.bodies("/start").get(1).cloned());

        game.send("\x03");
        assert_eq!(game.finish(), Some(130));
        // A move is asked for once `/start` has had its ten seconds.
        assert_eq!(mock.bodies("/move").len(), 0);
    }
}
