//! Drawing: paint over the board, a screen with a mouse, and a subcommand. After
//! `cargo run --example sights --`, try `play --with sights`, `doodle` and `cells 30x20`.

use std::collections::BTreeSet;
use std::ffi::OsString;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::{prelude::*, screen::*};

/// How many cells ahead the dots reach.
const RANGE: usize = 11;

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

fn plugin(app: &mut App) {
    let dot = Look::new("sight", "Your line", Role::Scenery).glyphs("· ", ". ");
    let sights = Modifier::new("sights", "Sights", "Dots show your line").on_draw(draw_sights);
    app.register_look(dot).register_modifier(sights);

    let open_doodle = || Go::open(Doodle::default());
    app.register_entry(MenuEntry::new("doodle", "Doodle", move |_| open_doodle()));
    app.register_subcommand(Subcommand::opening("doodle", "Doodle", move |_, _| {
        Ok(open_doodle())
    }));

    let cells = Subcommand::printing("cells", "Count cells", count_cells);
    app.register_subcommand(cells.argument("SIZE", "A board"));
}

fn draw_sights(board: Res<Board>, snakes: Query<&Snake>, mut overlay: ResMut<Overlay>) {
    let mut dots = Vec::new();
    for snake in &snakes {
        let mut cell = snake.head();
        for _ in 0..RANGE {
            cell = board.step(cell, snake.heading());
            if board.tile(cell).is_solid() {
                break;
            }
            dots.push((cell, Paint::Under("sight")));
        }
    }
    overlay.show("sights", dots);
}

fn count_cells(_: &mut World, arguments: &[OsString]) -> Result<String, String> {
    match arguments[0].to_string_lossy().parse::<Size>() {
        Ok(size) => Ok(size.area().to_string()),
        Err(error) => Err(error.to_string()),
    }
}

#[derive(Default)]
struct Doodle {
    /// Each a column and a row.
    marks: BTreeSet<(i32, i32)>,
}

/// All that it touches of the game is the player's settings, and it only reads those.
impl Screen<Res<'_, Settings>> for Doodle {
    fn draw(&self, settings: &Res<Settings>, paint: &mut Painter) {
        let title = format!("A doodle by {}", settings.name);
        paint.page(&title, "The mouse draws   Any key goes back");
        for &(x, y) in &self.marks {
            paint.print(x, y, "#", paint.role(Role::Prize));
        }
    }

    fn key(&mut self, _: &mut Res<Settings>, _: Key) -> Go {
        Go::Back
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn mouse(&mut self, _: &mut Res<Settings>, mouse: Mouse) -> Go {
        self.marks.insert((mouse.x, mouse.y));
        Go::Stay
    }
}

#[test]
fn the_dots_are_seen_but_are_not_on_the_board() {
    let builder = ecsnake::testing::TestGame::builder().plugin(plugin);
    let game = builder.with("sights").picture("o>..#.").start();
    game.assert_board("o>..#.");

    let overlay = game.world().resource::<Overlay>();
    assert_eq!(overlay.paints(Position::new(3, 0)).count(), 1);
    assert_eq!(overlay.paints(Position::new(5, 0)).count(), 0);
}

#[test]
fn the_screen_takes_the_mouse_and_the_command_prints() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = ecsnake::testing::TestApp::new(folder.path(), plugin);

    app.choose("Doodle").assert_shows("A doodle by player");
    app.mouse(Gesture::Click, 3, 5).mouse(Gesture::Drag, 4, 5);
    app.assert_shows("##");

    assert_eq!(app.command("cells", &["30x20"]), Ok("600".to_owned()));
}
