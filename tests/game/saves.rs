//! Unfinished rounds, and continuing them.

use ecsnake::prelude::Key::{Backspace, Down, Enter, Esc, Tab, Up};
use ecsnake::prelude::*;
use ecsnake_core::host::state_hash;
use ecsnake_storage::{MOST_SAVES, Store};
use tempfile::{TempDir, tempdir};

use crate::support::{self, Playing, SECOND, scoring, spec};

/// How many moves each save has, newest first.
fn saved_moves(home: &TempDir) -> Vec<u64> {
    let saves = Store::within(home.path()).saves(usize::MAX, &mut Vec::new());
    saves.iter().map(|save| save.recording.ticks).collect()
}

fn leave_after(home: &TempDir, moves: usize) {
    support::play(home.path(), spec(|spec| spec.wrap = true))
        .press(Up)
        .tick(moves)
        .type_text("q");
}

#[test]
fn a_closed_game_continues_exactly() {
    let home = tempdir().unwrap();
    let duel = spec(|spec| {
        (spec.mode, spec.players) = (
            "versus".into(),
            vec![Player::Human, Player::Bot("rival".into())],
        );
        spec.modifiers.extend(["bonus".into(), "portals".into()]);
    });
    let mut first = support::play(home.path(), duel);
    first.press(Tab).tick(60).press(Tab).close();
    let mut second = support::menu(home.path());
    second.choose("Continue").advance(SECOND);
    assert_eq!(
        (state_hash(second.world()), second.state()),
        (state_hash(first.world()), GameState::Ready)
    );
    for app in [&mut first, &mut second] {
        app.type_text("wa").advance(SECOND);
    }
    assert_eq!(state_hash(second.world()), state_hash(first.world()));
}

#[test]
fn a_save_stays_until_that_round_ends() {
    let home = tempdir().unwrap();
    support::play(home.path(), RoundSpec::default())
        .press(Up)
        .tick(2)
        .type_text("q")
        .assert_shows("round is saved");
    support::play(home.path(), RoundSpec::default()).crash();
    support::menu(home.path())
        .choose("Continue")
        .crash()
        .choose("Main menu")
        .assert_lacks("Continue");
}

#[test]
fn a_fresh_round_with_the_same_opening_leaves_the_save_alone() {
    let home = tempdir().unwrap();
    let daily = || support::play(home.path(), spec(|spec| spec.mode = "daily".into()));
    daily().type_text("d").tick(1).type_text("q");
    daily()
        .type_text("d")
        .tick(1)
        .type_text("w")
        .advance(10 * SECOND)
        .assert_shows("Game over");
    assert_eq!(saved_moves(&home), [1]);
}

#[test]
fn each_unfinished_round_can_be_continued_or_discarded_from_the_menu() {
    let home = tempdir().unwrap();
    [5, 2, 7]
        .into_iter()
        .for_each(|moves| leave_after(&home, moves));
    let mut app = support::menu(home.path());
    assert_eq!(
        app.choose("Saved rounds")
            .press(Down)
            .press(Down)
            .press(Enter)
            .moves_made(),
        5
    );
    app.press(Up).tick(1).press(Esc).choose("Main menu");
    assert_eq!(saved_moves(&home), [6, 7, 2]);
    app.choose("Saved rounds")
        .press(Backspace)
        .press(Down)
        .press(Backspace)
        .assert_shows("for good");
    assert_eq!(saved_moves(&home).len(), 3);
    app.press(Backspace);
    assert_eq!(saved_moves(&home), [6, 2]);
}

#[test]
fn only_the_oldest_save_gives_way() {
    let home = tempdir().unwrap();
    (1..=MOST_SAVES + 1).for_each(|moves| leave_after(&home, moves));
    assert!(
        saved_moves(&home)
            .into_iter()
            .eq((2..=MOST_SAVES as u64 + 1).rev())
    );
}

#[test]
fn a_round_is_saved_if_the_game_closes_during_a_replay() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), scoring());
    app.crash()
        .type_text("r")
        .press(Up)
        .tick(3)
        .press(Esc)
        .choose("Scores")
        .press(Enter)
        .tick(5);
    app.close();
    assert_eq!(saved_moves(&home), [3]);
}

#[test]
fn the_first_releases_older_save_is_on_offer() {
    let home = tempdir().unwrap();
    let older = home.path().join("save-previous.json");
    std::fs::copy(crate::fixtures::fixture("save.json"), older).unwrap();
    leave_after(&home, 2);
    assert_eq!(saved_moves(&home), [2, 40]);
}
