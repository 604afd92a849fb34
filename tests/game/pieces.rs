//! Every piece, at every size of cell. `pieces.txt` holds the pictures.

use std::fmt::Write;

use bevy_app::App;
use ecsnake::BundledPlugins;
use ecsnake::prelude::Direction::{Left, Right, Up};
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use tempfile::{TempDir, tempdir};

use crate::support::{Playing, SECOND, cells, play, scoring, sized};

/// A way to show a board of 24x16 cells.
struct Setup {
    name: &'static str,
    window: (u16, u16),
    settings: &'static str,
    /// The columns of a cell, and the rows of two cells.
    columns: usize,
    rows_of_two: usize,
}

#[rustfmt::skip]
const SETUPS: [Setup; 8] = [
    Setup { name: "6x3",          window: (170, 52), settings: "",                     columns: 6, rows_of_two: 6 },
    Setup { name: "4x2",          window: (120, 36), settings: "",                     columns: 4, rows_of_two: 4 },
    Setup { name: "4x2, solid",   window: (120, 36), settings: "look = 'solid'",       columns: 4, rows_of_two: 4 },
    Setup { name: "2x1",          window: (80, 24),  settings: "",                     columns: 2, rows_of_two: 2 },
    Setup { name: "2x1, ASCII",   window: (80, 24),  settings: "ascii = true",         columns: 2, rows_of_two: 2 },
    Setup { name: "1x1",          window: (44, 24),  settings: "theme = 'colorblind'", columns: 1, rows_of_two: 2 },
    Setup { name: "1x1, ASCII",   window: (44, 24),  settings: "ascii = true",         columns: 1, rows_of_two: 2 },
    Setup { name: "half a row",   window: (44, 24),  settings: "",                     columns: 1, rows_of_two: 1 },
];

/// One look with a sprite, and one with none.
fn outsider(app: &mut App) {
    const GEM: &str = "
        ..####..
        ###++###
        .######.
        ...##...";
    let gem = Look::new("gem", "Gem", Role::Prize).glyphs("◆ ", "<>");
    app.register_look(gem.sprite(GEM))
        .register_look(Look::new("coin", "Coin", Role::Prize).glyphs("$ ", "$ "));
}

fn start(setup: &Setup, home: &TempDir) -> TestApp {
    // A picture in text cannot show a painted field.
    let mut settings = format!("animations = false\n{}", setup.settings);
    if !settings.contains("theme") {
        settings += "\ntheme = 'classic'";
    }
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    let mut round = sized("24x16");
    round.food = 0;

    let (columns, rows) = setup.window;
    TestApp::builder(home.path(), (BundledPlugins::default(), outsider))
        .window(columns, rows)
        .round(round)
        .start()
}

/// The part of the screen that shows some cells. A coloured space is written as `█`.
fn crop(app: &TestApp, setup: &Setup, corner: Position, size: (usize, usize)) -> Vec<String> {
    let text = app.text();
    let is_border = |glyph| "╭#⣿".contains(glyph);
    let (top, top_row) = (text.lines().enumerate())
        .find(|(_, row)| row.contains(is_border))
        .unwrap();
    let border_columns = if top_row.contains('#') {
        setup.columns
    } else {
        1
    };
    let left = top_row.chars().position(is_border).unwrap() + border_columns;

    let (width, height) = size;
    let x = left + corner.x as usize * setup.columns;
    let y = top + (corner.y as usize * setup.rows_of_two + setup.rows_of_two.min(2)) / 2;

    let screen = app.screen();
    let ground = screen.cell(0, 0).unwrap().bgcolor();
    let is_chequered = !matches!(ground, vt100::Color::Default);
    let glyph = |x: usize, y: usize| {
        let cell = screen.cell(y as u16, x as u16).unwrap();
        match cell.contents() {
            "" | " " if cell.bgcolor() != ground && !is_chequered => "█",
            "" => " ",
            glyph => glyph,
        }
    };

    let rows = y..y + (height * setup.rows_of_two).div_ceil(2);
    rows.map(|y| {
        (x..x + width * setup.columns)
            .map(|x| glyph(x, y))
            .collect()
    })
    .collect()
}

/// Wall, food, portal, bonus, shield, closing wall, a plugin's two, fog, and a ghost.
fn pieces(setup: &Setup) -> Vec<String> {
    let home = tempdir().unwrap();
    let mut app = start(setup, &home);
    let place = |index: i32| Position::new(2 * index, 1);

    let world = app.world_mut();
    world.spawn((Wall, place(0)));
    world.spawn((Food, place(1)));
    world.spawn_batch(Portal::pair(place(2), Position::new(0, 15), '1'));
    world.spawn((LookId("bonus"), Label('9'), place(3)));
    world.spawn((LookId("shield"), place(4)));
    world.spawn((LookId("closing"), place(5)));
    world.spawn((LookId("gem"), place(6)));
    world.spawn((LookId("coin"), place(7)));

    let seat = app.snake().seat();
    let tail = SnakePart::Tail { ahead: Right };
    let body = SnakePart::Body {
        ahead: Right,
        behind: Left,
    };
    let head = SnakePart::Head {
        facing: Right,
        behind: Left,
    };
    let mut overlay = app.world_mut().resource_mut::<Overlay>();
    overlay.paint("test", place(8), Paint::Hidden);
    for (x, part) in (18..).zip([tail, body, head]) {
        overlay.paint("test", Position::new(x, 1), Paint::Ghost(seat, part));
    }

    crop(app.frame(SECOND), setup, place(0), (21, 1))
}

/// A snake that goes round a square, so that it faces each way in turn.
fn snakes(setup: &Setup) -> Vec<String> {
    let home = tempdir().unwrap();
    let mut app = start(setup, &home);
    let corner = app.snake().head().offset(Up);
    app.grow(1);

    let mut pictures = Vec::new();
    for (key, moves) in [
        (Key::Right, 2),
        (Key::Down, 1),
        (Key::Left, 2),
        (Key::Up, 2),
    ] {
        app.press(key).tick(moves);
        let corner = Position::new(corner.x - 1, corner.y);
        pictures.push(crop(&app, setup, corner, (5, 3)));
    }

    let side_by_side = |row: usize| pictures.iter().map(|picture| &*picture[row]).collect();
    (0..pictures[0].len()).map(side_by_side).collect()
}

#[test]
fn every_piece_at_every_size() {
    let mut gallery = String::new();
    for setup in &SETUPS {
        writeln!(gallery, "== {}", setup.name).unwrap();
        for picture in [pieces(setup), snakes(setup)] {
            for row in picture {
                writeln!(gallery, "{}", row.trim_end()).unwrap();
            }
            gallery.push('\n');
        }
    }

    let expected = include_str!("pieces.txt").replace("\r\n", "\n");
    assert!(gallery == expected, "pieces.txt would be:\n{gallery}");
}

#[test]
fn a_dead_snake_keeps_its_face_and_is_not_the_colour_of_a_wall() {
    for setup in &SETUPS[..4] {
        let home = tempdir().unwrap();
        let mut app = start(setup, &home);
        app.world_mut().spawn((Wall, Position::new(0, 0)));
        app.crash();

        let head = crop(&app, setup, app.snake().head(), (1, 1)).concat();
        assert_eq!(head.matches('×').count(), 2, "{}", app.text());

        let screen = app.screen();
        let (columns, rows) = setup.window;
        let eye = cells(columns, rows)
            .map(|(x, y)| screen.cell(y, x).unwrap())
            .find(|cell| cell.contents() == "×");
        assert_eq!(eye.unwrap().bgcolor(), vt100::Color::Idx(2));
    }
}

#[test]
fn points_show_whole_or_not_at_all_as_the_snake_runs_over_them() {
    for (columns, rows) in [(80, 24), (160, 45), (210, 63)] {
        let home = tempdir().unwrap();
        let mut app = play(home.path(), scoring());
        app.resize(columns, rows).press(Key::Right).tick(11);
        app.assert_shows("+10");

        // This leads into the cell that the 0 needs, from below.
        app.tick(2).press(Key::Up).tick(1);
        app.assert_lacks("+1").assert_equals_full_redraw();
    }
}
