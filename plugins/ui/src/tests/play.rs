//! Steering, pausing and stepping.

use std::fs;

use ecsnake_core::prelude::Key::{Enter, Esc, F1, Right, Up};
use ecsnake_core::prelude::*;
use tempfile::tempdir;

use super::support::*;

#[test]
fn a_pause_neither_writes_nor_wakes() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    app.press(Enter).press(Up).tick(2);

    app.press('p').frame(10 * SECOND);
    assert_eq!(app.last_output(), "");
    assert_eq!(app.next_frame(), None);
    assert_eq!(app.round().tick(), 2);
}

#[test]
fn n_steps_one_tick_and_shows_the_snake() {
    let home = tempdir().unwrap();
    let mut app = classic(&home);
    app.press(Right).tick(1);

    app.type_text(" n");
    app.assert_shows("head 17,10 direction right length 3 next 18,10");
    app.type_text("wN");
    app.assert_shows("head 17,9 direction up length 3 next 17,8");

    assert_eq!(app.round().tick(), 3);
    assert_eq!(app.state(), GameState::Paused);
}

#[test]
fn the_pause_warns_that_a_step_forfeits_the_ranking() {
    let home = tempdir().unwrap();
    let mut app = classic(&home);
    app.press(Right).press(' ');
    app.assert_shows("forfeits the ranking");

    app.type_text("n  ").assert_shows("Paused: Space resumes");
    app.assert_lacks("forfeits");
}

#[test]
fn after_continue_the_snake_waits_for_a_direction() {
    let home = tempdir().unwrap();
    let mut app = classic(&home);
    app.press(Right).tick(2);

    app.press(Esc).choose("Continue").advance(SECOND);
    assert_eq!(app.round().tick(), 2);
    assert_eq!(app.state(), GameState::Ready);

    app.press('ц').tick(1);
    assert_eq!(app.snake().heading(), Direction::Up);
}

#[test]
fn losing_focus_or_room_pauses_until_space() {
    let home = tempdir().unwrap();
    let mut app = classic(&home);
    let focus_lost = "\x1b[O";
    app.press(Right).send(focus_lost).frame(SECOND);
    app.assert_shows("Paused");

    app.resize(30, 9).assert_shows("need 32x12");
    app.press(' ').advance(SECOND);
    assert_eq!(app.round().tick(), 0);
    assert_eq!(app.state(), GameState::Paused);

    app.resize(80, 24).press(' ').tick(1);
    assert_eq!(app.round().tick(), 1);
}

#[test]
fn a_hint_expires() {
    let home = tempdir().unwrap();
    let mut spec = RoundSpec::default();
    spec.wrap = true;
    let mut app = play(&home, spec);
    lay_food(&mut app, 5);

    app.press(Right).tick(5).assert_shows("Faster!");
    app.advance(4 * SECOND).assert_lacks("Faster");
}

#[test]
fn an_input_methods_wide_letters_and_space_work_in_menus_and_in_play() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    let wide_space = '\u{3000}';

    app.press('３').press(wide_space).press('ｗ').tick(1);
    assert_eq!(app.snake().heading(), Direction::Up);

    app.press(wide_space);
    app.assert_shows("Paused").assert_shows("10.0/s");
}

#[test]
fn help_pauses_and_gives_the_keys_in_force_and_the_rounds_rules() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "[keys]\nstep = 'x'").unwrap();
    let mut spec = RoundSpec::default();
    spec.wrap = true;
    let mut app = play(&home, spec);

    app.press(Right).press('?');
    app.assert_shows("X While paused");
    app.assert_shows("Wrap Leave by one edge");

    app.advance(SECOND).press(Esc).assert_shows("Paused");
    assert_eq!(app.round().tick(), 0);
}

#[test]
fn in_a_prompt_a_question_mark_is_text_and_f1_helps() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    app.choose("Settings").choose("Name");

    app.type_text("who?").assert_shows("who?_");
    app.press(F1).assert_shows("Enter Accept");
}

#[test]
fn what_is_announced_shows_even_while_the_round_stands_still() {
    let home = tempdir().unwrap();
    let mut app = classic(&home);
    app.press(Key::Right).press(' ');

    app.world_mut().commands().announce("Mind the step");
    app.world_mut().flush();
    app.frame(SECOND).assert_shows("Mind the step");
}
