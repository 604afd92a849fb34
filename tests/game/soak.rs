//! Random use of the whole app. `SOAK_EVENTS` and `SOAK_SEED` make it longer, or another.

use std::{collections::BTreeSet, path::Path, time::Duration};

use ecsnake::prelude::*;
use ecsnake::testing::TestApp;

use crate::combinations::random_spec;
use crate::support::{self, assert_equals_full_redraw, emulate};

/// After this many events the app starts afresh, in another look, on the files that it left.
const EVENTS_A_RUN: u64 = 1500;
const SCREENS: [&str; 11] = [
    "Watch a bot",
    "Enter starts",
    "watches the replay",
    "Enter edits",
    "sets a new key",
    "Your name",
    "Paused",
    "Game over",
    "Replay",
    "too small",
    "Thanks for playing",
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// The bytes of a key.
fn random_key(dice: &mut Stream) -> &'static str {
    let keys = match dice.below(400) {
        0 => "q",
        // The arrows, with down and right twice.
        1..200 => "\x1b[A,\x1b[B,\x1b[B,\x1b[D,\x1b[C,\x1b[C",
        200..260 => "\r",
        // Esc, in the form that needs no wait.
        260..280 => "\x1b[27u",
        // Tab, Backspace, Home, End, Page Up and F1.
        280..300 => "\t,\t,\x7f,\x1b[H,\x1b[F,\x1b[5~,\x1bOP",
        _ => "w,a,s,d,H,J,K,L, , , , ,p,n,n,r,+,+,-,1,2,3,ц,ф,蛇,é,\u{301},@,*",
    };
    let keys: Vec<_> = keys.split(',').collect();
    keys[dice.below(keys.len())]
}

/// Returns how many events it sent.
fn use_at_random(app: &mut TestApp, terminal: &mut vt100::Parser, dice: &mut Stream) -> u64 {
    const FOCUS_LOST: &str = "\x1b[O";
    let new_size = match dice.below(100) {
        0 => Some((1 + dice.below(110) as u16, 1 + dice.below(36) as u16)),
        1..4 => Some((80, 24)),
        _ => None,
    };
    if let Some((columns, rows)) = new_size {
        app.resize(columns, rows);
        *terminal = emulate(app, app.output());
    }

    let written_before = app.output().len();
    match dice.below(100) {
        0 => app.send(FOCUS_LOST),
        1 => app.paste(&"w\x1b[A 蛇👩‍👩‍👧\u{202e}\r\n".repeat(dice.below(9))),
        2 => app.frame(Duration::from_secs(dice.below(100_000) as u64)),
        _ => app,
    };
    let count = dice.below(8) as u64;
    let keys: String = (0..count).map(|_| random_key(dice)).collect();
    app.send(keys);
    app.frame(Duration::from_millis(dice.below(400) as u64));

    terminal.process(&app.output().as_bytes()[written_before..]);
    count + 1
}

fn a_recording(app: &TestApp) -> Recording {
    let mut round = support::sized("6x6");
    round.players = vec![Player::Bot("greedy".into())];
    let mut game = Game::beside(app.world());
    game.start(round).unwrap();
    while game.step() {}
    game.recording().unwrap()
}

fn start_at_random(run: u64, home: &Path, dice: &mut Stream) -> TestApp {
    let mut builder = support::builder(home);
    if dice.below(4) == 0 {
        builder = builder.ascii();
    }
    if dice.below(4) == 0 {
        builder = builder.no_colour();
    }
    let mut app = builder.start();

    // Chance alone seldom gets as deep as a replay, or the settings' own screens.
    match run % 6 {
        0 => {
            let recording = a_recording(&app);
            ecsnake_ui::open_replay(app.world_mut(), recording, String::new(), None);
        }
        1 | 2 => {
            app.type_text(dice.pick(&["", "ww ww ", "ww  ", "wwwwww "]).unwrap());
        }
        _ => {
            // If the rules do not go together, the run starts at the menu.
            let spec = random_spec(dice, app.world().resource(), true);
            ecsnake_ui::open_round(app.world_mut(), spec, None).ok();
        }
    }
    app.frame(Duration::ZERO);
    app
}

/// The screens and the modes that have been reached.
#[derive(Default)]
struct Coverage {
    screens: BTreeSet<&'static str>,
    modes: BTreeSet<String>,
}

impl Coverage {
    fn note(&mut self, app: &TestApp) {
        let text = app.text();
        let shown = SCREENS.into_iter().filter(|mark| text.contains(mark));
        self.screens.extend(shown);
        if let Some(round) = app.world().get_resource::<Round>() {
            self.modes.insert(round.spec().mode.clone());
        }
    }
}

#[test]
fn nothing_panics_and_the_screen_always_equals_a_full_redraw() {
    let total = setting("SOAK_EVENTS", 30_000);
    let mut dice = Stream::new(setting("SOAK_SEED", 1), "soak");
    let mut coverage = Coverage::default();
    let mut home = tempfile::tempdir().unwrap();
    let mut events = 0;
    let mut runs = 0;

    while events < total {
        if dice.below(10) == 0 {
            home = tempfile::tempdir().unwrap();
        }
        let mut app = start_at_random(runs, home.path(), &mut dice);
        let mut terminal = emulate(&app, app.output());
        runs += 1;
        coverage.note(&app);

        let end = total.min(events + EVENTS_A_RUN);
        while events < end && !app.has_exited() {
            events += use_at_random(&mut app, &mut terminal, &mut dice);
            assert_equals_full_redraw(terminal.screen(), &mut app);
            coverage.note(&app);
        }

        let told = &app.close().world().resource::<ecsnake_ui::ShownNotices>().0;
        assert_eq!(told, &[""; 0], "the game had trouble with its own files");
    }

    let Coverage { screens, modes } = coverage;
    assert_eq!(screens, SCREENS.into(), "some screens were never reached");
    assert_eq!(modes.len(), 7, "some modes were never reached: {modes:?}");
}
