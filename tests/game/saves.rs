//! Unfinished rounds, and continuing them.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::Key::{Backspace, Down, Enter, Esc, Right, Tab, Up};
use ecsnake::prelude::*;
use ecsnake::screen::{Go, MenuEntry, Painter, RegisterScreens, Screen, write_text};
use ecsnake::testing::TestApp;
use ecsnake_core::host::state_hash;
use ecsnake_storage::{Save, Store};
use tempfile::tempdir;

use crate::support::{self, Playing, SECOND, scoring, spec};

/// A round in which every move is a meal. Running right from the start scores 140.
fn feast() -> RoundSpec {
    spec(|spec| spec.food = 600)
}

fn saves(home: &Path) -> Vec<Save> {
    Store::within(home).saves(usize::MAX, &mut Vec::new())
}

/// How many moves each save has, newest first.
fn saved_moves(home: &Path) -> Vec<u64> {
    let saves = saves(home);
    saves.iter().map(|save| save.recording.ticks).collect()
}

fn ranked_scores(home: &Path) -> Vec<u32> {
    let tables = Store::within(home).read_scores().unwrap().tables;
    let entries = tables.iter().flat_map(|table| &table.entries);
    entries.map(|entry| entry.score).collect()
}

fn leave_after(home: &Path, moves: usize) -> TestApp {
    let mut app = support::play(home, feast());
    app.press(Right).tick(moves).press('q');
    app
}

#[test]
fn a_closed_game_continues_exactly() {
    let home = tempdir().unwrap();
    let duel = spec(|spec| {
        spec.mode = "versus".into();
        spec.players = vec![Player::Human, Player::Bot("rival".into())];
        spec.modifiers.extend(["bonus".into(), "portals".into()]);
    });
    let mut first = support::play(home.path(), duel);
    first.press(Tab).tick(60).press(Tab).close();

    let mut second = support::menu(home.path());
    second.choose("Continue").advance(SECOND);
    assert_eq!(second.state(), GameState::Ready);
    assert_eq!(state_hash(second.world()), state_hash(first.world()));

    for app in [&mut first, &mut second] {
        app.type_text("wa").advance(SECOND);
    }
    assert_eq!(state_hash(second.world()), state_hash(first.world()));
}

#[test]
fn a_save_stays_until_that_round_ends() {
    let home = tempdir().unwrap();
    leave_after(home.path(), 2).assert_shows("round is saved");

    support::play(home.path(), feast()).crash();
    assert_eq!(saved_moves(home.path()), [2]);

    let mut app = support::menu(home.path());
    app.choose("Continue").crash();
    app.choose("Main menu").assert_lacks("Continue");
}

#[test]
fn each_unfinished_round_can_be_continued_or_discarded_from_the_menu() {
    let home = tempdir().unwrap();
    for moves in [5, 2, 7] {
        leave_after(home.path(), moves);
    }

    let mut app = support::menu(home.path());
    app.choose("Saved rounds").press(Down).press(Down);
    assert_eq!(app.press(Enter).round().tick(), 5);
    app.press(Up).tick(1).press(Esc).choose("Main menu");
    assert_eq!(saved_moves(home.path()), [6, 7, 2]);

    app.choose("Saved rounds").press(Backspace).press(Enter);
    app.press(Down).press(Backspace).assert_shows("for good");
    assert_eq!(saved_moves(home.path()), [6, 7, 2]);
    app.press(Down).press(Enter);
    assert_eq!(saved_moves(home.path()), [6, 2]);
}

#[test]
fn no_number_of_later_saves_pushes_one_out() {
    let home = tempdir().unwrap();
    leave_after(home.path(), 11);
    for _ in 0..21 {
        leave_after(home.path(), 1);
    }

    let saves = saves(home.path());
    assert_eq!(saves.len(), 22);
    assert_eq!(saves[21].recording.scores, [110]);
}

#[test]
fn a_lone_round_that_scored_nothing_is_not_saved() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), RoundSpec::default());
    app.press(Up).tick(2).press('q');

    app.assert_shows("Thanks").assert_lacks("saved");
    assert!(saves(home.path()).is_empty());
}

#[test]
fn a_round_is_saved_if_the_game_closes_during_a_replay() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), feast());
    app.crash().press('r').press(Up).tick(3).press(Esc);
    app.choose("Scores").press(Enter).tick(5).close();

    assert_eq!(saved_moves(home.path()), [3]);
}

#[test]
fn the_first_releases_older_save_is_on_offer() {
    let home = tempdir().unwrap();
    let older = home.path().join("save-previous.json");
    fs::copy(crate::fixtures::fixture("save.json"), older).unwrap();

    leave_after(home.path(), 2);
    assert_eq!(saved_moves(home.path()), [2, 40]);
}

#[test]
fn restart_ends_the_round_as_a_death_would() {
    let home = tempdir().unwrap();
    leave_after(home.path(), 10);

    let mut app = support::menu(home.path());
    app.choose("Continue").press(Right).tick(2);
    app.press(Esc).choose("Restart").assert_shows("Best 120");

    assert_eq!(app.round().tick(), 0);
    assert_eq!(ranked_scores(home.path()), [120]);
    assert!(saves(home.path()).is_empty());

    let replay = ecsnake::read_replay(home.path().join("replays/last.json")).unwrap();
    let mut game = Game::new(ecsnake::BundledPlugins::default()).unwrap();
    game.verify(&replay).unwrap();
}

#[test]
fn a_save_outlasts_a_score_that_could_not_be_written() {
    let home = tempdir().unwrap();
    leave_after(home.path(), 2);
    let mut app = support::menu(home.path());

    // As on a full disk, the file cannot be written. Unlike permissions, this stops root too.
    let scores = home.path().join("scores.json");
    fs::create_dir(&scores).unwrap();
    app.choose("Continue").crash();
    app.assert_shows("Could not save the score");
    assert_eq!(saved_moves(home.path()), [2]);

    fs::remove_dir(scores).unwrap();
    support::menu(home.path()).choose("Continue").crash();
    assert_eq!(ranked_scores(home.path()), [140]);
    assert!(saves(home.path()).is_empty());
}

#[test]
fn the_farewell_claims_no_save_that_failed() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("saves"), "in the way").unwrap();

    let mut app = leave_after(home.path(), 2);
    app.assert_shows("Could not save the round").press(Enter);
    app.assert_shows("Thanks").assert_lacks("is saved");
}

#[test]
fn a_save_that_two_games_continue_ranks_once() {
    let home = tempdir().unwrap();
    leave_after(home.path(), 2);
    let mut first = support::menu(home.path());
    let mut second = support::menu(home.path());
    first.choose("Continue");
    second.choose("Continue");

    // Saving it again does not make it another round.
    second.press(Right).tick(1).press(Esc).choose("Main menu");
    first.crash().assert_shows("New record");
    second.choose("Continue").crash();

    second.assert_shows("finished before");
    assert_eq!(ranked_scores(home.path()), [140]);
    assert!(saves(home.path()).is_empty());
}

#[test]
fn a_save_that_is_put_back_does_not_rank_again() {
    let home = tempdir().unwrap();
    let released = crate::fixtures::released("saves/2.json");

    for _ in 0..2 {
        fs::copy(&released, home.path().join("save.json")).unwrap();
        let mut app = support::menu(home.path());
        app.choose("Continue");
        app.world_mut().spawn((Wall, Position::new(25, 10)));
        app.crash();
    }
    assert_eq!(ranked_scores(home.path()).len(), 1);
}

#[test]
fn a_chosen_seed_ranks_only_against_itself_even_after_a_save() {
    let home = tempdir().unwrap();
    support::play(home.path(), scoring()).crash();
    leave_after(home.path(), 2);
    support::menu(home.path()).choose("Continue").crash();

    let mut random = support::menu(home.path());
    random.choose("Classic").assert_lacks("Best");
    random.die_after_eating(1).choose("Scores").press(Key::Left);
    random.assert_shows("Classic, 30x20, seed 16, normal");

    // A race is on the seed of the run that it is against.
    random.press('r').assert_shows("Vs ghost").crash();

    let tables = Store::within(home.path()).read_scores().unwrap().tables;
    let sizes: Vec<_> = tables
        .iter()
        .map(|table| (table.name.as_str(), table.entries.len()))
        .collect();
    let expected = [
        ("classic 30x20 seed=16 normal", 2),
        ("classic 30x20 food=600 seed=0 normal", 1),
        ("classic 30x20 normal", 1),
    ];
    assert_eq!(sizes, expected);
}

#[test]
fn a_mode_that_sets_its_own_seed_has_one_table_whatever_seed_is_asked_for() {
    let home = tempdir().unwrap();
    let daily = spec(|spec| {
        spec.mode = "daily".into();
        spec.set_option("date", "2024-02-28");
        spec.seed = 20_240_228;
    });
    support::play(home.path(), daily).die_after_eating(1);

    let tables = Store::within(home.path()).read_scores().unwrap().tables;
    assert_eq!(
        tables[0].name,
        "daily date=2024-02-28 +obstacles 30x20 normal"
    );
}

/// A plugin that counts every move, and each use of its menu entry.
fn counter(app: &mut App) {
    fn add_one(progress: &mut Progress, key: &str) {
        progress.set(key, progress.get(key) + 1);
    }
    let count_move = |mut progress: ResMut<Progress>| add_one(&mut progress, "moves");
    let count_visit = |world: &mut World| {
        add_one(&mut world.resource_mut(), "visits");
        Go::Stay
    };

    let modifier = Modifier::new("counter", "Counter", "");
    app.register_modifier(modifier.on_tick(TickSystems::Scoring, count_move))
        .register_entry(MenuEntry::new("visit", "Visit", count_visit));
}

fn feast_with(modifier: &str) -> RoundSpec {
    let mut spec = feast();
    spec.modifiers.insert(modifier.to_owned());
    spec
}

fn stored_count(home: &Path, key: &str) -> u64 {
    let app = TestApp::new(home, counter);
    app.world().resource::<Progress>().get(key)
}

#[test]
fn progress_from_a_menu_entry_is_written_at_once() {
    let home = tempdir().unwrap();
    TestApp::new(home.path(), counter).choose("Visit");

    assert_eq!(stored_count(home.path(), "visits"), 1);
}

#[test]
fn progress_from_a_saved_round_is_kept_and_is_not_counted_again() {
    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), counter);
    app.start_round(feast_with("counter"));
    app.press(Right).tick(4).close();
    assert_eq!(stored_count(home.path(), "moves"), 4);

    let mut app = TestApp::new(home.path(), counter);
    app.choose("Continue").crash();
    assert_eq!(stored_count(home.path(), "moves"), app.round().tick());
}

/// Does what a host does when a frame panics.
fn close_after_panic(app: &mut TestApp, act: impl FnOnce(&mut TestApp)) {
    assert!(catch_unwind(AssertUnwindSafe(|| act(app))).is_err());
    app.close();
}

#[test]
fn a_rule_that_panics_in_mid_move_leaves_a_save_of_the_move_before() {
    fn faulty(app: &mut App) {
        let fail = |round: Res<Round>| assert!(round.tick() < 5, "a plugin's mistake");
        let modifier = Modifier::new("faulty", "Faulty", "");
        app.register_modifier(modifier.on_tick(TickSystems::Movement, fail));
    }
    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), faulty);
    app.start_round(feast_with("faulty")).press(Right).tick(4);

    close_after_panic(&mut app, |app| {
        app.tick(1);
    });

    let mut app = TestApp::new(home.path(), faulty);
    app.choose("Continue").assert_shows("Score 40");
    assert_eq!(app.round().tick(), 4);
}

#[test]
fn a_screen_that_panics_is_still_told_to_keep_its_work() {
    struct Editor(PathBuf);

    impl Screen for Editor {
        fn draw(&self, _: &World, _: &mut Painter) {}

        fn key(&mut self, _: &mut World, _: Key) -> Go {
            panic!("a plugin's mistake");
        }

        fn closing(&mut self, _: &mut World) {
            write_text(&self.0, "draft").unwrap();
        }
    }
    let home = tempdir().unwrap();
    let draft = home.path().join("draft.txt");
    let mut app = support::menu(home.path());
    ecsnake_ui::open_menu(app.world_mut(), Go::open(Editor(draft.clone())));

    close_after_panic(&mut app, |app| {
        app.press('x');
    });

    assert_eq!(fs::read_to_string(draft).unwrap(), "draft");
}

#[test]
fn continuing_a_save_rings_no_bell_for_its_meals() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "bell = true").unwrap();
    assert!(leave_after(home.path(), 5).output().contains('\x07'));

    let mut app = support::menu(home.path());
    app.choose("Continue").advance(SECOND);
    assert_eq!(app.round().tick(), 5);
    assert!(!app.output().contains('\x07'));
}
