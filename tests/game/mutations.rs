//! Damaged files: each reader gives a result or an error that names the file.

use std::{fs, path::Path};

use bevy_app::App;
use ecsnake::{BundledPlugins, prelude::*};
use ecsnake_core::host;
use ecsnake_storage::{Store, read_replay, read_settings};
use serde_json::{Value, json};

use crate::fixtures::fixture;

const TRIES: u64 = 1500;

fn mutate(mut bytes: Vec<u8>, dice: &mut Stream) -> Vec<u8> {
    const SCRAPS: [&str; 12] = [
        "\n",
        "\"",
        "[",
        "}",
        "=",
        "@",
        "7",
        "\t",
        "蛇",
        "\x1b[2J",
        "-1",
        "99999999999999999999",
    ];
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len());
        let end = bytes.len().min(at + dice.below(30));
        match dice.below(9) {
            0 => bytes.truncate(at),
            1 | 2 => {
                bytes.drain(at..end);
            }
            3 => {
                bytes.splice(at..at, bytes[at..end].to_vec());
            }
            4 => bytes.insert(at, dice.bits() as u8),
            _ => {
                let scrap = dice.pick(&SCRAPS).unwrap();
                bytes.splice(at..end.min(at + 1), scrap.bytes());
            }
        }
    }
    bytes
}

/// `read` gives the error, if there is one. Some mutants must pass and some must fail.
fn feed(sample: &str, mut read: impl FnMut(&Path) -> Option<String>) {
    let home = tempfile::tempdir().unwrap();
    let original = fs::read(fixture(sample)).unwrap();
    let path = home.path().join(Path::new(sample).file_name().unwrap());
    let mut refused = 0;
    for seed in 0..TRIES {
        fs::write(
            &path,
            mutate(original.clone(), &mut Stream::new(seed, sample)),
        )
        .unwrap();
        if let Some(error) = read(&path) {
            assert!(error.contains(path.to_str().unwrap()), "{error}");
            refused += 1;
        }
    }
    assert!((1..TRIES).contains(&refused), "{refused} refused");
}

fn rules() -> App {
    host::game_app(BundledPlugins::default())
}

#[test]
fn settings_scores_and_replays() {
    feed("settings.toml", |path| {
        read_settings(path).1.first().map(ToString::to_string)
    });
    feed("scores.json", |path| {
        Store::within(path.parent().unwrap())
            .read_scores()
            .err()
            .map(|error| error.to_string())
    });

    let mut app = rules();
    let original = read_replay(&fixture("replays/level.json")).unwrap();
    feed("replays/level.json", |path| match read_replay(path) {
        Ok(recording) => {
            assert_eq!(recording, original, "an edit went unnoticed");
            host::verify(app.world_mut(), &recording).unwrap();
            None
        }
        Err(error) => Some(error.to_string()),
    });
}

#[test]
fn levels_that_still_parse_still_play() {
    let mut app = rules();
    feed("rooms.txt", |path| {
        let text = ecsnake_storage::Text::read(path, 1 << 20).unwrap().lossy;
        match ecsnake_levels::parse_level("rooms", &text) {
            Ok(level) => {
                let mut spec = crate::support::spec(|spec| {
                    spec.players = vec![Player::Bot("autopilot".into())]
                });
                spec.size = level.size();
                spec.level = Some(level.into());
                host::start_round(app.world_mut(), spec, host::Purpose::Play).unwrap();
                host::run_until(app.world_mut(), 30);
                None
            }
            Err(error) => Some(format!("{}, line {}: {error}", path.display(), error.line)),
        }
    });
}

/// Past the checksum: any value of a recording may be anything, and playing it must not panic.
#[test]
fn a_forged_recording_is_refused_or_played() {
    fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
        match value {
            Value::Object(fields) => {
                for (key, field) in fields {
                    leaves(field, format!("{path}/{key}"), found);
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    leaves(item, format!("{path}/{index}"), found);
                }
            }
            _ => {}
        }
        found.push(path);
    }
    let odd = [
        json!(0),
        json!(u64::MAX),
        json!(u32::MAX),
        json!(""),
        json!("1x1"),
        json!("2x9"),
        json!("versus"),
        json!("campaign"),
        json!([]),
        json!({}),
        json!(null),
        json!(true),
        json!("9L"),
    ];
    let mut app = rules();
    let mut refused = 0;
    for name in ["level", "versus", "campaign", "daily"] {
        let round =
            serde_json::to_value(read_replay(&fixture(&format!("replays/{name}.json"))).unwrap())
                .unwrap();
        let mut paths = Vec::new();
        leaves(&round, String::new(), &mut paths);
        for (path, value) in paths
            .iter()
            .flat_map(|path| odd.iter().map(move |value| (path, value)))
        {
            let mut forged = round.clone();
            *forged.pointer_mut(path).unwrap() = value.clone();
            if let Ok(recording) = serde_json::from_value::<Recording>(forged) {
                refused += usize::from(host::verify(app.world_mut(), &recording).is_err());
            }
        }
    }
    assert!(refused > 100, "{refused} refused");
}
