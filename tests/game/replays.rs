//! Watching replays, and continuing saved rounds.

use std::fs;

use ecsnake::prelude::Key::{Down, End, Enter, Esc, Home, Left, Right, Up};
use ecsnake::prelude::*;
use ecsnake_core::host::state_hash;
use tempfile::tempdir;

use crate::support::{self, Playing, SECOND, files, scoring};

#[test]
fn a_replay_pauses_steps_and_seeks_both_ways_then_returns() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), scoring());
    app.press(Up)
        .tick(2)
        .press(Right)
        .tick(1)
        .press(Down)
        .tick(2);
    let fifth = state_hash(app.shown_world());
    app.crash()
        .choose("Watch replay")
        .tick(3)
        .type_text(" ")
        .assert_shows("paused, move 3 of 19");
    app.type_text("n").press(Down);
    assert_eq!(state_hash(app.shown_world()), fifth);
    app.press(Right)
        .assert_shows("move 15 of")
        .press(Up)
        .assert_shows("move 14 of")
        .press(Left)
        .type_text("n");
    assert_eq!(state_hash(app.shown_world()), fifth);
    app.press(End)
        .assert_shows("Replay ended")
        .press(Home)
        .type_text(" +")
        .assert_shows("at x2")
        .advance(SECOND)
        .assert_shows("move 13 of");
    app.press(Esc)
        .assert_shows("Game over")
        .assert_shows("New record")
        .assert_lacks("seek")
        .choose("Scores")
        .assert_lacks(" 2  ")
        .press(Enter)
        .assert_shows("Replay, move 0");
}

#[test]
fn watching_a_replay_from_a_pause_keeps_the_round() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), scoring());
    app.crash().type_text("r").press(Up).tick(3).press(Esc);
    let paused = state_hash(app.shown_world());
    app.choose("Scores")
        .press(Enter)
        .tick(5)
        .press(Esc)
        .press(Esc)
        .choose("Continue");
    assert_eq!(
        (state_hash(app.shown_world()), app.state()),
        (paused, GameState::Ready)
    );
    app.die_after_eating(2).assert_shows("New record");
}

#[test]
fn a_score_whose_replay_is_cut_says_so() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), scoring());
    app.crash();
    let folder = home.path().join("replays");
    files(&folder, "")
        .iter()
        .for_each(|name| fs::write(folder.join(name), "{\"format\": \"ecs").unwrap());
    app.choose("Scores")
        .press(Enter)
        .assert_shows("cut short")
        .press(Enter)
        .press(Esc)
        .assert_shows("Game over");
}

#[test]
fn keys_that_come_together_make_one_seek_which_shows_its_progress_and_can_be_left() {
    let home = tempdir().unwrap();
    let mut game = Game::new(ecsnake::BundledPlugins::default()).unwrap();
    game.start(crate::support::spec(|spec| {
        spec.players = vec![Player::Bot("cycle".into())]
    }))
    .unwrap();
    while game.step() {}
    let (mut app, recording) = (support::menu(home.path()), game.recording().unwrap());
    let end = recording.ticks;
    ecsnake_ui::open_replay(app.world_mut(), recording, String::new());
    app.finish_work(false);
    // End, and Up three times.
    app.send("\x1b[F\x1b[A\x1b[A\x1b[A");
    app.assert_shows(&format!("Seeking move {}:", end - 3));
    app.finish_work(true);
    app.frame(SECOND)
        .assert_shows(&format!("paused, move {} of", end - 3))
        .finish_work(false);
    app.press(Up)
        .press(Esc)
        .assert_shows("Classic")
        .assert_lacks("Seeking");
}
