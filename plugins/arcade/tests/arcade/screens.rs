//! Matches, streaks and ghosts, which need the whole app.

use std::{path::Path, time::Duration};

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_arcade::ArcadePlugin;
use ecsnake_core::prelude::*;
use ecsnake_ui::{TestApp, screen_api::*};
use tempfile::tempdir;

const LONG_ENOUGH: Duration = Duration::from_secs(8);

/// The command `day DATE` plays a daily round whose one obstacle is a meal straight ahead.
fn app(folder: &Path) -> TestApp {
    let feed = |snake: Single<&Snake>, mut commands: Commands| {
        commands.spawn((Food, snake.head().offset(Direction::Right)));
    };
    let day = Subcommand::opening("day", "", |_, arguments| {
        let mut spec = RoundSpec::default();
        spec.mode = "daily".to_owned();
        spec.set_option("date", arguments[0].display());
        Ok(Go::Play(spec))
    });
    let extras = move |app: &mut App| {
        app.register_modifier(Modifier::new("obstacles", "Obstacles", "").on_start(feed));
        app.register_subcommand(day.clone().argument("DATE", ""));
    };
    TestApp::new(folder, (ArcadePlugin, extras))
}

fn play_day(folder: &Path, date: &str, key: Key) -> TestApp {
    let mut app = app(folder);
    app.command("day", &[date]).unwrap();
    app.press(key).advance(LONG_ENOUGH);
    app
}

fn epilogue(app: &TestApp) -> String {
    app.world().resource::<ExitMessage>().lines().collect()
}

#[test]
fn a_streak_counts_days_in_a_row_and_is_printed_with_the_days_best() {
    let home = tempdir().unwrap();
    let result = |date, key| epilogue(&play_day(home.path(), date, key));
    assert_eq!(
        result("2024-02-28", Key::Up),
        "ecsnake daily 2024-02-28: 0 points, length 3, streak 1"
    );
    for key in [Key::Right, Key::Up] {
        assert_eq!(
            result("2024-02-29", key),
            "ecsnake daily 2024-02-29: 10 points, length 4, streak 2"
        );
    }
    for practice in ["2024-01-01", "9999-01-01"] {
        assert_eq!(result(practice, Key::Up), "");
    }
    assert!(result("2024-03-01", Key::Up).ends_with("streak 3"));
    assert!(result("2024-03-03", Key::Up).ends_with("streak 1"));
}

#[test]
fn the_best_run_comes_back_as_a_ghost_and_changes_nothing() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    assert!(
        !play_day(home.path(), "2024-02-28", Key::Right)
            .text()
            .contains("Vs ghost")
    );

    let mut raced = app(home.path());
    raced.command("day", &["2024-02-28"]).unwrap();
    raced.press(Key::Up).advance(Duration::from_secs(1));
    raced
        .assert_shows("Vs ghost -10")
        .assert_shows("░░░░░░░░")
        .advance(LONG_ENOUGH);

    let alone = play_day(elsewhere.path(), "2024-02-28", Key::Up);
    assert_eq!(
        Recording::capture(raced.world()).unwrap(),
        Recording::capture(alone.world()).unwrap()
    );
    play_day(home.path(), "2024-02-28", Key::Up).assert_shows("Vs ghost -10");
    assert!(
        !play_day(home.path(), "2024-02-29", Key::Up)
            .text()
            .contains("Vs ghost")
    );
}

#[test]
fn a_match_ends_at_three_wins_and_a_rematch_starts_level() {
    let home = tempdir().unwrap();
    let mut app = app(home.path());
    app.choose("Versus").press(Key::Enter);
    for tally in ["Wins 0-0", "Wins 0-1", "Wins 0-2"] {
        app.assert_shows(tally).press('w').advance(LONG_ENOUGH);
        if !tally.ends_with('2') {
            app.choose("Next round");
        }
    }
    app.assert_shows("Player 2 takes the match")
        .choose("Rematch")
        .assert_shows("Wins 0-0");
}
