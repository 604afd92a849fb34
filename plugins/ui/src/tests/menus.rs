//! The main menu, and the screens that it leads to.

use ecsnake_core::prelude::*;
use tempfile::tempdir;

use super::support::*;

#[test]
fn enter_on_the_first_screen_starts_a_classic_round() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);

    app.press(Key::Enter).assert_shows("Press a direction key");
    assert_eq!(app.world().resource::<Round>().spec().mode, "classic");
}

#[test]
fn a_key_skips_the_title_and_still_counts() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    assert!(app.next_frame().is_some());

    app.press('3').assert_shows("Classic ◂ hard");
    assert_eq!(app.next_frame(), None);

    app.press(' ').assert_shows("Speed 10.0/s");
}

#[test]
fn a_settled_menu_neither_writes_nor_wakes() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);

    app.advance(SECOND).frame(SECOND);
    assert_eq!(app.last_output(), "");
    assert_eq!(app.next_frame(), None);
}

#[test]
fn any_key_skips_the_farewell() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);

    app.press('Q').assert_shows("Thanks for playing");
    assert!(!app.has_exited());

    app.press('x');
    assert!(app.has_exited());
}
