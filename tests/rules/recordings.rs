//! A round is a pure function of its spec and its turns.

use host::{Purpose, ReplayError};
use serde_json::{Value, json};

use crate::support::*;

fn capture(game: &TestGame) -> Recording {
    Recording::capture(game.world()).unwrap()
}

fn resume(world: &mut World, recording: &Recording) -> Result<(), ReplayError> {
    host::begin_resuming(world, recording)?;
    host::run_until(world, recording.ticks);
    host::finish_resuming(world, recording)
}

/// A person's round of six ticks and three turns, so far.
fn short_round(builder: Builder) -> TestGame {
    let mut game = builder.start();
    game.tick(2)
        .steer(Up)
        .steer(Left)
        .tick(3)
        .steer(Down)
        .tick(1);
    game
}

fn edited(recording: &Recording, pointer: &str, value: Value) -> serde_json::Result<Recording> {
    let mut json = serde_json::to_value(recording)?;
    *json.pointer_mut(pointer).unwrap() = value;
    serde_json::from_value(json)
}

#[test]
fn a_recording_verifies_in_another_game_that_lacks_its_bot() {
    let mut played = arena().bot("greedy").size(8, 8).seed(3).start();
    let json = serde_json::to_string(&capture(played.tick(5000))).unwrap();
    let mut other = TestGame::builder().start();
    host::verify(other.world_mut(), &serde_json::from_str(&json).unwrap()).unwrap();
    assert_eq!(
        (other.picture(), other.ending()),
        (played.picture(), Some(Ending::Died))
    );
    assert!(!other.round().counts());
}

#[test]
fn turns_are_stored_as_waits_and_letters() {
    let json = serde_json::to_value(capture(&short_round(arena()))).unwrap();
    assert_eq!(json["turns"], json!(["3U1L2D"]));
}

#[test]
fn a_watched_replay_ignores_keys_and_stops_where_the_recording_does() {
    for played in [short_round(arena()), arena().start()] {
        let recording = capture(&played);
        let mut game = Game::new(()).unwrap();
        game.replay(&recording).unwrap();
        game.steer(0, Down);
        while game.step() {}
        assert_eq!(
            host::state_hash(game.world()),
            host::state_hash(played.world())
        );
    }
}

#[test]
fn end_systems_run_in_a_replay_only_if_they_ran_in_the_round() {
    let bonus = |rule: Modifier| {
        rule.on_end(|round: Res<Round>, mut commands: Commands| {
            commands.score(round.snakes()[0], 1);
        })
    };
    for (ticks, bonus_points) in [(1, 0), (99, 1)] {
        let mut game = arena().rule("bonus", bonus).start();
        assert_eq!(game.tick(ticks).score() % 10, bonus_points);
        game.assert_replays();
    }
}

#[test]
fn a_resumed_round_waits_then_takes_keys_and_still_replays() {
    let saved = short_round(arena());
    let mut game = arena().seed(9).start();
    resume(game.world_mut(), &capture(&saved)).unwrap();
    game.advance(ms(999)).assert_board(&saved.picture());
    assert!(game.round().counts());
    assert_eq!(game.press('a').advance(ms(300)).snake().head(), at(13, 10));
    game.assert_replays();
}

#[test]
fn a_resumed_bot_carries_on_as_it_would_have() {
    let mut played = arena().bot("wanderer").start();
    let mut resumed = arena().start();
    resume(resumed.world_mut(), &capture(played.tick(20))).unwrap();
    assert_eq!(capture(resumed.tick(20)), capture(played.tick(20)));
}

#[test]
fn saving_does_not_launder_an_assisted_round() {
    let mut game = short_round(arena());
    let recording = capture(game.press('p').press('n'));
    resume(game.world_mut(), &recording).unwrap();
    assert!(!game.round().counts());
}

#[test]
fn a_finished_round_cannot_be_resumed() {
    let mut game = arena().start();
    let recording = capture(game.tick(99));
    let result = resume(game.world_mut(), &recording);
    assert!(matches!(result, Err(ReplayError::Over)), "{result:?}");
    assert_eq!(game.state(), GameState::Menu);
}

#[test]
fn an_edited_recording_is_refused_with_the_reason() {
    let mut game = short_round(arena());
    let recording = capture(&game);
    for (pointer, value, reason) in [
        ("/scores/0", json!(990), "the score was recorded as [990]"),
        ("/spec/seed", json!(1), "the state hash"),
        ("/spec/difficulty", json!("hard"), "the state hash"),
        ("/turns/0", json!("2U1L3D"), "the state hash"),
        ("/ticks", json!(999), "the number of moves"),
        ("/ticks", json!(5), "its turns do not match"),
        ("/turns", json!([]), "its turns do not match"),
        ("/ticks", json!(u64::MAX), "longer than the limit"),
        (
            "/spec/modifiers",
            json!(["fog"]),
            "there is no modifier \"fog\"",
        ),
        ("/spec/food", json!(1_000_001), "food must be from"),
    ] {
        let edited = edited(&recording, pointer, value).unwrap();
        for check in [host::verify, resume] {
            let error = check(game.world_mut(), &edited).unwrap_err().to_string();
            assert!(error.contains(reason), "{pointer}: {error}");
        }
    }
}

#[test]
fn malformed_turns_do_not_parse() {
    let recording = capture(&short_round(arena()));
    for turns in ["U", "3", "0U", "3X", "3é", "-1U", "18446744073709551615U1L"] {
        assert!(
            edited(&recording, "/turns/0", json!(turns)).is_err(),
            "{turns}"
        );
    }
}

#[test]
fn a_recording_of_other_rules_is_refused_naming_both_versions() {
    let recording = capture(&short_round(arena().rule("fog", |rule| rule)));
    let mut newer = arena().offer("fog", |rule| rule.version(2)).start();
    assert_eq!(
        host::verify(newer.world_mut(), &recording)
            .unwrap_err()
            .to_string(),
        "it needs version 1 of the fog rules, and this build has version 2"
    );
}

#[test]
fn a_simulation_times_out_and_keeps_its_turns_only_if_asked() {
    let mut game = arena().bot("greedy").start();
    for (max_moves, record) in [(0, true), (30, false), (30, true)] {
        let spec = game.round().spec().clone();
        host::start_round(
            game.world_mut(),
            spec,
            Purpose::Simulation {
                max_moves,
                keeps_turns: record,
            },
        )
        .unwrap();
        host::run_until(game.world_mut(), u64::MAX);
        assert_eq!(
            (game.ticks(), game.ending()),
            (max_moves, Some(Ending::Timeout))
        );
        assert_eq!(Recording::capture(game.world()).is_some(), record);
    }
    game.assert_replays();
}

/// If this fails, saved replays no longer verify.
#[test]
fn a_long_seeded_game_has_the_same_hash_on_every_platform() {
    let long = || {
        arena()
            .bot("greedy")
            .size(200, 150)
            .wrap()
            .seed(2)
            .spec(|spec| spec.food = 3)
    };
    let mut clocked = long().start();
    let mut headless = long().start();
    host::run_until(headless.world_mut(), 10_000);
    for game in [clocked.tick(10_000), &mut headless] {
        let hash = host::state_hash(game.world()).to_string();
        assert_eq!(
            (game.ticks(), game.score(), hash.as_str()),
            (7232, 810, "7eee12ed51bf1110")
        );
    }
}
