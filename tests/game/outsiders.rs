//! A plugin from outside, beside the game's own.

use bevy_app::App;
use ecsnake::testing::{TestApp, TestGame};
use ecsnake::{BundledPlugins, prelude::*};
use ecsnake_terminal::Reports;
use tempfile::tempdir;

use crate::support::spec;

fn own_bonus(app: &mut App) {
    let bonus = Modifier::new("bonus", "Mine", "")
        .on_start(|mut hud: bevy_ecs::system::ResMut<Hud>| hud.set("Mine", 1));
    app.register_modifier(bonus)
        .register_look(Look::new("bonus", "Mine", Role::Prize));
}

#[test]
fn an_outsiders_id_wins_whichever_came_first() {
    let outsider_first = TestGame::builder().plugin((own_bonus, BundledPlugins::default()));
    let outsider_last = TestGame::builder().plugin((BundledPlugins::default(), own_bonus));

    for builder in [outsider_first, outsider_last] {
        let game = builder.with("bonus").start();
        assert_eq!(game.world().resource::<Hud>().get("Mine"), Some("1"));
    }
}

fn own_rounds_option(app: &mut App) {
    let rounds = RuleOption::new("rounds", "Of ammunition").number(1..=50, 20);
    app.register_modifier(Modifier::new("guns", "Guns", "").option(rounds));
}

fn versus_with_guns() -> TestGame {
    let builder = TestGame::builder().plugin((BundledPlugins::default(), own_rounds_option));
    builder.mode("versus").with("guns").start()
}

#[test]
fn an_outsiders_option_wins_over_a_bundled_one_of_its_name() {
    assert_eq!(versus_with_guns().round().spec().number("rounds"), 20);
}

#[test]
fn a_stored_round_that_names_the_bundled_option_by_its_rule_still_plays() {
    let mut game = versus_with_guns();
    let recording = Recording::capture(game.tick(3).world()).unwrap();
    let mut stored = serde_json::to_value(recording).unwrap();
    stored["spec"]["options"]["versus.rounds"] = "3".into();

    let recording = serde_json::from_value(stored).unwrap();
    Game::beside(game.world()).verify(&recording).unwrap();
}

#[test]
#[should_panic = "add `.plugin(ecsnake::BundledPlugins::default())`"]
fn a_test_that_lacks_the_bundled_plugins_is_told_so() {
    TestGame::builder().with("bonus").start();
}

fn horn(app: &mut App) {
    let hoot = RuleAction::new("horn", "hoot", 'o');
    app.register_modifier(Modifier::new("horn", "Horn", "Beep").action(hoot));
}

fn with_horn(home: &std::path::Path) -> TestApp {
    let round = spec(|spec| spec.modifiers.extend(["horn".into()]));
    let plugins = (BundledPlugins::default(), horn);
    TestApp::builder(home, plugins).round(round).start()
}

#[test]
fn an_action_is_in_the_panel_the_help_and_the_key_settings() {
    let home = tempdir().unwrap();
    let mut app = with_horn(home.path());
    app.assert_shows("O hoot")
        .type_text("?")
        .assert_shows("O hoot")
        .press(Key::Esc)
        .press(Key::Esc);
    app.choose("Settings")
        .choose("Keys")
        .choose("hoot")
        .type_text("w")
        .assert_shows("W is taken")
        .press(Key::Enter);
    app.type_text("i").press(Key::Esc).press(Key::Esc);
    assert!(
        with_horn(home.path())
            .assert_shows("I hoot")
            .type_text("di")
            .tick(1)
            .snake()
            .pressed("horn")
    );
}

#[test]
fn a_default_key_gives_way_silently_to_a_stored_one() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "[keys]\nup = 'o'").unwrap();
    let mut app = with_horn(home.path());
    let snake = app
        .assert_lacks("Please note")
        .assert_shows("- hoot")
        .type_text("o")
        .tick(1)
        .snake();
    assert_eq!(
        (snake.heading(), snake.pressed("horn")),
        (Direction::Up, false)
    );
}

#[test]
fn a_key_is_held_once_the_terminal_has_shown_that_it_reports_releases() {
    let home = tempdir().unwrap();
    let o_comes_up = "\x1b[111;1:3u";
    let mut app = with_horn(home.path());
    assert!(app.world().resource::<Reports>().releases);
    assert!(!app.type_text("do").tick(1).snake().holds("horn"));
    assert!(
        app.send(o_comes_up)
            .type_text("o")
            .tick(3)
            .snake()
            .holds("horn")
    );
    assert!(app.send(o_comes_up).tick(1).snake().released("horn"));
}
