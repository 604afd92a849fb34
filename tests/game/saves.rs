//! Unfinished rounds, and continuing them.

use ecsnake::prelude::*;
use ecsnake_core::host::state_hash;
use ecsnake_storage::{MOST_SAVES, Store};
use ecsnake_terminal::KeyCode::{Backspace, Down, Enter, Esc, Tab, Up};
use ecsnake_terminal::TerminalEvent;
use tempfile::{TempDir, tempdir};

use crate::rig::{Rig, SECOND, scoring, spec};

/// How many moves each save has, newest first.
fn saved_moves(home: &TempDir) -> Vec<u64> {
    let saves = Store::within(home.path()).saves(usize::MAX, &mut Vec::new());
    saves.iter().map(|save| save.recording.ticks).collect()
}

fn leave_after(home: &TempDir, moves: usize) {
    Rig::play(home.path(), spec(|spec| spec.wrap = true))
        .key(Up)
        .moves(moves)
        .typed("q");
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
    let mut first = Rig::play(home.path(), duel);
    first
        .key(Tab)
        .moves(60)
        .key(Tab)
        .post(TerminalEvent::Closing)
        .frame(SECOND);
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
    Rig::play(home.path(), RoundSpec::default())
        .key(Up)
        .moves(2)
        .typed("q")
        .sees("round is saved");
    Rig::play(home.path(), RoundSpec::default()).crash();
    Rig::menu(home.path())
        .choose("Continue")
        .crash()
        .choose("Main menu")
        .lacks("Continue");
}

#[test]
fn a_fresh_round_with_the_same_opening_leaves_the_save_alone() {
    let home = tempdir().unwrap();
    let daily = || Rig::play(home.path(), spec(|spec| spec.mode = "daily".into()));
    daily().typed("d").moves(1).typed("q");
    daily()
        .typed("d")
        .moves(1)
        .typed("w")
        .wait(10 * SECOND)
        .sees("Game over");
    assert_eq!(saved_moves(&home), [1]);
}

#[test]
fn each_unfinished_round_can_be_continued_or_discarded_from_the_menu() {
    let home = tempdir().unwrap();
    [5, 2, 7]
        .into_iter()
        .for_each(|moves| leave_after(&home, moves));
    let mut rig = Rig::menu(home.path());
    assert_eq!(
        rig.choose("Saved rounds")
            .key(Down)
            .key(Down)
            .key(Enter)
            .tick(),
        5
    );
    rig.key(Up).moves(1).key(Esc).choose("Main menu");
    assert_eq!(saved_moves(&home), [6, 7, 2]);
    rig.choose("Saved rounds")
        .key(Backspace)
        .key(Down)
        .key(Backspace)
        .sees("for good");
    assert_eq!(saved_moves(&home).len(), 3);
    rig.key(Backspace);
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
    let mut rig = Rig::play(home.path(), scoring());
    rig.crash()
        .typed("r")
        .key(Up)
        .moves(3)
        .key(Esc)
        .choose("Scores")
        .key(Enter)
        .moves(5);
    rig.post(TerminalEvent::Closing).frame(SECOND);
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
