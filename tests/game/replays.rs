//! Watching replays.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy_app::App;
use ecsnake::prelude::Key::{Down, End, Enter, Esc, Home, Left, Right, Up};
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use ecsnake_core::host::state_hash;
use tempfile::tempdir;

use crate::support::{self, Playing, SECOND, files, scoring, spec};

#[test]
fn a_replay_pauses_steps_and_seeks_both_ways_then_returns() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), scoring());
    app.press(Up)
        .tick(2)
        .press(Right)
        .tick(1)
        .press(Down)
        .tick(2);
    let fifth = state_hash(app.shown_world());
    app.crash()
        .choose("Watch replay")
        .tick(3)
        .type_text(" ")
        .assert_shows("paused, move 3 of 19");
    app.type_text("n").press(Down);
    assert_eq!(state_hash(app.shown_world()), fifth);
    app.press(Right)
        .assert_shows("move 15 of")
        .press(Up)
        .assert_shows("move 14 of")
        .press(Left)
        .type_text("n");
    assert_eq!(state_hash(app.shown_world()), fifth);
    app.press(End)
        .assert_shows("Replay ended")
        .press(Home)
        .type_text(" +")
        .assert_shows("at x2")
        .advance(SECOND)
        .assert_shows("move 13 of");
    app.press(Esc)
        .assert_shows("Game over")
        .assert_shows("New record")
        .assert_lacks("seek")
        .choose("Scores")
        .assert_lacks(" 2  ")
        .press(Enter)
        .assert_shows("Replay, move 0");
}

#[test]
fn watching_a_replay_from_a_pause_keeps_the_round() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), scoring());
    app.crash().type_text("r").press(Up).tick(3).press(Esc);
    let paused = state_hash(app.shown_world());
    app.choose("Scores")
        .press(Enter)
        .tick(5)
        .press(Esc)
        .press(Esc)
        .choose("Continue");
    assert_eq!(state_hash(app.shown_world()), paused);
    assert_eq!(app.state(), GameState::Ready);
    app.die_after_eating(2).assert_shows("New record");
}

#[test]
fn a_score_whose_replay_is_cut_says_so() {
    let home = tempdir().unwrap();
    let mut app = support::play(home.path(), scoring());
    app.crash();
    let folder = home.path().join("replays");
    for name in files(&folder, "") {
        fs::write(folder.join(name), "{\"format\": \"ecs").unwrap();
    }

    app.choose("Scores")
        .press(Enter)
        .assert_shows("cut short")
        .press(Enter)
        .press(Esc)
        .assert_shows("Game over");
}

#[test]
fn keys_that_come_together_make_one_seek_which_shows_its_progress_and_can_be_left() {
    let home = tempdir().unwrap();
    let mut game = Game::new(ecsnake::BundledPlugins::default()).unwrap();
    game.start(spec(|spec| {
        spec.players = vec![Player::Bot("cycle".into())]
    }))
    .unwrap();
    game.play_out();
    let recording = game.recording().unwrap();
    let end = recording.ticks;

    let mut app = support::menu(home.path());
    ecsnake_ui::open_replay(app.world_mut(), recording, String::new(), None);
    app.finish_work(false);
    // End, and Up three times.
    app.send("\x1b[F\x1b[A\x1b[A\x1b[A");
    app.assert_shows(&format!("Seeking move {}:", end - 3));
    app.finish_work(true);
    app.frame(SECOND)
        .assert_shows(&format!("paused, move {} of", end - 3))
        .finish_work(false);
    app.press(Left)
        .assert_shows("Seeking")
        .press(Esc)
        .assert_shows("Classic")
        .assert_lacks("Seeking");
}

/// Opens a replay of 2,000 moves. Returns the app, and a count of the moves that its games make.
fn long_replay(home: &std::path::Path) -> (TestApp, Arc<AtomicU64>) {
    let moves = Arc::new(AtomicU64::new(0));
    let counter = moves.clone();
    let count_move = move || {
        counter.fetch_add(1, Ordering::Relaxed);
    };
    let plugin = move |app: &mut App| {
        let modifier = Modifier::new("counted", "Counted", "");
        app.register_modifier(modifier.on_tick(TickSystems::Judge, count_move.clone()));
    };
    let mut app = TestApp::new(home, (ecsnake::BundledPlugins::default(), plugin));

    let mut game = Game::beside(app.world());
    game.limit_moves(2000);
    let round = spec(|spec| {
        spec.players = vec![Player::Bot("cycle".into())];
        spec.modifiers.extend(["counted".into(), "fog".into()]);
        spec.tick_ms = Some(100);
    });
    game.start(round).unwrap();
    game.play_out();

    ecsnake_ui::open_replay(
        app.world_mut(),
        game.recording().unwrap(),
        String::new(),
        None,
    );
    (app, moves)
}

#[test]
fn stepping_back_shows_each_earlier_move_without_playing_from_the_start() {
    let home = tempdir().unwrap();
    let (mut app, moves) = long_replay(home.path());
    app.press(' ');
    for _ in 0..10 {
        app.press(Right);
    }
    let screens: Vec<_> = (0..30).map(|_| app.press(Down).text()).collect();
    app.press(Down).assert_shows("paused, move 1031 of");

    moves.store(0, Ordering::Relaxed);
    for screen in screens.iter().rev() {
        assert_eq!(app.press(Up).text(), *screen);
    }
    app.press(Left).press(Left).press(Left);

    app.assert_shows("paused, move 701 of");
    assert!(moves.load(Ordering::Relaxed) <= 400);
}

#[test]
fn a_replay_plays_on_from_a_step_back_and_redraws_it_for_another_window() {
    let home = tempdir().unwrap();
    let (mut app, moves) = long_replay(home.path());
    app.press(End).press(Left).press(Up);
    app.assert_shows("paused, move 1899 of");

    moves.store(0, Ordering::Relaxed);
    app.press(' ').advance(SECOND);
    app.assert_shows("Replay, move 1909 of");
    assert!(moves.load(Ordering::Relaxed) <= 400);

    app.press(' ').resize(100, 30);
    app.assert_shows("paused, move 1909 of");
    app.assert_equals_full_redraw();
    app.press(' ').advance(20 * SECOND);
    app.assert_shows("Replay ended, move 2000");
}

#[test]
fn a_replay_that_runs_through_its_history_changes_speed_and_pauses_with_the_window() {
    const FOCUS_LOST: &str = "\x1b[O";
    let home = tempdir().unwrap();
    let (mut app, _) = long_replay(home.path());
    app.press(End).press(Left).press(' ').press('+');
    app.advance(SECOND).assert_shows("move 1919 of 2000, at x2");

    app.send(FOCUS_LOST).advance(SECOND);
    app.assert_shows("paused, move 1919 of");
}

#[test]
fn a_match_of_the_first_release_still_has_no_goal() {
    let recording = ecsnake::read_replay(crate::fixtures::fixture("replays/versus.json")).unwrap();
    let mut game = Game::new(ecsnake::BundledPlugins::default()).unwrap();
    game.verify(&recording).unwrap();

    let hud = game.world().resource::<Hud>();
    assert_eq!(hud.get("First to"), None);
}
