//! Matches, streaks and ghosts, which need the whole app.

use std::{fs, path::Path, time::Duration};

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_arcade::ArcadePlugin;
use ecsnake_core::prelude::*;
use ecsnake_ui::{TestApp, screen_api::*};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use tempfile::tempdir;

const LONG_ENOUGH: Duration = Duration::from_secs(8);
/// The ways out of the start in [`app`]'s daily round, by what they score.
const NOTHING: Key = Key::Up;
const TEN_POINTS: Key = Key::Right;
const FIFTY_POINTS: Key = Key::Down;

fn lay_meals(snake: Single<&Snake>, mut commands: Commands) {
    let head = snake.head();
    commands.spawn((Food, head.offset(Direction::Right)));
    commands.spawn((Food, Edible::new(50, 1), head.offset(Direction::Down)));
}

/// The game, in which a daily round has two meals for obstacles, and so no food of its own.
fn app(folder: &Path) -> TestApp {
    let obstacles = |app: &mut App| {
        app.register_modifier(Modifier::new("obstacles", "Obstacles", "").on_start(lay_meals));
    };
    TestApp::new(folder, (ArcadePlugin, obstacles))
}

fn start_daily(app: &mut TestApp, change: impl FnOnce(&mut RoundSpec)) {
    let mut spec = RoundSpec::default();
    spec.mode = "daily".to_owned();
    change(&mut spec);
    ecsnake_ui::open_round(app.world_mut(), spec, None).unwrap();
}

/// Plays a daily round whose food falls well away from the snake.
fn play_old_day(app: &mut TestApp, key: Key) -> &mut TestApp {
    start_daily(app, |spec| spec.set_option("date", "2024-02-28"));
    app.press(key).advance(LONG_ENOUGH)
}

/// Plays today's round, whose own food may fall anywhere, and returns the score.
fn play_today(app: &mut TestApp, key: Key) -> u32 {
    start_daily(app, |_| {});
    app.press(key).advance(LONG_ENOUGH);
    Recording::capture(app.world()).unwrap().scores[0]
}

fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

/// A folder in which yesterday was the third day in a row, with a best of 400.
fn played_yesterday() -> tempfile::TempDir {
    let home = tempdir().unwrap();
    let yesterday = today().duration_since(Date::MIN).as_hours() / 24;
    let file = serde_json::json!({
        "format": "ecsnake-progress",
        "version": 1,
        "progress": { "daily.day": yesterday, "daily.streak": 3, "daily.score": 400 },
    });
    fs::write(home.path().join("progress.json"), file.to_string()).unwrap();
    home
}

fn progress(app: &TestApp) -> &Progress {
    app.world().resource()
}

fn exit_message(app: &TestApp) -> String {
    app.world().resource::<ExitMessage>().lines().collect()
}

#[test]
fn the_days_best_is_the_best_of_two_games_that_are_open_at_once() {
    let home = played_yesterday();
    let mut first = app(home.path());
    let mut second = app(home.path());

    let best = play_today(&mut first, FIFTY_POINTS);
    assert!(play_today(&mut second, TEN_POINTS) < best);

    let message = exit_message(&second);
    assert!(message.starts_with(&format!("ecsnake daily {}: {best} points", today())));
    assert!(message.ends_with("streak 4"), "{message}");
    assert_eq!(
        progress(&app(home.path())).get("daily.score"),
        u64::from(best)
    );
}

#[test]
fn another_date_or_other_rules_are_practice() {
    let changes: [fn(&mut RoundSpec); 6] = [
        |spec| spec.set_option("date", today().yesterday().unwrap()),
        |spec| spec.set_option("date", today().tomorrow().unwrap()),
        |spec| spec.food = 300,
        |spec| spec.wrap = true,
        |spec| spec.tick_ms = Some(300),
        |spec| spec.modifiers.extend(["bonus".to_owned()]),
    ];
    let home = tempdir().unwrap();

    for change in changes {
        let mut game = app(home.path());
        start_daily(&mut game, change);
        // A wall of its own ends even a round that wraps.
        game.world_mut().spawn((Wall, Position::new(20, 10)));
        game.press(TEN_POINTS).advance(LONG_ENOUGH);

        game.assert_shows("Practice");
        assert_eq!(exit_message(&game), "");
        assert_eq!(*progress(&game), Progress::default());
    }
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

fn lose_round(app: &mut TestApp) -> &mut TestApp {
    app.press('w').advance(LONG_ENOUGH)
}

#[test]
fn a_match_ends_at_three_wins_and_a_rematch_starts_level() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    game.choose("Versus").press(Key::Enter);

    for tally in ["Wins 0-1", "Wins 0-2"] {
        lose_round(&mut game).choose("Next round");
        game.assert_shows(tally);
    }
    lose_round(&mut game).assert_shows("Player 2 takes the match");
    game.choose("Rematch").assert_shows("Wins 0-0");

    assert!(!app(home.path()).text().contains("Continue"));
}

#[test]
fn a_match_that_is_left_between_rounds_is_continued() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    game.choose("Versus").press(Key::Enter);
    lose_round(&mut game).press('q');
    game.assert_shows("Your round is saved");

    // This time it is left before the first move of the next round.
    let mut game = app(home.path());
    game.choose("Continue").assert_shows("Wins 0-1");
    lose_round(&mut game).choose("Next round").close();

    let mut game = app(home.path());
    assert!(!game.text().contains("Saved rounds"));
    game.choose("Continue").assert_shows("Wins 0-2");
    lose_round(&mut game).assert_shows("Player 2 takes the match");
    assert!(!app(home.path()).text().contains("Continue"));
}
