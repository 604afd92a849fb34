//! The game on a phone, whose window is the grid of its menus.

use ecsnake::prelude::Key::{Char, Down, Enter, Esc, F1, Up};
use ecsnake::prelude::*;
use ecsnake::screen::Gesture;
use ecsnake::testing::{AppBuilder, TestApp};
use ecsnake_terminal::Canvas;
use ecsnake_ui::Controls;
use tempfile::{TempDir, tempdir};

use crate::support::{Playing, SECOND, builder, scoring, sized, spec};

const UPRIGHT: (u16, u16) = (40, 30);
const SIDEWAYS: (u16, u16) = (87, 20);

fn phone(home: &TempDir, (columns, rows): (u16, u16)) -> AppBuilder {
    builder(home.path()).touch_screen().window(columns, rows)
}

fn grid(app: &TestApp) -> (i32, i32) {
    let canvas = app.world().resource::<Canvas>();
    (canvas.columns(), canvas.rows())
}

fn buttons(app: &TestApp) -> Vec<&str> {
    let buttons = app.world().resource::<Controls>().buttons.iter();
    buttons.map(|button| button.label.as_str()).collect()
}

fn row_of(app: &TestApp, text: &str) -> i32 {
    let row = app.text().lines().position(|line| line.contains(text));
    row.unwrap_or_else(|| panic!("no {text} in\n{}", app.text())) as i32
}

#[track_caller]
fn assert_names_no_key(app: &TestApp) {
    let text = app.text();
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    let keys = [
        "Enter",
        "Esc",
        "Arrows",
        "Space",
        "Backspace",
        "Press",
        "Keys",
        "key",
        "R",
        "Q",
    ];
    assert!(!words.any(|word| keys.contains(&word)), "{text}");
    assert!(
        !text.contains(['键', '…']) && !text.contains("回车"),
        "{text}"
    );
}

#[test]
fn no_screen_names_a_key_or_is_cut_off() {
    for (language, window) in [("en", UPRIGHT), ("zh-CN", UPRIGHT), ("en", SIDEWAYS)] {
        let home = tempdir().unwrap();
        let start = || phone(&home, window).language(language);

        let mut round = start().round(scoring()).start();
        for key in [F1, Esc, Key::Right, Char(' '), Esc, Esc] {
            assert_names_no_key(round.press(key));
        }
        assert_names_no_key(round.crash());
        assert_names_no_key(round.press(Down).press(Enter).advance(20 * SECOND));

        // The level editor is the ninth row, and is closed to guests.
        for row in (0..11).filter(|&row| row != 8) {
            let mut app = start().start();
            assert_names_no_key(&app);
            for _ in 0..row {
                app.press(Down);
            }
            assert_names_no_key(app.press(Enter));
            for _ in 0..16 {
                assert_names_no_key(app.press(Down));
            }
        }
    }
}

#[test]
fn a_long_menu_scrolls_with_two_rows_for_each_item_and_either_takes_a_tap() {
    let home = tempdir().unwrap();
    let mut app = phone(&home, SIDEWAYS).start();
    assert_eq!(row_of(&app, "Campaign"), row_of(&app, "Classic") + 2);

    app.assert_lacks("Settings").press(Up);
    let below_its_words = row_of(&app, "Settings") + 1;
    app.mouse(Gesture::Click, 43, below_its_words)
        .assert_shows("Language");
}

#[test]
fn a_board_fills_the_width_and_a_box_gets_the_grid_of_the_menus() {
    let home = tempdir().unwrap();
    for (size, columns) in [("10x10", 42), ("19x26", 40), ("30x20", 62), ("150x90", 152)] {
        let mut app = phone(&home, UPRIGHT).round(sized(size)).start();
        let (_, rows) = grid(&app);
        assert!(
            app.output().contains(&format!("\x1b[8;{rows};{columns}t")),
            "{size}"
        );
        app.assert_shows("Swipe to start").assert_shows("Score");

        app.press(Up).press(Esc).assert_shows("Paused");
        assert_eq!(grid(&app), (40, 30));
        app.press(Esc).press(Up).tick(1);
        assert_eq!((app.state(), grid(&app).0), (GameState::Running, columns));
    }
}

#[test]
fn every_board_fits_a_phone_that_is_sideways() {
    let home = tempdir().unwrap();
    for size in ["4x4", "10x10", "19x26", "30x20", "60x27", "150x90"] {
        let mut app = phone(&home, SIDEWAYS).round(sized(size)).start();
        app.assert_shows("Swipe to start").assert_shows("Length");
    }
}

#[test]
fn the_buttons_follow_the_screen_and_a_rules_action_gets_one() {
    let home = tempdir().unwrap();
    let with_boost = spec(|spec| spec.modifiers.extend(["boost".to_owned()]));
    let mut app = phone(&home, UPRIGHT).round(with_boost).start();

    assert_eq!(buttons(app.press(Up)), ["Menu", "Pause", "boost"]);
    assert!(app.world().resource::<Controls>().is_steering);
    assert_eq!(buttons(app.press(Esc)), ["Back"]);
    assert!(!app.world().resource::<Controls>().is_steering);
}

#[test]
fn a_second_person_is_not_offered_a_snake_that_they_could_not_steer() {
    let home = tempdir().unwrap();
    let mut app = phone(&home, UPRIGHT).start();
    app.choose("Versus").select("Player 2");

    for _ in 0..6 {
        assert_eq!(app.press(Key::Right).text().matches("a person").count(), 1);
    }
}

#[test]
fn a_prompt_asks_for_a_text_field() {
    let home = tempdir().unwrap();
    let mut app = phone(&home, UPRIGHT).start();
    let takes_text = |app: &TestApp| app.world().resource::<Controls>().takes_text;

    assert!(!takes_text(app.choose("Settings")));
    assert!(takes_text(app.choose("Name")));
}
