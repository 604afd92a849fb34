//! Random use of the whole app. `SOAK_EVENTS` and `SOAK_SEED` make it longer, or another.

use std::{collections::BTreeSet, time::Duration};

use ecsnake::prelude::*;
use ecsnake_terminal::KeyCode;
use ecsnake_terminal::TerminalEvent;

use crate::rig::{Rig, ui};

/// After this many events the app starts afresh, in another look, on the files that it left.
const SITTING: u64 = 1500;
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

fn random_key(dice: &mut Stream) -> KeyCode {
    use KeyCode::*;
    let typed = |dice: &mut Stream, keys: &str| {
        Char(*dice.pick(&keys.chars().collect::<Vec<_>>()).unwrap())
    };
    match dice.below(400) {
        0 => Char('q'),
        1..200 => *dice.pick(&[Up, Down, Down, Left, Right, Right]).unwrap(),
        200..260 => Enter,
        260..280 => Esc,
        280..300 => *dice
            .pick(&[Tab, Tab, Backspace, Home, End, PageUp, F(1)])
            .unwrap(),
        _ => typed(dice, "wasdHJKL    pnnr++-123цф蛇é\u{301}@*"),
    }
}

/// Returns how many events it sent.
fn use_at_random(rig: &mut Rig, dice: &mut Stream) -> u64 {
    match dice.below(100) {
        0 => _ = rig.resize(1 + dice.below(110) as u16, 1 + dice.below(36) as u16),
        1..4 => _ = rig.resize(80, 24),
        4 => _ = rig.post(TerminalEvent::FocusLost),
        5 => {
            _ = rig.post(TerminalEvent::Paste(
                "w\x1b[A 蛇👩‍👩‍👧\u{202e}\r\n".repeat(dice.below(9)),
            ))
        }
        6 => _ = rig.frame(Duration::from_secs(dice.below(100_000) as u64)),
        _ => {}
    }
    let keys = dice.below(8) as u64;
    for _ in 0..keys {
        rig.post(TerminalEvent::Key(random_key(dice).into()));
    }
    rig.frame(Duration::from_millis(dice.below(400) as u64));
    keys + 1
}

#[test]
fn nothing_panics_and_the_screen_always_equals_a_full_redraw() {
    let (total, seed) = (setting("SOAK_EVENTS", 30_000), setting("SOAK_SEED", 1));
    let (mut dice, mut events) = (Stream::new(seed, "soak"), 0);
    let (mut screens, mut modes) = (BTreeSet::new(), BTreeSet::new());
    let mut home = tempfile::tempdir().unwrap();
    while events < total {
        if dice.below(10) == 0 {
            home = tempfile::tempdir().unwrap();
        }
        let mut rig = Rig::with(home.path(), ui(dice.below(4) == 0, dice.below(4) > 0));
        let spec = crate::combinations::random_spec(&mut dice, rig.world().resource(), true);
        if dice.below(2) == 0 || ecsnake_ui::open_round(rig.app.world_mut(), spec, None).is_err() {
            ecsnake_ui::open_menu(rig.app.world_mut(), ecsnake::screen::Go::Stay);
            // Chance alone seldom gets as deep as the settings' own screens.
            let shortcut = dice.pick(&["", "", "ww ww ", "ww  "]).unwrap();
            rig.frame(Duration::ZERO).typed(shortcut);
            screens.extend(
                SCREENS
                    .into_iter()
                    .filter(|&mark| rig.text().contains(mark)),
            );
        }
        let end = total.min(events + SITTING);
        while events < end && rig.app.should_exit().is_none() {
            events += use_at_random(&mut rig, &mut dice);
            rig.assert_equals_full_redraw();
            if screens.len() < SCREENS.len() {
                let text = rig.text();
                screens.extend(SCREENS.into_iter().filter(|&mark| text.contains(mark)));
            }
            modes.extend(
                rig.world()
                    .get_resource::<Round>()
                    .map(|round| round.spec().mode.clone()),
            );
        }
        rig.post(TerminalEvent::Closing).frame(Duration::ZERO);
        let told = &rig.world().resource::<ecsnake_ui::Told>().0;
        assert_eq!(told, &[""; 0], "the game had trouble with its own files");
    }
    assert_eq!(screens, SCREENS.into(), "some screens were never reached");
    assert_eq!(modes.len(), 6, "some modes were never reached: {modes:?}");
}
