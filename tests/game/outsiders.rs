//! A plugin from outside, beside the game's own.

use bevy_app::App;
use ecsnake::testing::TestGame;
use ecsnake::{BundledPlugins, prelude::*};
use ecsnake_terminal::{KeyCode, KeyEvent, KeyEventKind, Reports, TerminalEvent};
use tempfile::tempdir;

use crate::rig::{Rig, spec, ui};

fn own_bonus(app: &mut App) {
    let bonus = Modifier::new("bonus", "Mine", "")
        .on_start(|mut hud: bevy_ecs::system::ResMut<Hud>| hud.set("Mine", 1));
    app.register_modifier(bonus)
        .register_look(Look::new("bonus", "Mine", Role::Prize));
}

#[test]
fn an_outsiders_id_wins_whichever_came_first() {
    let (before, after) = (
        TestGame::builder().plugin(own_bonus),
        TestGame::builder().plugin(BundledPlugins::default()),
    );
    for builder in [
        before.plugin(BundledPlugins::default()),
        after.plugin(own_bonus),
    ] {
        assert_eq!(
            builder
                .with("bonus")
                .start()
                .world()
                .resource::<Hud>()
                .get("Mine"),
            Some("1")
        );
    }
}

#[test]
#[should_panic = "add `.plugin(ecsnake::BundledPlugins::default())`"]
fn a_test_that_lacks_the_bundled_plugins_is_told_so() {
    TestGame::builder().with("bonus").start();
}

fn with_horn(home: &std::path::Path) -> Rig {
    let mut rig = Rig::with(home, ui(false, true));
    rig.app.register_modifier(
        Modifier::new("horn", "Horn", "Beep").action(RuleAction::new("horn", "hoot", 'o')),
    );
    rig.open(spec(|spec| _ = spec.modifiers.insert("horn".into())))
}

#[test]
fn an_action_is_in_the_panel_the_help_and_the_key_settings() {
    let home = tempdir().unwrap();
    let mut rig = with_horn(home.path());
    rig.sees("O hoot")
        .typed("?")
        .sees("O hoot")
        .key(KeyCode::Esc)
        .key(KeyCode::Esc);
    rig.choose("Settings")
        .choose("Keys")
        .choose("hoot")
        .typed("w")
        .sees("W is taken")
        .key(KeyCode::Enter);
    rig.typed("i").key(KeyCode::Esc).key(KeyCode::Esc);
    assert!(
        with_horn(home.path())
            .sees("I hoot")
            .typed("di")
            .moves(1)
            .snake()
            .pressed("horn")
    );
}

#[test]
fn a_default_key_gives_way_silently_to_a_stored_one() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("settings.toml"), "[keys]\nup = 'o'").unwrap();
    let mut rig = with_horn(home.path());
    let snake = rig
        .lacks("Please note")
        .sees("- hoot")
        .typed("o")
        .moves(1)
        .snake();
    assert_eq!(
        (snake.heading(), snake.pressed("horn")),
        (Direction::Up, false)
    );
}

#[test]
fn a_key_is_held_once_the_terminal_has_shown_that_it_reports_releases() {
    let home = tempdir().unwrap();
    let up =
        |typed| TerminalEvent::Key(KeyEvent::new(KeyCode::Char(typed)).kind(KeyEventKind::Release));
    let mut rig = with_horn(home.path());
    assert!(rig.world().resource::<Reports>().releases);
    assert!(!rig.typed("do").moves(1).snake().holds("horn"));
    assert!(rig.post(up('o')).typed("o").moves(3).snake().holds("horn"));
    assert!(rig.post(up('o')).moves(1).snake().released("horn"));
}
