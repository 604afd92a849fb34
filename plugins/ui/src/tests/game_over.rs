//! The box at the end of a round.

use std::time::Duration;

use ecsnake_core::prelude::Key::Right;
use ecsnake_core::prelude::*;
use tempfile::tempdir;

use super::support::*;
use crate::TestApp;
use crate::shown::round::ShownRound;
use crate::widgets::rect::Rect;

/// Where the box is, by its corners.
fn frame_of_box(app: &TestApp) -> Rect {
    let text = app.text();
    let find = |corner: char| {
        let mut rows = (0..).zip(text.lines());
        let (y, row) = rows.find(|(_, row)| row.contains(corner)).unwrap();
        let x = row.chars().position(|glyph| glyph == corner).unwrap();
        Position::new(x as i32, y)
    };

    let top_left = find('╔');
    let bottom_right = find('╝');
    Rect {
        x: top_left.x,
        y: top_left.y,
        width: bottom_right.x + 1 - top_left.x,
        height: bottom_right.y + 1 - top_left.y,
    }
}

#[test]
fn it_names_the_cause() {
    let home = tempdir().unwrap();
    let mut app = classic(&home);
    die_after_eating(&mut app, 2);
    app.assert_shows("Game over").assert_shows("hit a wall");
    app.assert_shows("Score 20");

    app.press('r').assert_lacks("Game over");
    lay_food(&mut app, 2);
    app.press(Right).tick(2).type_text("was").tick(3);
    app.advance(SECOND).assert_shows("hit its own body");
}

#[test]
fn the_crash_is_seen_before_the_box_covers_it() {
    let home = tempdir().unwrap();
    let mut app = classic(&home);
    lay_food(&mut app, 2);

    app.press(Right).tick(2).type_text("was").tick(3);
    assert_eq!(app.state(), GameState::Over);
    app.assert_lacks("Game over");

    app.advance(SECOND).assert_shows("Game over");
}

#[test]
fn it_keeps_to_the_middle_of_the_board_wherever_the_snake_died() {
    let home = tempdir().unwrap();
    let mut app = classic(&home);

    for (columns, rows) in [(80, 24), (160, 45), (210, 63)] {
        app.resize(columns, rows);
        for keys in ["d", "w", "s", "wa"] {
            app.start_round(RoundSpec::default());
            app.type_text(keys).advance(10 * SECOND);

            let board = app.world().resource::<ShownRound>().layout.unwrap().board;
            let frame = frame_of_box(&app);
            assert_eq!(frame, board.centred(frame.width, frame.height));
        }
    }
}

#[test]
fn on_a_small_board_it_leaves_the_panel_alone() {
    let home = tempdir().unwrap();
    let mut spec = RoundSpec::default();
    spec.size = Size::new(8, 12).unwrap();
    let mut app = play(&home, spec);

    die_after_eating(&mut app, 1);
    app.assert_shows("Game over").assert_shows("Speed 6.7/s");
}

#[test]
fn a_key_held_through_a_death_does_not_dismiss_it() {
    let home = tempdir().unwrap();
    let mut spec = RoundSpec::default();
    spec.size = Size::new(4, 4).unwrap();
    let mut app = play(&home, spec);
    app.press(Right).tick(2);

    for _ in 0..60 {
        app.advance(Duration::from_millis(33)).press(' ');
    }
    app.assert_shows("Game over");

    app.advance(SECOND).press(' ');
    assert_eq!(app.state(), GameState::Ready);
}
