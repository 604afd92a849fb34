//! Watching replays, and continuing saved rounds.

use std::fs;

use ecsnake::prelude::*;
use ecsnake_core::host::state_hash;
use ecsnake_terminal::KeyCode::{Down, End, Enter, Esc, Home, Left, Right, Up};
use tempfile::tempdir;

use crate::rig::{Rig, SECOND, files, scoring};

#[test]
fn a_replay_pauses_steps_and_seeks_both_ways_then_returns() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), scoring());
    rig.key(Up).moves(2).key(Right).moves(1).key(Down).moves(2);
    let fifth = state_hash(rig.shown_world());
    rig.crash()
        .choose("Watch replay")
        .moves(3)
        .typed(" ")
        .sees("paused, move 3 of 19");
    rig.typed("n").key(Down);
    assert_eq!(state_hash(rig.shown_world()), fifth);
    rig.key(Right)
        .sees("move 15 of")
        .key(Up)
        .sees("move 14 of")
        .key(Left)
        .typed("n");
    assert_eq!(state_hash(rig.shown_world()), fifth);
    rig.key(End)
        .sees("Replay ended")
        .key(Home)
        .typed(" +")
        .sees("at x2")
        .wait(SECOND)
        .sees("move 13 of");
    rig.key(Esc)
        .sees("Game over")
        .sees("New record")
        .lacks("seek")
        .choose("Scores")
        .lacks(" 2  ")
        .key(Enter)
        .sees("Replay, move 0");
}

#[test]
fn watching_a_replay_from_a_pause_keeps_the_round() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), scoring());
    rig.crash().typed("r").key(Up).moves(3).key(Esc);
    let paused = state_hash(rig.shown_world());
    rig.choose("Scores")
        .key(Enter)
        .moves(5)
        .key(Esc)
        .key(Esc)
        .choose("Continue");
    assert_eq!(
        (state_hash(rig.shown_world()), rig.state()),
        (paused, GameState::Ready)
    );
    rig.die_after_eating(2).sees("New record");
}

#[test]
fn a_score_whose_replay_is_cut_says_so() {
    let home = tempdir().unwrap();
    let mut rig = Rig::play(home.path(), scoring());
    rig.crash();
    let folder = home.path().join("replays");
    files(&folder, "")
        .iter()
        .for_each(|name| fs::write(folder.join(name), "{\"format\": \"ecs").unwrap());
    rig.choose("Scores")
        .key(Enter)
        .sees("cut short")
        .key(Enter)
        .key(Esc)
        .sees("Game over");
}

#[test]
fn keys_that_come_together_make_one_seek_which_shows_its_progress_and_can_be_left() {
    let home = tempdir().unwrap();
    let mut game = Game::new(ecsnake::BundledPlugins::default()).unwrap();
    game.start(crate::rig::spec(|spec| {
        spec.players = vec![Player::Bot("cycle".into())]
    }))
    .unwrap();
    while game.step() {}
    let (mut rig, recording) = (Rig::menu(home.path()), game.recording().unwrap());
    let end = recording.ticks;
    ecsnake_ui::open_replay(rig.app.world_mut(), recording, String::new());
    rig.impatient = true;
    for key in [End, Up, Up, Up] {
        rig.post(ecsnake_terminal::TerminalEvent::Key(key.into()));
    }
    rig.frame(SECOND)
        .sees(&format!("Seeking move {}:", end - 3));
    rig.impatient = false;
    rig.frame(SECOND)
        .sees(&format!("paused, move {} of", end - 3))
        .impatient = true;
    rig.key(Up).key(Esc).sees("Classic").lacks("Seeking");
}
