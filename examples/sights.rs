//! Drawing: paint over the board, a screen with a mouse, and a subcommand. After
//! `cargo run --example sights --`, try `play --with sights`, `doodle` and `cells 30x20`.

use std::collections::BTreeSet;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::{prelude::*, screen::*};

fn main() -> std::process::ExitCode {
    ecsnake::run(plugin)
}

fn plugin(app: &mut App) {
    let cells = |_: &mut World, arguments: &[std::ffi::OsString]| {
        let size = arguments[0].to_string_lossy().parse::<Size>();
        size.map(|size| size.area().to_string())
            .map_err(|error| error.to_string())
    };
    app.register_look(Look::new("sight", "Your line", Role::Scenery).glyphs("· ", ". "))
        .register_modifier(Modifier::new("sights", "Sights", "Dots show your line").on_draw(aim))
        .register_entry(MenuEntry::new("doodle", "Doodle", |_| {
            Go::open(Doodle::default())
        }))
        .register_subcommand(Subcommand::opening("doodle", "Doodle", |_, _| {
            Ok(Go::open(Doodle::default()))
        }))
        .register_subcommand(
            Subcommand::printing("cells", "Count cells", cells).argument("SIZE", "A board"),
        );
}

fn aim(board: Res<Board>, snakes: Query<&Snake>, mut overlay: ResMut<Overlay>) {
    let line = |snake: &Snake| {
        let (board, heading) = (&board, snake.heading());
        let onward = move |&cell: &_| {
            Some(board.step(cell, heading)).filter(|&it| !board.tile(it).is_solid())
        };
        std::iter::successors(Some(snake.head()), onward).take(12)
    };
    overlay.show(
        "sights",
        snakes
            .iter()
            .flat_map(line)
            .map(|cell| (cell, Paint::Under("sight"))),
    );
}

#[derive(Default)]
struct Doodle(BTreeSet<(i32, i32)>);

impl Screen for Doodle {
    fn draw(&self, _: &World, paint: &mut Painter) {
        paint.page("Doodle", "The mouse draws   Any key goes back");
        for &(x, y) in &self.0 {
            paint.print(x, y, "#", paint.role(Role::Prize));
        }
    }

    fn key(&mut self, _: &mut World, _: Key) -> Go {
        Go::Back
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn mouse(&mut self, _: &mut World, mouse: Mouse) -> Go {
        self.0.insert((mouse.x, mouse.y));
        Go::Stay
    }
}

#[test]
fn the_dots_are_seen_but_are_not_on_the_board() {
    let game = ecsnake::testing::TestGame::builder()
        .plugin(plugin)
        .with("sights");
    let game = game.picture("o>..#.").start();
    let overlay = game.assert_board("o>..#.").world().resource::<Overlay>();
    assert_eq!(
        [3, 5].map(|x| overlay.paints(Position::new(x, 0)).count()),
        [1, 0]
    );
}

#[test]
fn the_screen_takes_the_mouse_and_the_command_prints() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = ecsnake::testing::TestApp::new(folder.path(), plugin);
    app.choose("Doodle")
        .mouse(Gesture::Click, 3, 5)
        .mouse(Gesture::Drag, 4, 5)
        .assert_shows("##");
    assert_eq!(app.command("cells", &["30x20"]), Ok("600".to_owned()));
}
