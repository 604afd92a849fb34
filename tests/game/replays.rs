//! Watching replays, and continuing saved rounds.

use std::fs;

use crossterm::event::KeyCode::{Down, End, Enter, Esc, Home, Left, Right, Tab, Up};
use ecsnake::prelude::*;
use ecsnake_core::host::state_hash;
use ecsnake_terminal::TerminalEvent;
use tempfile::tempdir;

use crate::rig::{Rig, SECOND, files, spec};

#[test]
fn a_replay_pauses_steps_and_seeks_both_ways_then_returns() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.key(Up).moves(4).key(Right).moves(1);
    let fifth = state_hash(rig.world());
    rig.crash().choose("Watch replay").moves(3).typed(" ").sees("paused, move 3 of 19");
    rig.typed("n").key(Down);
    assert_eq!(state_hash(rig.world()), fifth);
    rig.key(Right).sees("move 15 of").key(Up).sees("move 14 of").key(Left).typed("n");
    assert_eq!(state_hash(rig.world()), fifth);
    rig.key(End)
        .sees("Replay ended")
        .key(Home)
        .typed(" +")
        .sees("Speed x2")
        .wait(SECOND)
        .sees("move 13 of");
    rig.key(Esc)
        .sees("Game over")
        .sees("Number 1")
        .lacks("seek")
        .choose("Scores")
        .lacks(" 2  ")
        .key(Enter)
        .sees("Replay, move 0");
}

#[test]
fn watching_a_replay_from_a_pause_keeps_the_round() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.crash().typed("r").key(Up).moves(3).key(Esc);
    let paused = state_hash(rig.world());
    rig.choose("Scores").key(Enter).moves(5).key(Esc).key(Esc).choose("Continue");
    assert_eq!((state_hash(rig.world()), rig.state()), (paused, GameState::Ready));
    rig.crash().sees("in the top ten");
}

#[test]
fn a_closed_game_continues_exactly() {
    let home = tempdir().unwrap();
    let duel = spec(|spec| {
        (spec.mode, spec.players) =
            ("versus".into(), vec![Player::Human, Player::Bot("rival".into())]);
        spec.modifiers.extend(["bonus".into(), "portals".into()]);
    });
    let mut first = Rig::play(home.path(), duel);
    first.key(Tab).moves(60).key(Tab).post(TerminalEvent::Closing).frame(SECOND);
    let mut second = Rig::menu(home.path());
    second.choose("Continue").wait(SECOND);
    assert_eq!(
        (state_hash(second.world()), second.state()),
        (state_hash(first.world()), GameState::Ready)
    );
    for rig in [&mut first, &mut second] {
        rig.typed("wa").wait(SECOND);
    }
    assert_eq!(state_hash(second.world()), state_hash(first.world()));
}

#[test]
fn a_save_stays_until_that_round_ends() {
    let home = tempdir().unwrap();
    Rig::play(home.path(), RoundSpec::default()).key(Up).moves(2).typed("q").sees("round is saved");
    Rig::play(home.path(), RoundSpec::default()).crash();
    Rig::menu(home.path()).choose("Continue").crash().choose("Main menu").lacks("Continue");
}

#[test]
fn a_score_whose_replay_is_cut_says_so() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), RoundSpec::default());
    rig.crash();
    let folder = home.path().join("replays");
    files(&folder, "")
        .iter()
        .for_each(|name| fs::write(folder.join(name), "{\"format\": \"ecs").unwrap());
    rig.choose("Scores").key(Enter).sees("cut short").key(Enter).key(Esc).sees("Game over");
}

#[test]
fn a_save_that_another_round_displaces_is_kept() {
    let home = tempdir().unwrap();
    Rig::play(home.path(), RoundSpec::default()).key(Up).moves(5).typed("q");
    Rig::play(home.path(), RoundSpec::default()).key(Down).moves(2).typed("q");
    Rig::menu(home.path()).choose("Continue").key(Down).moves(1).typed("q");
    let ticks = |name| ecsnake_storage::read_replay(&home.path().join(name)).unwrap().ticks;
    assert_eq!((ticks("save.json"), ticks("save-previous.json")), (3, 5));
}
