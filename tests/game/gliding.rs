//! In large cells, a move is shown in three frames.

use std::time::Duration;

use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use ecsnake_terminal::RoundTrip;
use tempfile::{TempDir, tempdir};

use crate::support::{Playing, builder, spec};

const MOVE: Duration = Duration::from_millis(200);

fn start(home: &TempDir, window: (u16, u16), tick_ms: u32) -> TestApp {
    let round = spec(|spec| {
        spec.tick_ms = Some(tick_ms);
        spec.food = 0;
    });
    let (columns, rows) = window;
    let mut app = builder(home.path())
        .window(columns, rows)
        .round(round)
        .start();
    app.press(Key::Right);
    app
}

/// The column and row of the first eye.
fn eye(app: &TestApp) -> (usize, usize) {
    let text = app.text();
    let in_row = |(y, row): (usize, &str)| Some((row.chars().position(|glyph| glyph == '●')?, y));
    text.lines().enumerate().find_map(in_row).unwrap()
}

/// Runs the frames that the app asks for, up to its next move. Returns when each of the last move's
/// came, and where the eye then was.
fn frames_of_a_move(app: &mut TestApp) -> Vec<(Duration, (usize, usize))> {
    let tick = app.round().tick();
    while app.round().tick() == tick {
        app.frame(app.next_frame().unwrap());
    }

    let mut frames = vec![(Duration::ZERO, eye(app))];
    let mut elapsed = Duration::ZERO;
    let move_time = app.world().resource::<Tempo>().step();
    while let Some(wait) = app.next_frame().filter(|&wait| elapsed + wait < move_time) {
        elapsed += wait;
        frames.push((elapsed, eye(app.frame(wait))));
    }
    frames
}

#[test]
fn the_head_goes_by_parts_of_a_cell_and_is_there_within_half_of_the_move() {
    for (window, steps) in [((160, 45), [1, 3, 4]), ((210, 63), [2, 4, 6])] {
        let home = tempdir().unwrap();
        let mut app = start(&home, window, 200);
        let (start, _) = eye(&app);

        let frames = frames_of_a_move(&mut app);
        let columns = frames.iter().map(|(_, (x, _))| x - start);
        assert_eq!(Vec::from_iter(columns), steps);
        assert!(frames[2].0 < MOVE / 2);
    }
}

#[test]
fn a_turn_shows_in_the_first_frame_of_its_move() {
    let home = tempdir().unwrap();
    let mut app = start(&home, (210, 63), 200);
    let (_, (_, row_before)) = frames_of_a_move(&mut app)[2];

    let (_, (_, row)) = frames_of_a_move(app.press(Key::Up))[0];
    assert_eq!(row, row_before - 1);
}

#[test]
fn nothing_is_left_behind_by_bends_or_by_a_pause_on_the_way() {
    let home = tempdir().unwrap();
    let mut app = start(&home, (160, 45), 200);
    app.grow(2);
    for key in [Key::Up, Key::Up, Key::Left, Key::Left, Key::Down, Key::Left] {
        frames_of_a_move(app.press(key));
        app.assert_equals_full_redraw();
    }

    let (column, row) = eye(&app);
    app.frame(app.next_frame().unwrap()).press(' ');
    assert_eq!(eye(&app), (column - 4, row));
    assert_eq!(app.next_frame(), None);
    app.assert_equals_full_redraw();
}

#[test]
fn a_high_speed_a_slow_link_and_animations_off_skip_the_frames_between() {
    let home = tempdir().unwrap();
    assert_eq!(frames_of_a_move(&mut start(&home, (160, 45), 60)).len(), 1);

    let mut far_away = start(&home, (160, 45), 200);
    far_away.world_mut().insert_resource(RoundTrip(Some(MOVE)));
    assert_eq!(frames_of_a_move(&mut far_away).len(), 1);

    std::fs::write(home.path().join("settings.toml"), "animations = false").unwrap();
    assert_eq!(frames_of_a_move(&mut start(&home, (160, 45), 200)).len(), 1);
}
