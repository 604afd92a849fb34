//! The stage map, the screen after a win, and the ending.

use std::path::Path;
use std::time::Duration;

use ecsnake_core::prelude::*;
use ecsnake_ui::TestApp;
use tempfile::tempdir;

use crate::playing::{STAGES, plugins, progress_of, toward_food};

fn map_with(home: &Path, entries: &[(&str, u64)]) -> TestApp {
    let mut app = TestApp::new(home, plugins);
    app.world_mut().insert_resource(progress_of(entries));
    app.choose("Campaign");
    app
}

fn request(stage: &str) -> RoundSpec {
    let mut spec = RoundSpec::default();
    spec.mode = "campaign".to_owned();
    spec.set_option("stage", stage);
    spec
}

fn stage_in_play(app: &TestApp) -> &str {
    app.world()
        .resource::<Round>()
        .spec()
        .option("stage")
        .unwrap()
}

/// Plays the round to its end, and waits for what follows.
fn play_out(app: &mut TestApp) -> &mut TestApp {
    loop {
        let round = app.world().resource::<Round>();
        if round.outcome().is_some() {
            return app.advance(Duration::from_secs(2));
        }
        let head = app.world().get::<Snake>(round.snakes()[0]).unwrap().head();
        let key = match toward_food(app.world().resource(), head) {
            Some(Direction::Up) | None => Key::Up,
            Some(Direction::Down) => Key::Down,
            Some(Direction::Left) => Key::Left,
            Some(Direction::Right) => Key::Right,
        };
        app.press(key).tick(1);
    }
}

/// In the smallest windows it need only not panic.
#[track_caller]
fn assert_menu_shows_in_any_window(app: &mut TestApp, row: &str) {
    for (columns, rows) in [(1, 1), (10, 3), (24, 8), (39, 9)] {
        app.resize(columns, rows);
    }
    for (columns, rows) in [(40, 12), (200, 60), (80, 24)] {
        app.resize(columns, rows).assert_shows(&format!("▸ {row}"));
    }
}

#[test]
fn released_progress_shows_what_it_did() {
    let home = tempdir().unwrap();
    let released = [
        ("campaign.cleared", 3),
        ("campaign.direct.1", 90),
        ("campaign.direct.2", 70),
    ];
    let mut app = map_with(home.path(), &released);

    app.assert_shows("6 of 96 stars")
        .assert_shows("Garden 90% ★★★")
        .assert_shows("Brackets 70% ★★☆")
        .assert_shows("Temple ★☆☆")
        .assert_shows("Orchard ☆☆☆")
        .assert_shows("▸ 4 Crossroads ☆☆☆")
        .assert_shows("Twins locked");

    app.press(Key::Down)
        .press(Key::Enter)
        .assert_shows("Win stage 4 to unlock it");
    app.press(Key::Up).press(Key::Enter);
    assert_eq!(stage_in_play(&app), "4");
}

#[test]
fn a_win_out_of_turn_earns_and_unlocks_nothing_before_it() {
    let home = tempdir().unwrap();
    let mut app = TestApp::builder(home.path(), plugins)
        .round(request("4"))
        .start();

    play_out(&mut app)
        .choose("All stages")
        .assert_shows("3 of 96 stars")
        .assert_shows("Garden ☆☆☆")
        .assert_shows("Temple locked")
        .assert_shows("▸ 4b Globe ☆☆☆");
}

#[test]
fn a_win_shows_its_stars_what_one_more_needs_and_what_comes_next() {
    let home = tempdir().unwrap();
    let mut app = TestApp::builder(home.path(), plugins)
        .round(request("3"))
        .start();
    for key in [Key::Up, Key::Left, Key::Down, Key::Right].repeat(40) {
        app.press(key).tick(1);
    }

    play_out(&mut app)
        .assert_shows("Stage 3 cleared: Temple")
        .assert_shows("★☆☆")
        .assert_shows("For 2 stars, make your path 65% direct")
        .assert_shows("3b. Orchard: eat 12 New: every fifth food leaves a prize");

    app.choose("Try again");
    assert_eq!(stage_in_play(&app), "3");
    play_out(&mut app)
        .choose("Next stage")
        .assert_shows("New: every fifth");
    assert_eq!(stage_in_play(&app), "3b");
}

#[test]
fn the_next_stage_leaves_the_last_ones_rules_behind() {
    let home = tempdir().unwrap();
    let mut app = TestApp::builder(home.path(), plugins)
        .round(request("4b"))
        .start();

    play_out(&mut app).choose("Next stage");
    assert_eq!(stage_in_play(&app), "5");
    assert!(!app.world().resource::<Board>().wraps());
}

#[test]
fn a_win_has_no_record_and_no_table() {
    let home = tempdir().unwrap();
    let mut app = TestApp::builder(home.path(), plugins)
        .round(request("1"))
        .start();

    play_out(&mut app)
        .choose("See the board")
        .assert_shows("3 of 3 stars")
        .assert_lacks("record");
    app.choose("Main menu")
        .choose("Scores")
        .assert_lacks("Campaign");
}

#[test]
fn practice_says_so_and_leads_nowhere() {
    let home = tempdir().unwrap();
    let mut practice = request("1");
    practice.food = 600;
    let mut app = TestApp::builder(home.path(), plugins)
        .round(practice)
        .start();

    app.assert_shows("Practice: only a stage's own rules");
    play_out(&mut app)
        .assert_shows("☆☆☆")
        .assert_shows("Practice: only a stage's own rules")
        .assert_lacks("Next stage");
}

#[test]
fn the_last_duel_leads_to_the_ending() {
    let home = tempdir().unwrap();
    let mut app = map_with(home.path(), &[("campaign.cleared", 14)]);
    app.press(Key::Enter);
    for _ in 0..40 {
        if play_out(&mut app).text().contains("Stage 14b cleared") {
            break;
        }
        app.press('r');
    }

    let total = 14 + app.world().resource::<Progress>().get("campaign.stars.14b");
    assert_menu_shows_in_any_window(&mut app, "Take the throne");
    app.choose("Take the throne")
        .assert_shows("The throne is yours")
        .assert_shows(&format!("{total} of 96 stars"));
    assert_menu_shows_in_any_window(&mut app, "Climb the mountain");

    app.choose("All stages");
    assert_menu_shows_in_any_window(&mut app, "15");
    app.assert_shows("Floes ☆☆☆")
        .assert_shows("Crevasse locked");
    app.press(Key::Esc)
        .choose("Main menu")
        .assert_shows("Level editor");
}

#[test]
fn the_last_stage_leads_to_the_second_ending() {
    let home = tempdir().unwrap();
    let mut app = map_with(home.path(), &[("campaign.stars.19", 1)]);
    app.press(Key::Enter);
    for _ in 0..40 {
        if play_out(&mut app).text().contains("Stage 20 cleared") {
            break;
        }
        app.press('r');
    }

    app.choose("Look out from the top")
        .assert_shows("The campaign is complete")
        .assert_lacks("Climb");
    app.resize(40, 24)
        .assert_shows("The Fields 0/30")
        .assert_shows("to go.")
        .assert_lacks("…");
}

#[test]
fn every_stage_is_shown_whole_in_both_languages() {
    for language in ["en", "zh-CN"] {
        let home = tempdir().unwrap();
        for number in STAGES {
            let builder = TestApp::builder(home.path(), plugins).language(language);
            builder
                .round(request(number))
                .start()
                .assert_lacks("…")
                .assert_lacks("news-");
        }

        let mut app = TestApp::builder(home.path(), plugins)
            .language(language)
            .start();
        app.world_mut()
            .insert_resource(progress_of(&[("campaign.stars.19", 1)]));
        app.choose(if language == "en" {
            "Campaign"
        } else {
            "闯关"
        });
        for number in STAGES {
            app.press(Key::Down).assert_shows(&format!("▸ {number} "));
            app.assert_lacks("…").assert_lacks("level-");
        }
    }
}

#[test]
fn dying_in_a_stage_offers_the_map_at_that_stage() {
    let home = tempdir().unwrap();
    let mut app = TestApp::builder(home.path(), plugins)
        .round(request("2"))
        .start();
    app.press(Key::Up)
        .advance(std::time::Duration::from_secs(20));
    app.choose("All stages").assert_shows("▸ 2 Brackets");
}

#[test]
fn the_panel_names_the_stage_and_has_a_score_only_where_points_earn_stars() {
    let home = tempdir().unwrap();
    let start = |number| TestApp::builder(home.path(), plugins).round(request(number));

    let mut app = start("12b").start();
    app.assert_shows("The trap").assert_shows("In reach ★★★");
    app.assert_lacks("Score").assert_lacks("Tab");
    start("3b").start().assert_shows("Score 0");
    start("1").ascii().start().assert_shows("In reach +++");
}

#[test]
fn the_twelfth_star_unlocks_a_pattern_that_a_lone_snake_then_wears() {
    const CORAL_HEAD: &str = "48;5;236";
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "pattern = 'Coral'").unwrap();
    let eleven_stars = [
        ("campaign.stars.1", 3),
        ("campaign.stars.2", 3),
        ("campaign.stars.3", 3),
        ("campaign.stars.3b", 2),
    ];

    let mut app = map_with(home.path(), &eleven_stars);
    app.assert_shows("12 stars unlock the coral snake");
    assert!(!app.press(Key::Enter).full_redraw().contains(CORAL_HEAD));

    play_out(&mut app).assert_shows("You have unlocked the coral snake");
    assert!(app.choose("Next stage").full_redraw().contains(CORAL_HEAD));
    assert!(
        !app.start_round(request("6b"))
            .full_redraw()
            .contains(CORAL_HEAD)
    );

    app.press(Key::Esc).choose("Settings").select("Pattern");
    app.assert_shows("30 stars unlock the tiger snake");
    app.press(Key::Right).assert_shows("◂ plain ▸");
    app.press(Key::Right).assert_shows("◂ coral ▸");
}
