//! What the tests of the whole game share: a `TestApp` with the bundled plugins, and ways to play it.

use std::{fs, path::Path, time::Duration};

use ecsnake::testing::TestApp;
use ecsnake::{BundledPlugins, prelude::*};
use ecsnake_terminal::Canvas;
use ecsnake_ui::AppBuilder;

pub const SECOND: Duration = Duration::from_secs(1);

/// The game as it is released, keeping its files in `home`.
pub fn builder(home: &Path) -> AppBuilder {
    TestApp::builder(home, BundledPlugins::default()).default_bots("autopilot", "greedy")
}

pub fn menu(home: &Path) -> TestApp {
    builder(home).start()
}

pub fn play(home: &Path, spec: RoundSpec) -> TestApp {
    builder(home).round(spec).start()
}

pub fn spec(change: impl FnOnce(&mut RoundSpec)) -> RoundSpec {
    let mut spec = RoundSpec::default();
    change(&mut spec);
    spec
}

/// A round in which the first food lies straight ahead, so that running right scores and replays.
pub fn scoring() -> RoundSpec {
    spec(|spec| spec.seed = 16)
}

pub fn sized(size: &str) -> RoundSpec {
    spec(|spec| spec.size = size.parse().unwrap())
}

/// The names in a folder that contain `part`.
pub fn files(folder: &Path, part: &str) -> Vec<String> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.contains(part))
        .collect()
}

pub trait Playing {
    /// Runs right, into the wall, and lets the keys settle.
    fn crash(&mut self) -> &mut Self;
    /// The same, over food that is put in the way. Such a round does not replay.
    fn die_after_eating(&mut self, meals: i32) -> &mut Self;
    fn grow(&mut self, segments: u32) -> &mut Self;
    /// The world of the round on the screen, which may be a replay's.
    fn shown_world(&self) -> &bevy_ecs::world::World;
    /// What an emulator makes of all the output.
    fn screen(&self) -> vt100::Screen;
    /// Checks the screen that all the diffs have built against one drawn from nothing.
    fn assert_equals_full_redraw(&mut self);
}

impl Playing for TestApp {
    fn crash(&mut self) -> &mut Self {
        self.press(Key::Right).advance(10 * SECOND);
        assert_eq!(self.state(), GameState::Over);
        self
    }

    fn die_after_eating(&mut self, meals: i32) -> &mut Self {
        let head = self.snake().head();
        for ahead in 1..=meals {
            let cell = Position::new(head.x + ahead, head.y);
            self.world_mut().spawn((Food, cell));
        }
        self.crash()
    }

    fn grow(&mut self, segments: u32) -> &mut Self {
        let world = self.world_mut();
        let snake = world.resource::<Round>().snakes()[0];
        world.commands().grow(snake, segments);
        world.flush();
        self
    }

    fn shown_world(&self) -> &bevy_ecs::world::World {
        ecsnake_ui::shown_world(self.world())
    }

    fn screen(&self) -> vt100::Screen {
        emulate(self, self.output()).screen().clone()
    }

    #[track_caller]
    fn assert_equals_full_redraw(&mut self) {
        assert_equals_full_redraw(&self.screen(), self);
    }
}

#[track_caller]
pub fn assert_equals_full_redraw(seen: &vt100::Screen, app: &mut TestApp) {
    let redraw = app.full_redraw();
    let terminal = emulate(app, &redraw);
    let wanted = terminal.screen();

    let window = app.world().resource::<Canvas>();
    for (x, y) in cells(window.columns() as u16, window.rows() as u16) {
        assert_eq!(
            appearance(seen.cell(y, x).unwrap()),
            appearance(wanted.cell(y, x).unwrap()),
            "at {x},{y}\n{}\n{}",
            seen.contents(),
            wanted.contents()
        );
    }
}

/// The column and the row of each cell of a window.
pub fn cells(columns: u16, rows: u16) -> impl Iterator<Item = (u16, u16)> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
}

/// vt100 cannot be one cell wide or high, so a smaller window is a corner of a larger emulator.
pub fn emulate(app: &TestApp, output: &str) -> vt100::Parser {
    let window = app.world().resource::<Canvas>();
    let rows = window.rows().max(2) as u16;
    let columns = window.columns().max(2) as u16;
    let mut terminal = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
    terminal.process(output.as_bytes());
    terminal
}

/// What can be seen of a cell: its text, its two colours, and whether it is bold or reversed.
fn appearance(cell: &vt100::Cell) -> Option<(&str, vt100::Color, vt100::Color, bool, bool)> {
    if cell.is_wide_continuation() {
        return None;
    }
    if matches!(cell.contents(), "" | " ") && !cell.inverse() {
        return Some((" ", vt100::Color::Default, cell.bgcolor(), false, false));
    }
    Some((
        cell.contents(),
        cell.fgcolor(),
        cell.bgcolor(),
        cell.bold(),
        cell.inverse(),
    ))
}
