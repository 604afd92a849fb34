//! From a terminal's bytes to the key that a screen gets.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;
use ecsnake::screen::{Color, Go, Painter, RegisterScreens, Screen, Style, Subcommand};
use ecsnake::testing::TestApp;
use tempfile::{TempDir, tempdir};

use crate::support::{self, SECOND};

/// A plugin's screen, which lists the keys that it gets.
#[derive(Default)]
struct Echo {
    keys: String,
    takes_text: bool,
}

impl Screen for Echo {
    fn draw(&self, _: &World, paint: &mut Painter) {
        let text = format!("got [{}]", self.keys);
        paint.print(0, 0, &text, Style::fg(Color::Palette(2)));
    }

    fn key(&mut self, _: &mut World, key: Key) -> Go {
        self.keys += &key.to_string();
        Go::Stay
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        self.takes_text
    }
}

fn echo(home: &TempDir, takes_text: bool) -> TestApp {
    let plugin = move |app: &mut App| {
        app.register_subcommand(Subcommand::opening("echo", "", move |_, _| {
            let keys = String::new();
            Ok(Go::open(Echo { keys, takes_text }))
        }));
    };
    let mut app = TestApp::new(home.path(), plugin);
    app.command("echo", &[]).unwrap();
    app
}

#[test]
fn a_plugins_screen_reads_keys_as_a_round_does_unless_it_takes_text() {
    let home = tempdir().unwrap();
    echo(&home, false).send("цｗWㅈ").assert_shows("got [wwww]");
    echo(&home, true)
        .send("цｗWㅈ")
        .assert_shows("got [цｗWㅈ]");
}

#[test]
fn a_letter_that_the_player_bound_keeps_its_meaning() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "[keys]\ndown = 'ς'").unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    assert_eq!(app.press('ς').tick(1).snake().heading(), Direction::Down);
}

#[test]
fn an_apostrophe_steers_only_on_a_hebrew_keyboard() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    assert_eq!(app.send("d'").tick(2).snake().heading(), Direction::Right);
    assert_eq!(app.send("ג'").tick(2).snake().heading(), Direction::Up);
}

#[test]
fn command_and_q_is_ignored_and_ctrl_c_quits_however_it_is_sent() {
    let home = tempdir().unwrap();
    assert!(
        !support::menu(home.path())
            .send("\x1b[113;9u")
            .advance(SECOND)
            .has_exited()
    );
    let ctrl_alt_q = "\x1b[113;7u";
    let mut app = support::menu(home.path());
    assert_eq!(
        app.send(ctrl_alt_q).advance(SECOND).has_exited(),
        cfg!(windows)
    );

    for quit in ["\x1b[113u", "\x03", "\x1b[99;5u", "\x1b[27;5;99~"] {
        let mut app = support::menu(home.path());
        assert!(app.send(quit).advance(SECOND).has_exited(), "{quit:?}");
    }
}

#[test]
fn no_part_of_a_stalled_sequence_reaches_a_screen() {
    let home = tempdir().unwrap();
    for (head, gap, tail) in [
        ("\x1b", 80, "[<0;50;15M"),
        ("\x1b[<0;5", 300, "0;15M"),
        ("\x1b[200~some", 300, " words\x1b[201~"),
        ("\x1b]11;rgb:", 0, "ffff/ffff/ffff\x1b\\"),
    ] {
        let mut app = echo(&home, false);
        app.send(head).advance(Duration::from_millis(gap));
        app.send(tail).advance(SECOND);
        app.send("x").assert_shows("got [x]");
    }
}

#[test]
fn a_lone_esc_wakes_the_app_when_it_has_waited() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    app.send("\x1b").advance(Duration::from_millis(49));
    app.assert_lacks("Main menu");
    app.advance(Duration::from_millis(1))
        .assert_shows("Main menu");
}
