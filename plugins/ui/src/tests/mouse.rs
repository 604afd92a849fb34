//! Menus under the mouse.

use ecsnake_core::prelude::*;
use tempfile::tempdir;

use super::support::*;
use crate::TestApp;
use crate::router::go;
use crate::screen_api::{Gesture, Go, Settings};

fn place_of(app: &TestApp, text: &str) -> (i32, i32) {
    let screen = app.text();
    let found = (0..).zip(screen.lines()).find_map(|(y, line)| {
        let (before, _) = line.split_once(text)?;
        Some((before.chars().count() as i32, y))
    });
    found.unwrap_or_else(|| panic!("there is no {text:?} in\n{screen}"))
}

fn click<'a>(app: &'a mut TestApp, text: &str) -> &'a mut TestApp {
    let (x, y) = place_of(app, text);
    app.mouse(Gesture::Click, x, y)
        .mouse(Gesture::Release, x, y)
}

#[test]
fn a_click_chooses_a_row_in_a_window_of_any_size() {
    for (columns, rows) in [(40, 12), (80, 24), (160, 45), (210, 63)] {
        let home = tempdir().unwrap();
        let mut app = menu(&home);
        app.resize(columns, rows);

        click(&mut app, "Settings").assert_shows("Language");
        app.press(Key::Esc);
        click(&mut app, "Scores").assert_lacks("Custom game");
    }
}

#[test]
fn a_click_on_a_value_or_its_arrows_changes_it() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);

    click(&mut app, "normal").assert_shows("Classic ◂ normal (steady) ▸");
    click(&mut app, "◂").assert_shows("Classic ◂ normal ▸");
}

#[test]
fn the_wheel_moves_the_cursor_and_a_click_beside_the_menu_does_nothing() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);

    app.mouse(Gesture::Scroll(Direction::Up), 0, 0)
        .assert_shows("▸ Quit");
    let (_, y) = place_of(&app, "Quit");
    app.mouse(Gesture::Click, 0, y).assert_shows("▸ Quit");
}

#[test]
fn a_click_closes_a_notice_and_does_not_reach_the_menu_under_it() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    let (x, y) = place_of(&app, "Quit");

    go(app.world_mut(), Go::Tell("Hello".to_owned()));
    app.resize(80, 24)
        .mouse(Gesture::Click, x, y)
        .assert_lacks("Hello")
        .assert_shows("▸ Classic");
}

#[test]
fn a_click_is_not_taken_for_the_key_to_bind() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    app.choose("Settings").choose("Keys");
    let before = app.world().resource::<Settings>().clone();

    let (x, y) = place_of(&app, "Quit");
    app.press(Key::Enter).mouse(Gesture::Click, x, y);
    app.mouse(Gesture::Scroll(Direction::Down), x, y);
    assert!(*app.world().resource::<Settings>() == before);
}

#[test]
fn the_terminal_reports_clicks_in_a_menu_and_none_in_a_round() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    assert!(app.output().contains("\x1b[?1000h"));

    assert!(app.press(Key::Enter).last_output().contains("\x1b[?1000l"));
}

#[test]
fn one_click_plays_classic_and_no_click_on_a_setting_starts_a_form() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    app.choose("Custom game");
    let (x, y) = place_of(&app, "Food");
    app.mouse(Gesture::Click, x, y).mouse(Gesture::Click, x, y);
    app.assert_shows("◂ 2 ▸").press(Key::Esc);

    let (x, y) = place_of(&app, "Classic");
    assert_eq!(app.mouse(Gesture::Click, x, y).state(), GameState::Ready);
}
