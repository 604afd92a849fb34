//! Files as version 1 of each format wrote them. They must open in every later release, so when
//! one of these tests fails, mend the code or add a migration; never edit a fixture.

use std::{fs, path::PathBuf};

use ecsnake::prelude::Key::Enter;
use ecsnake::prelude::*;
use ecsnake_core::host::Action;
use ecsnake_storage::{Theme, read_replay, read_settings};

use crate::support::{self, Playing, files, spec};

pub fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures/v1", name]
        .iter()
        .collect()
}

#[test]
fn settings_open() {
    let (settings, problems) = read_settings(&fixture("settings.toml"));
    assert!(problems.is_empty(), "{problems:?}");
    assert_eq!(
        (settings.name.as_str(), settings.theme, settings.difficulty),
        ("小蛇", Theme::Ember, Difficulty::Hard)
    );
    assert_eq!(
        (
            settings.board.to_string(),
            settings.ascii,
            settings.animations,
            settings.bell
        ),
        ("20x15".into(), false, false, true)
    );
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
    let home = tempfile::tempdir().unwrap();
    for name in ["scores.json", "progress.json", "save.json"] {
        fs::copy(fixture(name), home.path().join(name)).unwrap();
    }
    support::play(home.path(), RoundSpec::default()).assert_shows("Best 120");
    let mut campaign = support::play(home.path(), spec(|spec| spec.mode = "campaign".into()));
    assert_eq!(
        campaign.world().resource::<Round>().spec().option("stage"),
        Some("4")
    );
    campaign.assert_shows("Best 80");
    let mut app = support::menu(home.path());
    app.assert_shows("Continue").press(Enter);
    assert_eq!((app.state(), app.moves_made()), (GameState::Ready, 40));
}

#[test]
fn a_level_opens() {
    let level =
        ecsnake_levels::parse_level("rooms", &fs::read_to_string(fixture("rooms.txt")).unwrap())
            .unwrap();
    assert_eq!(
        (level.title(), level.size().to_string(), level.start()),
        ("Locked rooms", "12x6".into(), Position::new(3, 1))
    );
    assert_eq!((level.walls().count(), level.portals().len()), (9, 1));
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
