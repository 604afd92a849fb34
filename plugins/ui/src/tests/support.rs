//! Ways to start a game and to play it.

use std::time::Duration;

use ecsnake_core::prelude::*;
use tempfile::TempDir;

use crate::TestApp;

pub const SECOND: Duration = Duration::from_secs(1);

pub fn menu(home: &TempDir) -> TestApp {
    TestApp::new(home.path(), ())
}

pub fn classic(home: &TempDir) -> TestApp {
    play(home, RoundSpec::default())
}

pub fn play(home: &TempDir, spec: RoundSpec) -> TestApp {
    TestApp::builder(home.path(), ()).round(spec).start()
}

/// Puts food on this many cells to the right of the head.
pub fn lay_food(app: &mut TestApp, meals: i32) {
    let head = app.snake().head();
    for ahead in 1..=meals {
        let cell = Position::new(head.x + ahead, head.y);
        app.world_mut().spawn((Food, cell));
    }
}

/// Runs right over this much food and into the wall, and lets the keys settle.
pub fn die_after_eating(app: &mut TestApp, meals: i32) {
    lay_food(app, meals);
    app.press(Key::Right).advance(10 * SECOND);
    assert_eq!(app.state(), GameState::Over);
}
