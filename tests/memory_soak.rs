//! No screen and no world grows with use.
//!
//! This counts every allocation of its process, so it is a binary of its own, with one test.

use std::alloc::System;
use std::time::Duration;

use ecsnake::BundledPlugins;
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};
use tempfile::tempdir;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Each use is measured over this many repeats, after as many again in which lists find their size.
const REPEATS: usize = 40;
/// Less than the smallest round would leave behind in those repeats.
const MOST_GROWTH: usize = 16 * 1024;

const LONG_ENOUGH_TO_CRASH: Duration = Duration::from_secs(5);

/// The rows of the main menu that lead to a screen, or to a round.
const ROWS: [&str; 10] = [
    "Classic",
    "Campaign",
    "Blitz",
    "Daily",
    "Versus",
    "Custom game",
    "Watch a bot",
    "Level editor",
    "Scores",
    "Settings",
];

fn bytes_in_use() -> usize {
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated - stats.bytes_deallocated
}

#[track_caller]
fn assert_flat(what: &str, mut use_once: impl FnMut()) {
    let mut repeat = || {
        for _ in 0..REPEATS {
            use_once();
        }
        bytes_in_use()
    };

    // A list that doubles may do so in one stretch. What leaks grows in both.
    let in_use = [repeat(), repeat(), repeat()];
    let first = in_use[1].saturating_sub(in_use[0]);
    let second = in_use[2].saturating_sub(in_use[1]);
    assert!(first.min(second) < MOST_GROWTH, "{what}: {in_use:?}");
}

/// Goes from the main menu by way of `reach`, and then does `act` again and again.
#[track_caller]
fn assert_app_is_flat(what: &str, reach: impl Fn(&mut TestApp), act: impl Fn(&mut TestApp)) {
    let home = tempdir().unwrap();
    let builder = TestApp::builder(home.path(), BundledPlugins::default());
    let mut app = builder.default_bots("greedy", "greedy").start();
    reach(&mut app);

    assert_flat(what, || {
        act(&mut app);
        // The test's own copy of the output starts afresh.
        app.resize(80, 24);
    });
    assert!(!app.has_exited(), "{what}");
}

fn go_home(app: &mut TestApp) {
    use ecsnake::screen::{Go, ScreenCommands};

    app.world_mut().commands().go(Go::Home);
    app.world_mut().flush();
    app.frame(Duration::ZERO);
}

fn opening_each_screen() {
    for row in ROWS {
        let open_and_leave = |app: &mut TestApp| {
            app.choose(row).press(Key::F1);
            go_home(app);
        };
        assert_app_is_flat(row, |_| {}, open_and_leave);
    }
}

fn holding_keys_on_each_form() {
    for row in ["Campaign", "Daily", "Versus", "Custom game", "Settings"] {
        let open = |app: &mut TestApp| {
            app.choose(row);
        };
        let change_a_row_and_change_it_back = |app: &mut TestApp| {
            app.press(Key::Down).press(Key::Right).press(Key::Left);
        };
        assert_app_is_flat(row, open, change_a_row_and_change_it_back);
    }
}

fn playing_and_watching_again_and_again() {
    let crash = |app: &mut TestApp| {
        app.press(Key::Up).advance(LONG_ENOUGH_TO_CRASH);
    };
    let start = |app: &mut TestApp| {
        app.choose("Classic");
    };
    assert_app_is_flat("play again", start, |app| {
        crash(app);
        app.press('r');
    });

    let watch = |app: &mut TestApp| {
        start(app);
        crash(app);
        app.choose("Watch replay");
    };
    assert_app_is_flat("seeking", watch, |app| {
        app.press(Key::End).press(Key::Up).press(Key::Home);
    });
}

fn setting_up_rounds_that_are_never_played() {
    let mut game = Game::new(BundledPlugins::default()).unwrap();
    assert_flat("Game::start", || game.start(RoundSpec::default()).unwrap());
}

#[test]
fn nothing_grows_with_use() {
    setting_up_rounds_that_are_never_played();
    holding_keys_on_each_form();
    opening_each_screen();
    playing_and_watching_again_and_again();
}
