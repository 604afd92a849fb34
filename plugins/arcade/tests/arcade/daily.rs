//! The daily round's twists, medals, history and result.

use std::{fs, time::Duration};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::{TestApp, screen_api::*};
use jiff::civil::Date;
use tempfile::{TempDir, tempdir};

use crate::support::*;

/// Plays the waiting round into the top wall, past one meal of this worth.
fn finish_with(app: &mut TestApp, points: u32) -> &mut TestApp {
    let world = app.world_mut();
    let head = world.query::<&Snake>().single(world).unwrap().head();
    let food: Vec<Entity> = world
        .query_filtered::<Entity, With<Food>>()
        .iter(world)
        .collect();
    for entity in food {
        world.entity_mut(entity).insert(Edible::new(0, 0));
    }
    world.spawn((Edible::new(points, 0), head.offset(Direction::Up)));
    world.spawn((Wall, Position::new(head.x, head.y - 3)));

    // Wide enough for the box to stand beside the crash with no line wrapped.
    app.resize(110, 24).press(Key::Up).advance(LONG_ENOUGH)
}

fn play_today(app: &mut TestApp, points: u32) -> &mut TestApp {
    start_daily(app, |_| {});
    finish_with(app, points)
}

fn set_date(app: &mut TestApp, date: &str) {
    app.world().resource::<WallClock>().set(noon(date));
}

/// A folder in which an earlier release made yesterday the third day in a row.
fn played_yesterday() -> TempDir {
    let home = tempdir().unwrap();
    let today: Date = TODAY.parse().unwrap();
    let yesterday = today.duration_since(Date::MIN).as_hours() / 24;
    let file = serde_json::json!({
        "format": "ecsnake-progress",
        "version": 1,
        "progress": { "daily.day": yesterday, "daily.streak": 3, "daily.score": 400 },
    });
    fs::write(home.path().join("progress.json"), file.to_string()).unwrap();
    home
}

fn exit_message(app: &TestApp) -> Vec<&str> {
    app.world().resource::<ExitMessage>().lines().collect()
}

#[test]
fn the_daily_screen_names_the_twist_and_its_medals_and_starts_the_round() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    game.assert_shows("Daily Shield").choose("Daily");

    game.assert_shows("Today's twist: Shield")
        .assert_shows("● Bronze 70 ◆ Silver 270 ★ Gold 450");
    game.press(Key::Enter)
        .assert_shows("Bronze at 70")
        .assert_lacks("Tab");

    let spec = game.world().resource::<Round>().spec();
    assert!(spec.modifiers.iter().eq(["obstacles", "shield"]));
}

#[test]
fn the_result_is_shown_after_the_round_on_the_menus_and_on_leaving() {
    let home = played_yesterday();
    let mut game = app(home.path());
    game.assert_shows("3 days in a row");
    let result = [
        "ecsnake daily 2027-01-01",
        "◆ Silver medal, best 270",
        "Week: · · · ○ ○ ○ ◆",
        "Twist: Shield. 4 days in a row",
    ];

    play_today(&mut game, 270).assert_shows("Gold at 450");
    play_today(&mut game, 80)
        .assert_shows("Gold at 450")
        .assert_lacks("Bronze");
    for line in result {
        game.assert_shows(line);
    }
    assert_eq!(exit_message(&game), result);

    let mut game = app(home.path());
    game.assert_shows("Silver, best 270").choose("Daily");
    for line in result {
        game.assert_shows(line);
    }
}

#[test]
fn the_calendar_shows_each_days_best_and_medal_under_its_weekday() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    for (date, points) in [("2026-12-27", 500), ("2026-12-29", 600), ("2026-12-30", 70)] {
        set_date(&mut game, date);
        play_today(&mut game, points);
    }

    app(home.path())
        .choose("Daily")
        .assert_shows("Mon Tue Wed Thu Fri Sat Sun")
        .assert_shows("12-21 · · · · · · 500")
        .assert_shows("12-28 · ★ 600 ● 70 · today");
}

#[test]
fn any_speed_keeps_the_streak_but_only_normal_and_hard_win_medals() {
    let home = played_yesterday();
    fs::write(home.path().join("settings.toml"), "difficulty = 'easy'").unwrap();
    let mut game = app(home.path());
    game.choose("Daily").assert_shows("normal");

    game.press(Key::Left).assert_shows("wins no medal");
    game.press(Key::Enter).assert_lacks("Bronze at");
    finish_with(&mut game, 900)
        .assert_shows("Best 900, by easier rules")
        .assert_shows("4 days in a row");

    start_daily(&mut game, |spec| spec.tick_ms = Some(100));
    finish_with(&mut game, 500).assert_shows("Counts for the streak only");

    start_daily(&mut game, |spec| spec.difficulty = Difficulty::Hard);
    finish_with(&mut game, 70).assert_shows("Bronze medal, best 70");
}

#[test]
fn a_round_that_runs_past_midnight_counts_for_the_day_it_began_on() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    start_daily(&mut game, |_| {});
    set_date(&mut game, "2027-01-02");
    finish_with(&mut game, 70).assert_shows("ecsnake daily 2027-01-01");

    play_today(&mut game, 10)
        .assert_shows("No medal yet, best 10")
        .assert_shows("2 days in a row");
}

#[test]
fn the_menus_say_when_the_day_ends_and_wake_then() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    let hours_asleep = |game: &TestApp| game.next_frame().unwrap().as_secs().div_ceil(3600);

    game.advance(LONG_ENOUGH).assert_shows("Daily Shield");
    assert_eq!(hours_asleep(&game), 12);
    set_date(&mut game, "2027-01-02");
    game.frame(Duration::ZERO).assert_shows("Daily Closing");

    game.choose("Daily").assert_shows("comes at 00:00 UTC");
    assert_eq!(hours_asleep(&game), 12);
    set_date(&mut game, "2027-01-03");
    game.frame(Duration::ZERO).assert_shows("Daily 2027-01-03");
}

fn date_of_round(app: &TestApp) -> &str {
    let spec = app.world().resource::<Round>().spec();
    spec.option("date").unwrap()
}

#[test]
fn playing_again_after_midnight_starts_the_new_days_round() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    finish_with(game.choose("Daily").press(Key::Enter), 10);
    set_date(&mut game, "2027-01-02");

    game.press('r').assert_shows("Bronze at 60");
    assert_eq!(date_of_round(&game), "2027-01-02");
    let spec = game.world().resource::<Round>().spec();
    assert!(spec.modifiers.iter().eq(["closing", "obstacles"]));
}

#[test]
fn yesterdays_save_has_no_medal_to_win_and_leads_on_to_todays_round() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    start_daily(&mut game, |_| {});
    game.press(TEN_POINTS).tick(2).close();

    let mut game = app_builder(home.path(), ())
        .clock(noon("2027-01-02"))
        .start();
    game.choose("Continue").assert_lacks("Bronze at");
    game.press(Key::Esc).choose("Restart");
    assert_eq!(date_of_round(&game), "2027-01-02");
}

#[test]
fn a_day_that_was_asked_for_is_played_again() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    start_daily(&mut game, |spec| spec.set_option("date", "2026-12-31"));

    finish_with(&mut game, 10).press('r');
    assert_eq!(date_of_round(&game), "2026-12-31");
}

#[test]
fn the_days_best_is_the_best_of_two_games_that_are_open_at_once() {
    let home = played_yesterday();
    let mut first = app(home.path());
    let mut second = app(home.path());

    play_today(&mut first, 450);
    play_today(&mut second, 10);

    assert_eq!(
        exit_message(&second)[1..3],
        ["★ Gold medal, best 450", "Week: · · · ○ ○ ○ ★"]
    );
    app(home.path()).assert_shows("Gold, best 450");
}

#[test]
fn another_date_or_other_rules_are_practice() {
    let changes: [fn(&mut RoundSpec); 5] = [
        |spec| spec.set_option("date", "2026-12-31"),
        |spec| spec.set_option("date", "2027-01-02"),
        |spec| spec.food = 3,
        |spec| spec.wrap = true,
        |spec| spec.modifiers.extend(["bonus".to_owned()]),
    ];
    let home = tempdir().unwrap();

    for change in changes {
        let mut game = app(home.path());
        start_daily(&mut game, change);
        finish_with(&mut game, 500).assert_shows("Practice");

        assert_eq!(exit_message(&game), [""; 0]);
        assert_eq!(*progress(&game), Progress::default());
    }
}

#[test]
fn scores_and_saves_are_dated_by_the_apps_own_clock() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    set_date(&mut game, "2031-07-04");
    let _other_app = app(tempdir().unwrap().path());

    game.choose("Classic");
    finish_with(&mut game, 10).choose("Scores");
    game.assert_shows("2031-07-04");

    for _ in 0..2 {
        start_daily(&mut game, |spec| spec.set_option("date", "2024-02-28"));
        game.press(TEN_POINTS).advance(Duration::from_millis(400));
    }
    game.close();
    app(home.path())
        .choose("Saved rounds")
        .assert_shows("2031-07-04");
}

#[test]
fn the_daily_screen_fits_small_windows_and_speaks_chinese() {
    let home = tempdir().unwrap();
    play_today(&mut app(home.path()), 450);

    let mut game = app_builder(home.path(), ()).language("zh-CN").start();
    game.choose("每日挑战")
        .assert_shows("今日玩法：护盾")
        .assert_shows("金牌，最佳 450 分");
    for (columns, rows) in [(40, 12), (24, 8)] {
        game.resize(columns, rows).assert_shows("开始");
    }
}

#[test]
fn the_daily_screen_shows_how_others_did_today() {
    let home = tempdir().unwrap();
    for (name, points) in [("Bo", 30), ("Mei", 50), ("Bo", 40)] {
        fs::write(
            home.path().join("settings.toml"),
            format!("name = '{name}'"),
        )
        .unwrap();
        play_today(&mut app(home.path()), points).close();
    }

    let mut app = app(home.path());
    app.choose("Daily")
        .assert_shows("Today's best: Mei 50 Bo 40")
        .assert_lacks("Bo 30");
    set_date(&mut app, "2040-01-01");
    app.press(Key::Esc)
        .choose("Daily")
        .assert_lacks("Today's best");
}
