//! What a plugin can do to the screen, with only the public API.

use std::fs;

use bevy_app::App;
use bevy_ecs::{prelude::*, system::SystemParam};
use ecsnake::prelude::Key::{Enter, Esc, Left, Right, Up};
use ecsnake::testing::{TestApp, TestGame};
use ecsnake::{prelude::*, screen::*};
use tempfile::tempdir;

use crate::support::{Playing, SECOND, spec};

fn with(modifier: &str) -> RoundSpec {
    spec(|spec| spec.modifiers = [modifier.to_owned()].into())
}

/// The colour of the first character of this text.
fn colour_of(app: &TestApp, text: &str) -> vt100::Color {
    let screen = app.screen();
    for (y, row) in app.text().lines().enumerate() {
        if let Some(start) = row.find(text) {
            let x = width(&row[..start]);
            return screen.cell(y as u16, x as u16).unwrap().fgcolor();
        }
    }
    panic!("there is no {text:?} in\n{}", app.text());
}

fn ocean(app: &mut App) {
    let palette = Palette {
        accent: 45,
        ..Palette::CLASSIC
    };
    app.register_theme(Theme::new("ocean", "sea blue", "Cool and calm", palette));
}

#[test]
fn a_theme_is_offered_drawn_and_kept_by_its_id() {
    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), ocean);

    app.choose("Settings").select("Theme").press(Left);
    app.assert_shows("sea blue").assert_shows("Cool and calm");
    assert_eq!(colour_of(&app, "Settings"), vt100::Color::Idx(45));

    app.press(Esc);
    let file = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert!(file.contains("theme = \"ocean\""), "{file}");

    let mut later = TestApp::new(home.path(), ocean);
    later.choose("Settings").assert_shows("sea blue");
}

#[test]
fn a_build_without_the_theme_says_so_and_leaves_the_setting() {
    let home = tempdir().unwrap();
    let path = home.path().join("settings.toml");
    fs::write(&path, "name = 'Ann'\ntheme = 'Ocean'\n").unwrap();

    let mut app = TestApp::new(home.path(), ());
    app.assert_shows("line 2: theme");
    app.press(Enter).choose("Settings").assert_shows("Name Ann");
    app.select("Bell").press(Right).press(Esc);

    let mut with_plugin = TestApp::new(home.path(), ocean);
    with_plugin.choose("Settings");
    with_plugin.assert_shows("sea blue").assert_shows("Bell on");
}

fn metronome(app: &mut App) {
    let ring = |mut commands: Commands| commands.ring_bell();
    let modifier = Modifier::new("metronome", "Metronome", "Rings on every move");
    app.register_modifier(modifier.on_tick(TickSystems::Scoring, ring));
}

#[test]
fn a_rule_rings_the_bell_if_the_player_has_it_on() {
    for (settings, rings) in [("bell = true", 3), ("bell = false", 0)] {
        let home = tempdir().unwrap();
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        let mut app = TestApp::new(home.path(), metronome);

        app.start_round(with("metronome")).press(Up).tick(3);
        assert_eq!(app.output().matches('\x07').count(), rings);
    }
}

#[test]
fn the_same_rule_runs_in_a_game_with_no_screen() {
    let builder = TestGame::builder().plugin(metronome);
    let mut game = builder.with("metronome").start();
    assert_eq!(game.tick(3).round().tick(), 3);
}

/// Shows a round, with a countdown of its own on the top row. Only Up steers.
struct Countdown;

#[derive(SystemParam)]
struct Data<'w, 's> {
    round: Res<'w, Round>,
    commands: Commands<'w, 's>,
}

impl Screen<Data<'_, '_>> for Countdown {
    fn round_status(&self, data: &Data) -> Option<String> {
        Some(format!("Move {}", data.round.tick()))
    }

    fn draw(&self, data: &Data, paint: &mut Painter) {
        let moves_left = 11_u64.saturating_sub(data.round.tick());
        let orange = Style::fg(Color::Palette(208));
        paint.print(2, 0, &format!("[{moves_left} left]"), orange);
    }

    fn key(&mut self, data: &mut Data, key: Key) -> Go {
        if key == Up {
            data.commands.send_key(key);
        }
        Go::Stay
    }

    fn update(&mut self, data: &mut Data) -> Go {
        match data.round.outcome() {
            Some(_) => Go::open(GameOver::default()),
            None => Go::Stay,
        }
    }
}

fn countdown(app: &mut App) {
    let open = |_: &mut World| Go::play_on(RoundSpec::default(), Countdown);
    app.register_entry(MenuEntry::new("countdown", "Countdown", open));
}

#[test]
fn a_screen_shows_a_round_and_keeps_it_when_it_is_played_again() {
    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), countdown);
    app.choose("Countdown").assert_shows("Length 3");

    app.press(Up).press(' ').press(Left).tick(3);
    app.assert_shows("Move 3").assert_shows("[8 left]");
    app.assert_equals_full_redraw();
    assert_eq!(app.snake().head(), Position::new(15, 7));

    app.advance(10 * SECOND).assert_shows("Game over");
    app.choose("Play again");
    app.assert_shows("Move 0").assert_shows("[11 left]");
}

#[test]
fn a_style_has_the_colour_that_it_is_given() {
    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), countdown);

    app.choose("Countdown");
    assert_eq!(colour_of(&app, "[11 left]"), vt100::Color::Idx(208));
}

#[test]
fn a_screen_that_names_no_data_gets_the_whole_world() {
    struct Census;

    impl Screen for Census {
        fn draw(&self, world: &World, paint: &mut Painter) {
            let keys = world.resource::<Progress>().get("census.keys");
            paint.page(&format!("{keys} keys"), "");
        }

        fn key(&mut self, world: &mut World, _: Key) -> Go {
            world.resource_mut::<Progress>().set("census.keys", 1);
            Go::Stay
        }
    }

    fn plugin(app: &mut App) {
        app.register_entry(MenuEntry::new("census", "Census", |_| Go::open(Census)));
    }

    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), plugin);
    app.choose("Census").assert_shows("0 keys");
    app.press(Enter).assert_shows("1 keys");
}

#[test]
#[should_panic(expected = "the action \"jmup\"")]
fn the_test_app_names_a_misspelt_action() {
    fn plugin(app: &mut App) {
        let jump = |snake: Single<&Snake>| assert!(!snake.pressed("jmup"));
        let modifier = Modifier::new("jump", "Jump", "");
        app.register_modifier(modifier.on_tick(TickSystems::Input, jump));
    }

    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), plugin);
    app.start_round(with("jump")).press(Up).tick(1);
}

#[test]
#[should_panic(expected = "the look \"gem\"")]
fn the_test_app_names_a_look_that_is_not_registered() {
    fn plugin(app: &mut App) {
        let place_gem = |mut commands: Commands| {
            commands.spawn((Wall, LookId("gem"), Position::new(1, 1)));
        };
        app.register_modifier(Modifier::new("gems", "Gems", "").on_start(place_gem));
    }

    let home = tempdir().unwrap();
    TestApp::new(home.path(), plugin).start_round(with("gems"));
}
