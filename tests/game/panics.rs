//! A plugin that panics, in a real process on a pseudo-terminal.

use std::path::Path;
use std::{env, fs, process, thread};

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use ecsnake::prelude::*;
use ecsnake::screen::{Folders, Go, Painter, Screen, write_text};
use ecsnake::testing::TestApp;
use ecsnake_core::host::game_app;
use ecsnake_storage::Store;
use ecsnake_terminal::local::{self, Setup};
use ecsnake_ui::UiOptions;
use tempfile::{TempDir, tempdir};

use crate::pty::Session;
use crate::support::{SECOND, spec};

/// Only the child process has this variable, which says where it is to panic.
const PLACE: &str = "PANIC_IN";

fn is_place(place: &str) -> bool {
    env::var(PLACE).is_ok_and(|given| given == place)
}

fn faulty_plugin(app: &mut App) {
    let in_tick = |round: Res<Round>| {
        assert!(round.tick() < 4 || !is_place("tick"), "a plugin's mistake");
    };
    let in_frame = |round: Option<Res<Round>>| {
        if round.is_none_or(|round| round.tick() < 3) {
            return;
        }
        assert!(!is_place("frame"), "a plugin's mistake");
        if is_place("thread") {
            thread::spawn(|| panic!("a plugin's mistake")).join().ok();
        }
    };
    let modifier = Modifier::new("faulty", "Faulty", "").on_tick(TickSystems::Growth, in_tick);
    app.register_modifier(modifier)
        .add_systems(Update, in_frame);
}

struct FaultyEditor;

impl Screen for FaultyEditor {
    fn draw(&self, _: &World, paint: &mut Painter) {
        paint.page("Faulty editor", "");
    }

    fn key(&mut self, _: &mut World, _: Key) -> Go {
        panic!("a plugin's mistake")
    }

    fn closing(&mut self, world: &mut World) {
        let draft = world
            .resource::<Folders>()
            .plugin("faulty")
            .join("draft.txt");
        write_text(draft, "kept").unwrap();
    }
}

fn play_on_this_terminal(home: &Path) -> ! {
    let mut app = game_app(faulty_plugin);
    let abilities = local::environment().abilities();
    ecsnake_ui::add_interface(
        &mut app,
        Store::within(home),
        UiOptions::default(),
        abilities,
    );
    app.finish();
    app.cleanup();

    if is_place("screen") {
        ecsnake_ui::open_menu(app.world_mut(), Go::open(FaultyEditor));
    } else {
        // Nearly every move scores.
        let round = spec(|spec| {
            spec.food = 590;
            spec.modifiers.insert("faulty".into());
        });
        ecsnake_ui::open_round(app.world_mut(), round, Some(1)).unwrap();
    }

    let setup = Setup {
        title: "test",
        ascii: true,
    };
    let status = local::run(&mut ecsnake_terminal::Session::new(app), setup);
    process::exit(status.unwrap().into())
}

/// Runs this test binary again, where it plays until it panics. Returns what it left on the disk.
fn after_a_panic_in(place: &str, first_words: &str) -> TempDir {
    let home = tempdir().unwrap();
    let arguments = ["a_panic_anywhere", "--nocapture"];
    let program = env::current_exe().unwrap();
    let mut child =
        Session::start_with(program, arguments, home.path(), (80, 24), &[(PLACE, place)]);
    child.expect(first_words).send("d");

    assert_eq!(child.finish(), Some(101), "{place}");
    assert!(child.is_restored(), "{place}");
    child.expect("a plugin's mistake");
    home
}

#[test]
fn a_panic_anywhere_restores_the_terminal_and_keeps_the_round_or_the_draft() {
    if env::var_os(PLACE).is_some() {
        play_on_this_terminal(env::var_os("ECSNAKE_HOME").unwrap().as_ref());
    }

    let home = after_a_panic_in("screen", "Faulty editor");
    let draft = fs::read_to_string(home.path().join("plugins/faulty/draft.txt"));
    assert_eq!(draft.unwrap(), "kept");

    for place in ["frame", "thread", "tick"] {
        let home = after_a_panic_in(place, "Press a direction key");
        let mut app = TestApp::new(home.path(), faulty_plugin);
        app.choose("Continue")
            .advance(SECOND)
            .assert_shows("to go on");
        assert_eq!(app.round().tick(), 3, "{place}");
    }
}
