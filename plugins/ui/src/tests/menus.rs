//! The main menu, and the screens that it leads to.

use std::time::Duration;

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

#[test]
fn a_steady_speed_is_kept_never_rises_and_has_its_own_table() {
    let home = tempdir().unwrap();
    menu(&home)
        .press(Key::Right)
        .assert_shows("normal (steady)");

    let mut app = menu(&home);
    app.press(Key::Enter);
    die_after_eating(&mut app, 10);

    let tempo = app.world().resource::<Tempo>();
    assert!(tempo.level() > 1);
    assert_eq!(tempo.step(), Duration::from_millis(150));
    app.choose("Scores").assert_shows("30x20, normal (steady)");
}

#[test]
fn the_form_and_the_settings_offer_steady_beside_each_speed() {
    for screen in ["Custom game", "Settings"] {
        let home = tempdir().unwrap();
        let mut app = menu(&home);
        app.choose(screen).select("Difficulty");

        for pace in [
            "normal (steady)",
            "hard",
            "hard (steady)",
            "easy",
            "easy (steady)",
        ] {
            app.press(Key::Right).assert_shows(&format!("◂ {pace} ▸"));
        }
    }
}

#[test]
fn the_hint_in_the_settings_is_about_the_row_under_the_cursor() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    let about_theme = "A chequered field";

    app.choose("Settings").assert_lacks(about_theme);
    app.assert_shows("goes on your scores");
    app.select("Theme").assert_shows(about_theme);
    app.select("Bell").assert_shows("at each meal");
}
