//! What the board looks like, and how many bytes a move takes.

use std::collections::BTreeSet;

use ecsnake::prelude::Key::{Left, Right, Up};
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use tempfile::{TempDir, tempdir};

use crate::support::{Playing, SECOND, builder, cells, play, scoring, sized, spec};

fn home_with(settings: &str) -> TempDir {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    home
}

#[test]
fn the_ascii_look_is_as_scripts_expect() {
    let home = home_with("name = \"a@b*é\"");
    let round = spec(|spec| spec.modifiers.extend(["portals".into()]));
    let mut app = builder(home.path()).ascii().round(round).start();

    assert!(app.output().is_ascii());
    app.assert_shows("oooo@@")
        .assert_shows(&"#".repeat(64))
        .assert_shows("Length 3");
    assert_eq!(app.text().matches('@').count(), 2);
    assert_eq!(app.text().matches('*').count(), 2);
}

#[test]
fn without_colour_none_is_written() {
    let home = tempdir().unwrap();
    for size in ["30x20", "76x19", "60x27"] {
        let app = builder(home.path()).no_colour().round(sized(size)).start();
        let screen = app.screen();
        for (x, y) in cells(80, 24) {
            let cell = screen.cell(y, x).unwrap();
            assert_eq!([cell.fgcolor(), cell.bgcolor()], [vt100::Color::Default; 2]);
        }
    }
}

#[test]
fn the_colour_blind_theme_tells_things_apart_by_shape_at_every_scale() {
    let home = home_with("theme = \"colorblind\"");
    play(home.path(), sized("76x19")).assert_shows("oo@");
    play(home.path(), sized("60x27")).assert_shows("▀▀▶");
}

#[test]
fn large_boards_play_at_80x24() {
    for (size, ascii, head) in [
        ("60x27", false, "▄▶"),
        ("76x19", false, "▄▶"),
        ("78x44", false, "▀▶"),
        ("76x19", true, "oo@"),
        ("78x21", true, "oo@"),
    ] {
        let home = home_with(&format!("ascii = {ascii}"));
        play(home.path(), sized(size))
            .press(Up)
            .tick(1)
            .press(Right)
            .tick(3)
            .assert_shows(head)
            .assert_shows("Score 0")
            .assert_equals_full_redraw();
    }

    let home = tempdir().unwrap();
    play(home.path(), sized("200x100")).assert_shows("need 202x52");
}

/// The mean bytes of a move in a straight line, for a snake of some length.
#[cfg(unix)]
fn bytes_a_move(settings: &str, colour: bool, length: u32, way: Key) -> f64 {
    const MOVES: u32 = 12;
    let home = home_with(settings);
    let mut round = sized("90x45");
    round.wrap = true;
    round.seed = 3;

    let mut builder = builder(home.path()).window(200, 50).round(round);
    if !colour {
        builder = builder.no_colour();
    }
    let mut app = builder.start();
    app.grow(length - 3);
    // The snake starts to the right, and cannot turn straight back.
    let first_turn = if way == Left { Up } else { way };
    app.press(first_turn).press(way).tick(length as usize + 3);

    let before = app.output().len();
    let after = app.tick(MOVES as usize).output().len();
    (after - before) as f64 / f64::from(MOVES)
}

/// Windows lacks the one-byte code for down.
#[cfg(unix)]
#[test]
fn going_straight_keeps_to_the_budgets() {
    // A new snake, as the manual measures it.
    let meadow = bytes_a_move("", true, 3, Right);
    assert!(meadow <= 70.0, "{meadow}");
    let classic = bytes_a_move("theme = 'classic'", true, 3, Right);
    assert!(classic <= 45.0, "{classic}");

    // Going up or down, a long lively snake changes four rows and three colours with each move.
    for (settings, colour, budget) in [
        ("", true, 95.0),
        ("theme = 'classic'", true, 48.0),
        ("theme = 'classic'\nlook = 'solid'", true, 36.0),
        ("ascii = true", true, 24.0),
        ("ascii = true", false, 24.0),
    ] {
        for length in [3, 40] {
            for way in [Right, Left, Up, Key::Down] {
                let bytes = bytes_a_move(settings, colour, length, way);
                println!("{settings}, {length} long, {way}: {bytes:.1}");
                assert!(bytes <= budget);
            }
        }
    }
}

#[test]
fn cells_grow_with_the_window_but_never_in_ascii() {
    let home = home_with("theme = 'classic'");
    for (columns, rows, border) in [(80, 24, 60), (180, 55, 120), (210, 65, 180)] {
        play(home.path(), sized("30x20"))
            .resize(columns, rows)
            .assert_shows(&format!("╭{}╮", "─".repeat(border)))
            .press(Up)
            .tick(2)
            .press(Left)
            .tick(2)
            .assert_equals_full_redraw();
    }

    let ascii = builder(home.path()).ascii().window(210, 65);
    ascii.round(sized("30x20")).start().assert_shows(" oooo@@ ");
}

/// The parts of a board of 30x20 that are lit, with no colour. A cell is 4x4 of them.
fn lit_parts(app: &TestApp) -> BTreeSet<(i32, i32)> {
    let screen = app.screen();
    let mut lit = BTreeSet::new();
    for (column, row) in cells(60, 20) {
        let (across, down) = match screen.cell(row + 1, column + 1).unwrap().contents() {
            "█" => (0..2, 0..4),
            "▌" => (0..1, 0..4),
            "▆" => (0..2, 1..4),
            "▖" => (0..1, 2..4),
            _ => continue,
        };
        for x in across {
            for y in down.clone() {
                lit.insert((2 * i32::from(column) + x, 4 * i32::from(row) + y));
            }
        }
    }
    lit
}

#[test]
fn a_coiled_body_touches_itself_only_where_it_joins() {
    let home = home_with("animations = false");
    let watched = spec(|spec| spec.players = vec![Player::Bot("cycle".into())]);
    let mut app = builder(home.path()).no_colour().round(watched).start();
    app.grow(297).tick(320).press(' ').advance(SECOND);

    let lit = lit_parts(&app);
    let cell_of = |(x, y): (i32, i32)| Position::new(x / 4, y / 4);
    let mut touching = BTreeSet::new();
    for &(x, y) in &lit {
        for next in [(x + 1, y), (x, y + 1)] {
            if lit.contains(&next) && cell_of(next) != cell_of((x, y)) {
                touching.insert(BTreeSet::from([cell_of((x, y)), cell_of(next)]));
            }
        }
    }

    let cells: Vec<_> = app.snake().cells().collect();
    let body = &cells[1..cells.len() - 1];
    touching.retain(|pair| !pair.contains(&app.snake().tail()));
    let joined = body
        .windows(2)
        .map(|pair| BTreeSet::from([pair[0], pair[1]]));
    assert!(body.len() > 290);
    assert_eq!(touching, joined.collect(), "{}", app.text());
}

/// A reversed block would show the snake's colour wherever a font's block is short of its cell.
#[test]
fn no_block_is_drawn_as_the_absence_of_its_other_half() {
    let home = home_with("animations = false");
    let watched = spec(|spec| spec.players = vec![Player::Bot("greedy".into())]);
    for (columns, rows) in [(80, 24), (180, 55)] {
        let window = builder(home.path()).window(columns, rows);
        let screen = window
            .round(watched.clone())
            .start()
            .grow(40)
            .tick(100)
            .screen();
        let blocks: Vec<_> = cells(columns, rows)
            .map(|(x, y)| screen.cell(y, x).unwrap())
            .filter(|cell| matches!(cell.contents().chars().next(), Some('▀'..='▟')))
            .collect();

        assert!(blocks.len() > 20);
        assert!(blocks.iter().all(|cell| !cell.inverse()));
    }
}

#[test]
fn every_theme_but_classic_paints_the_whole_screen() {
    for theme in ["meadow", "classic", "neon", "ember", "paper", "colorblind"] {
        let home = home_with(&format!("theme = '{theme}'"));
        let screen = play(home.path(), sized("20x15")).crash().screen();
        let is_painted = cells(80, 24)
            .all(|(x, y)| screen.cell(y, x).unwrap().bgcolor() != vt100::Color::Default);
        assert_eq!(is_painted, theme != "classic", "{theme}");
    }
}

#[test]
fn effects_settle_and_never_change_the_round_and_can_be_turned_off() {
    let hashes = [true, false].map(|animations| {
        let home = home_with(&format!("animations = {animations}"));
        let mut app = play(home.path(), scoring());
        assert_eq!(app.press(Right).tick(11).text().contains("+10"), animations);
        assert_eq!(app.tick(4).text().contains("Game over"), !animations);

        app.advance(2 * SECOND).assert_shows("Game over");
        assert_eq!(app.frame(SECOND).last_output(), "");
        assert_eq!(app.next_frame(), None);
        ecsnake_core::host::state_hash(app.world())
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn the_restart_key_does_not_wait_for_the_fade() {
    let home = tempdir().unwrap();
    let mut app = play(home.path(), sized("4x4"));
    app.press(Right).tick(2).assert_lacks("Game over");
    assert_eq!(app.press('r').state(), GameState::Ready);
}
