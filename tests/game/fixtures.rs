//! Files as released games wrote them. They must open in every later release, so when
//! one of these tests fails, mend the code or add a migration; never edit a fixture.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ecsnake::prelude::Key::Enter;
use ecsnake::prelude::*;
use ecsnake_core::host::Action;
use ecsnake_storage::{Store, read_replay, read_settings};
use tempfile::{TempDir, tempdir};

use crate::support::{self, Playing, files, spec};

/// A file of the first release.
pub fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/v1", name]
        .iter()
        .collect()
}

/// A file from the folder of a player of commit 5b1ecf4.
pub fn released(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/5b1ecf4", name]
        .iter()
        .collect()
}

/// A file or a folder that commit feaeb5b wrote.
pub fn of_feaeb5b(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/feaeb5b", name]
        .iter()
        .collect()
}

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for name in files(from, "") {
        if from.join(&name).is_dir() {
            copy_folder(&from.join(&name), &to.join(&name));
        } else {
            fs::copy(from.join(&name), to.join(&name)).unwrap();
        }
    }
}

fn released_home() -> TempDir {
    let home = tempdir().unwrap();
    copy_folder(&released(""), home.path());
    home
}

#[test]
fn settings_open() {
    let (settings, problems) = read_settings(&fixture("settings.toml"));
    assert!(problems.is_empty(), "{problems:?}");
    assert_eq!(settings.name.as_str(), "小蛇");
    assert_eq!(settings.theme, "ember");
    assert_eq!(settings.difficulty, Difficulty::Hard);
    assert_eq!(settings.board.to_string(), "20x15");
    assert!(!settings.ascii);
    assert!(!settings.animations);
    assert!(settings.bell);
    assert_eq!(settings.keys.action(Key::Char('i')), Some(Action::Up));
}

#[test]
fn every_replay_verifies() {
    let mut game = Game::new(ecsnake::BundledPlugins::default()).unwrap();
    let names = files(&fixture("replays"), ".json");
    assert_eq!(names.len(), 6);
    for name in names {
        let recording = read_replay(&fixture("replays").join(&name)).unwrap();
        game.verify(&recording)
            .unwrap_or_else(|error| panic!("{name}: {error}"));
    }
}

#[test]
fn scores_progress_and_the_save_open() {
    let home = tempdir().unwrap();
    for name in ["scores.json", "progress.json", "save.json"] {
        fs::copy(fixture(name), home.path().join(name)).unwrap();
    }
    support::menu(home.path())
        .choose("Classic")
        .assert_shows("Best 120");
    let campaign = support::play(home.path(), spec(|spec| spec.mode = "campaign".into()));
    assert_eq!(
        campaign.world().resource::<Round>().spec().option("stage"),
        Some("4")
    );
    support::menu(home.path())
        .choose("Scores")
        .assert_shows("Campaign ▸ Stage 4");
    let mut app = support::menu(home.path());
    app.assert_shows("Continue").press(Enter);
    assert_eq!(app.state(), GameState::Ready);
    assert_eq!(app.round().tick(), 40);
}

#[test]
fn a_level_opens() {
    let level =
        ecsnake_levels::parse_level("rooms", &fs::read_to_string(fixture("rooms.txt")).unwrap())
            .unwrap();
    assert_eq!(level.title(), "Locked rooms");
    assert_eq!(level.size().to_string(), "12x6");
    assert_eq!(level.starts(), [Position::new(3, 1)]);
    assert_eq!(level.walls().count(), 9);
    assert_eq!(level.portals().len(), 1);
}

/// Food lands in the notch under the first rules, and never does under the second.
#[test]
fn a_replay_plays_by_the_rules_of_its_day() {
    let mut game = Game::new(ecsnake::BundledPlugins::default()).unwrap();
    for (name, ending) in [
        ("dead-end.json", Ending::Timeout),
        ("../v2/dead-end.json", Ending::Filled),
    ] {
        game.verify(&read_replay(&fixture(name)).unwrap()).unwrap();
        assert_eq!(game.round().outcome().unwrap().ending, ending);
    }
}

#[test]
fn released_replays_ghosts_and_saves_verify() {
    let mut game = Game::new(ecsnake::BundledPlugins::default()).unwrap();
    for (folder, count) in [("replays", 5), ("plugins/ghosts", 4), ("saves", 3)] {
        let names = files(&released(folder), ".json");
        assert_eq!(names.len(), count);

        for name in names {
            let recording = read_replay(&released(folder).join(&name)).unwrap();
            game.verify(&recording)
                .unwrap_or_else(|error| panic!("{name}: {error}"));
        }
    }
}

#[test]
fn released_saves_are_listed_newest_first_and_continue() {
    let home = released_home();
    for (row, moves) in [6, 1, 6, 8].into_iter().enumerate() {
        let mut app = support::menu(home.path());
        app.choose("Saved rounds");
        for _ in 0..row {
            app.press(Key::Down);
        }

        app.press(Enter).assert_shows("to go on");
        assert_eq!(app.round().tick(), moves);
    }
}

#[test]
fn released_scores_and_progress_open_and_survive_a_new_score() {
    let home = released_home();
    let before = Store::within(home.path()).read_scores().unwrap().tables;

    let mut app = support::menu(home.path());
    app.assert_shows("Campaign 3 of 96 stars");
    app.choose("Classic").die_after_eating(1);
    support::menu(home.path())
        .choose("Scores")
        .assert_shows("Boost, 200 food, 40 ms");

    let after = Store::within(home.path()).read_scores().unwrap().tables;
    assert_eq!(before.len(), 4);
    assert_eq!(after[..4], before);
}

#[test]
fn released_choices_open() {
    let home = released_home();
    let mut app = support::menu(home.path());

    app.choose("Custom game");
    app.assert_shows("Player Random")
        .assert_shows("Level Garden");
}

#[test]
fn a_released_ghost_is_found_for_its_round() {
    let home = released_home();
    let round = spec(|spec| {
        spec.modifiers.insert("boost".to_owned());
        spec.food = 200;
        spec.tick_ms = Some(40);
        spec.seed = 3;
    });

    let mut app = support::play(home.path(), round);
    app.assert_shows("Vs ghost +0");
}

/// The draft names a level at a Unix path, which is not there. So only the draft can be shown.
#[cfg(unix)]
#[test]
fn a_released_draft_is_offered() {
    let home = released_home();
    fs::remove_file(home.path().join("levels/mine.txt")).unwrap();
    let mut app = support::menu(home.path());

    app.choose("Level editor").choose("mine");
    app.assert_shows("Locked rooms +");
}

#[test]
fn a_released_translation_is_spoken() {
    let home = released_home();
    let mut app = support::builder(home.path()).language("de").start();

    app.assert_shows("Neues Spiel").assert_shows("Beenden");
}

#[test]
fn the_replays_of_a_player_and_a_server_of_feaeb5b_verify() {
    let mut paths = vec![of_feaeb5b("named-bots.json")];
    for folder in [
        "player/replays",
        "player/saves",
        "server/replays",
        "server/rounds",
    ] {
        let folder = of_feaeb5b(folder);
        paths.extend(files(&folder, ".json").iter().map(|name| folder.join(name)));
    }
    assert_eq!(paths.len(), 12);

    let mut game = Game::new(ecsnake::BundledPlugins::default()).unwrap();
    for path in paths {
        game.verify(&read_replay(&path).unwrap())
            .unwrap_or_else(|error| panic!("{path:?}: {error}"));
    }
}

#[test]
fn the_files_of_a_player_of_feaeb5b_open() {
    let home = tempdir().unwrap();
    copy_folder(&of_feaeb5b("player"), home.path());
    let next_day: SystemTime = UNIX_EPOCH + Duration::from_secs(1_798_700_000);
    let menu = || support::builder(home.path()).clock(next_day).start();

    menu()
        .assert_shows("hard (steady)")
        .assert_shows("Daily 1 day in a row");
    menu().choose("Scores").assert_shows("seed 16");
    menu().choose("Versus").assert_shows("Medium");
    menu()
        .choose("Saved rounds")
        .press(Key::Down)
        .press(Enter)
        .assert_shows("Best 50");

    let mut app = menu();
    app.choose("Continue").assert_shows("Wins 0-1");
    app.press(Key::Up).advance(10 * support::SECOND);
    app.assert_shows("All time: Ada 0-2 Medium");
}
