//! The ghost of the player's best run.

use std::time::Duration;

use ecsnake_core::prelude::*;
use ecsnake_ui::TestApp;
use tempfile::tempdir;

use crate::support::*;

/// Plays a daily round whose food falls well away from the snake.
fn play_old_day(app: &mut TestApp, key: Key) -> &mut TestApp {
    start_daily(app, |spec| spec.set_option("date", "2024-02-28"));
    app.press(key).advance(LONG_ENOUGH)
}

#[test]
fn the_best_run_comes_back_as_a_ghost_and_changes_nothing() {
    let home = tempdir().unwrap();
    let first = play_old_day(&mut app(home.path()), TEN_POINTS).text();
    assert!(!first.contains("Vs ghost"));

    let mut raced = app(home.path());
    start_daily(&mut raced, |spec| spec.set_option("date", "2024-02-28"));
    raced.press(NOTHING).advance(Duration::from_secs(1));
    raced.assert_shows("Vs ghost -10").assert_shows("░░░░░░:)");
    raced.advance(LONG_ENOUGH);

    let elsewhere = tempdir().unwrap();
    let mut alone = app(elsewhere.path());
    play_old_day(&mut alone, NOTHING);
    assert_eq!(
        Recording::capture(raced.world()).unwrap(),
        Recording::capture(alone.world()).unwrap()
    );

    start_daily(&mut raced, |spec| spec.set_option("date", "2024-02-29"));
    assert!(!raced.press(NOTHING).text().contains("Vs ghost"));
}

#[test]
fn the_ghost_is_the_best_run_of_two_games_that_are_open_at_once() {
    let home = tempdir().unwrap();
    let mut first = app(home.path());
    let mut second = app(home.path());

    play_old_day(&mut first, TEN_POINTS);
    play_old_day(&mut second, FIFTY_POINTS);
    start_daily(&mut first, |spec| spec.set_option("date", "2024-02-28"));
    first.world_mut().spawn((Food, Position::new(17, 10)));
    first.press(TEN_POINTS).advance(LONG_ENOUGH);
    first.assert_shows("Score 20");

    play_old_day(&mut first, NOTHING).assert_shows("Vs ghost -50");
    play_old_day(&mut app(home.path()), NOTHING).assert_shows("Vs ghost -50");
}
