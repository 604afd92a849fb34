//! Matches: their setup, their countdown, skipping, their result and the records.

use std::{fs, path::Path, time::Duration};

use bevy_app::App;
use ecsnake_core::prelude::*;
use ecsnake_ui::TestApp;
use tempfile::tempdir;

use crate::support::*;

const SECOND: Duration = Duration::from_secs(1);

/// `circler` turns on every move, so it never dies. `tiring` does so for a while, and then goes
/// straight on.
fn circling_bots(app: &mut App) {
    for (id, title, moves) in [("circler", "Circler", u64::MAX), ("tiring", "Tiring", 400)] {
        let pilot = move |view: &View| {
            let [straight_on, _, right] = view.me().heading().onward();
            if view.ticks() < moves {
                right
            } else {
                straight_on
            }
        };
        app.register_bot(Bot::new(id, title, "", move |_, _| Ok(pilot)));
    }
}

fn no_food(app: &mut App) {
    let starve = |spec: &mut RoundSpec, _: &Progress| {
        spec.food = 0;
        Ok(())
    };
    app.register_modifier(Modifier::new("no-food", "No food", "").prepare(starve));
}

/// A round of a person against these bots, in which nothing grows.
fn against(home: &Path, bots: &[&str]) -> TestApp {
    let mut spec = RoundSpec::default();
    spec.mode = "versus".to_owned();
    spec.modifiers.insert("no-food".to_owned());
    for bot in bots {
        spec.players.push(Player::Bot((*bot).to_owned()));
    }
    app_builder(home, (circling_bots, no_food))
        .round(spec)
        .start()
}

fn two_people(home: &Path) -> TestApp {
    let mut game = app(home);
    game.choose("Versus").press(Key::Enter);
    game
}

/// The first person steers into the top wall.
fn lose_round(app: &mut TestApp) -> &mut TestApp {
    app.press('w').advance(LONG_ENOUGH)
}

fn round(app: &TestApp) -> &Round {
    app.world().resource()
}

fn heading(app: &TestApp, seat: usize) -> Direction {
    let snake: &Snake = app.world().get(round(app).snakes()[seat]).unwrap();
    snake.heading()
}

fn recording(app: &TestApp) -> Recording {
    Recording::capture(app.world()).unwrap()
}

#[test]
fn a_match_ends_at_three_wins_and_a_rematch_starts_level() {
    let home = tempdir().unwrap();
    let mut game = two_people(home.path());

    for tally in ["Wins 0-1", "Wins 0-2"] {
        lose_round(&mut game).choose("Next round");
        game.assert_shows(tally);
    }
    lose_round(&mut game)
        .assert_shows("Second player takes the match")
        .assert_shows("Matches so far: player 0-1 Second player")
        .assert_shows("Enter selects");
    game.press('r').assert_shows("Wins 0-0");

    app(home.path()).assert_lacks("Continue");
}

#[test]
fn a_match_that_is_left_between_rounds_is_continued() {
    let home = tempdir().unwrap();
    let mut game = two_people(home.path());
    lose_round(&mut game).press('q');
    game.assert_shows("Your round is saved");

    // This time it is left before the first move of the next round.
    let mut game = app(home.path());
    game.choose("Continue").assert_shows("Wins 0-1");
    lose_round(&mut game).choose("Next round").close();

    let mut game = app(home.path());
    game.assert_lacks("Saved rounds")
        .assert_shows("Continue wins 0-2");
    game.assert_shows("Versus against Player 2");
    game.choose("Continue").assert_shows("Wins 0-2");
    lose_round(&mut game).choose("Head-to-head records");
    game.assert_shows("Second player matches 0-1 rounds 0-3, 0 drawn");

    game.press(Key::Esc).choose("Main menu");
    game.assert_shows("Classic").assert_lacks("Continue");
}

#[test]
fn versus_remembers_its_setup_apart_from_custom_game() {
    let home = tempdir().unwrap();
    let mut game = app(home.path());
    game.choose("Versus").select("First to").press(Key::Right);
    game.press(Key::Enter).assert_shows("First to 4");

    let mut game = app(home.path());
    game.choose("Custom game").press(Key::Enter);
    assert_eq!(round(&game).spec().mode, "classic");

    two_people(home.path()).assert_shows("First to 4");
}

#[test]
fn two_people_start_on_a_countdown_each_in_the_direction_they_last_chose() {
    let home = tempdir().unwrap();
    let mut game = two_people(home.path());
    game.press('w').press('s').press(Key::Up);

    for number in ["3", "2", "1"] {
        game.assert_shows(&format!("Starting in {number}"));
        assert_eq!(round(&game).tick(), 0);
        game.advance(SECOND);
    }

    game.tick(1);
    assert_eq!(heading(&game, 0), Direction::Down);
    assert_eq!(heading(&game, 1), Direction::Up);
}

#[test]
fn a_pause_stops_the_countdown_and_ends_in_a_new_one() {
    const FOCUS_LOST: &str = "\x1b[O";
    let home = tempdir().unwrap();
    let mut game = two_people(home.path());

    game.advance(2 * SECOND).send(FOCUS_LOST);
    game.advance(LONG_ENOUGH).assert_shows("Paused");
    game.press(' ').assert_shows("Starting in 3");
    assert_eq!(round(&game).tick(), 0);

    game.advance(3 * SECOND).tick(2).press(' ').press(' ');
    game.assert_shows("Starting in 3");
}

#[test]
fn skipping_gives_the_very_round_that_watching_does() {
    let home = tempdir().unwrap();
    let mut watched = against(home.path(), &["tiring", "circler"]);
    lose_round(&mut watched).advance(90 * SECOND);

    let mut skipped = against(home.path(), &["tiring", "circler"]);
    lose_round(&mut skipped).assert_shows("R skips to the result");
    skipped.press('r').advance(2 * SECOND);

    assert_eq!(recording(&skipped), recording(&watched));
    skipped
        .assert_shows("Circler wins")
        .assert_shows("Tiring hit a wall")
        .assert_shows("player hit a wall")
        .assert_shows("Main menu");
}

#[test]
fn skipping_takes_keys_and_ends_in_a_draw_if_the_bots_circle_for_ever() {
    let home = tempdir().unwrap();
    let mut game = against(home.path(), &["circler", "circler"]);
    lose_round(&mut game).finish_work(false).press(Key::Enter);

    game.frame(Duration::from_millis(17)).press(' ');
    game.assert_shows("Paused").finish_work(true);
    assert_eq!(round(&game).outcome(), None);

    game.press(' ').advance(2 * SECOND).assert_shows("A draw");
    assert_eq!(round(&game).outcome(), Some(Outcome::timeout()));
    Game::beside(game.world())
        .verify(&recording(&game))
        .unwrap();
}

#[test]
fn each_name_has_a_record_against_each_bot_by_who_lasted_longer() {
    let home = tempdir().unwrap();
    let lose_to_circler = || {
        let mut game = against(home.path(), &["circler"]);
        lose_round(&mut game);
        game
    };

    lose_to_circler().assert_shows("All time: player 0-1 Circler");
    lose_to_circler().assert_shows("All time: player 0-2 Circler");

    fs::write(home.path().join("settings.toml"), "name = 'Ada'").unwrap();
    let mut game = against(home.path(), &["tiring", "circler"]);
    for _ in 0..120 {
        for key in ['w', 'a', 's', 'd'] {
            game.press(key).tick(1);
        }
    }
    game.advance(LONG_ENOUGH)
        .assert_shows("All time: Ada 0-1 Circler")
        .assert_shows("All time: Ada 1-0 Tiring");
}

#[test]
fn restarting_is_a_loss_and_a_round_that_was_stepped_is_not_recorded() {
    let home = tempdir().unwrap();
    let lost = "versus.rounds-lost.bot:circler name:player";

    let mut game = against(home.path(), &["circler"]);
    game.press('w').tick(1).press(Key::Esc).choose("Restart");
    assert_eq!(progress(&game).get(lost), 1);

    game.press('w').press(' ').press('n').press(' ');
    game.advance(LONG_ENOUGH).assert_shows("Circler wins");
    assert_eq!(progress(&game).get(lost), 1);
}

fn restart(app: &mut TestApp) -> &mut TestApp {
    app.press(Key::Esc).choose("Restart")
}

#[test]
fn restarting_gives_the_round_to_a_bot_and_can_lose_the_match() {
    let home = tempdir().unwrap();
    let mut game = against(home.path(), &["circler"]);

    restart(&mut game).assert_shows("Wins 0-0");
    for tally in ["Wins 0-1", "Wins 0-2"] {
        restart(game.press('w').tick(1)).assert_shows(tally);
    }
    restart(game.press('w').tick(1)).advance(SECOND);

    game.assert_shows("Circler takes the match")
        .assert_shows("Matches so far: player 0-1 Circler");
}

#[test]
fn restarting_while_bots_play_on_gives_the_round_to_one_of_them() {
    let home = tempdir().unwrap();
    let mut game = against(home.path(), &["circler", "circler"]);

    restart(lose_round(&mut game));
    assert_eq!(round(&game).spec().option("tally"), Some("0-1-0"));
}

#[test]
fn restarting_gives_neither_of_two_people_a_win() {
    let home = tempdir().unwrap();
    let mut game = two_people(home.path());

    restart(game.advance(3 * SECOND).tick(1)).assert_shows("Wins 0-0");
}

#[test]
fn a_tally_that_is_given_makes_its_match_practice_and_the_rematch_counts() {
    let home = tempdir().unwrap();
    let mut spec = RoundSpec::default();
    spec.mode = "versus".to_owned();
    spec.players.push(Player::Human);
    spec.set_option("tally", "0-1");
    let mut game = app_builder(home.path(), ()).round(spec).start();

    lose_round(&mut game).assert_shows("Practice").press('r');
    lose_round(&mut game).assert_shows("takes the match");
    game.assert_shows("Practice");
    assert_eq!(*progress(&game), Progress::default());

    lose_round(game.press('r')).assert_shows("All time: player 0-1");
}

#[test]
fn a_match_against_a_bot_whose_option_is_given_is_practice() {
    fn tunable_bot(app: &mut App) {
        let circle = |view: &View| view.me().heading().onward()[2];
        let bot = Bot::new("tunable", "Tunable", "", move |_, _| Ok(circle));
        app.register_bot(bot.option(RuleOption::new("skill", "").number(1..=9, 9)));
    }
    let home = tempdir().unwrap();
    let start = |spec: &RoundSpec| {
        let builder = app_builder(home.path(), tunable_bot);
        builder.round(spec.clone()).start()
    };

    let mut spec = RoundSpec::default();
    spec.mode = "versus".to_owned();
    spec.players.push(Player::Bot("tunable".to_owned()));
    lose_round(&mut start(&spec)).assert_lacks("Practice");

    spec.set_option("skill", 1);
    let mut game = start(&spec);
    lose_round(&mut game).assert_shows("Practice").press('r');
    lose_round(&mut game).assert_shows("Practice");
}

#[test]
fn a_round_with_help_makes_the_rest_of_its_match_practice_even_once_it_is_saved() {
    let home = tempdir().unwrap();
    let mut game = against(home.path(), &["circler"]);
    game.press('w').press(' ').press('n').press(' ');
    game.advance(LONG_ENOUGH).press('r');
    lose_round(&mut game).assert_shows("Practice").close();

    let mut game = app_builder(home.path(), (circling_bots, no_food)).start();
    lose_round(game.choose("Continue")).assert_shows("takes the match");
    assert_eq!(*progress(&game), Progress::default());
}

#[test]
fn a_saved_match_that_two_games_continue_is_in_the_records_once() {
    let home = tempdir().unwrap();
    two_people(home.path()).advance(3 * SECOND).tick(1).close();

    let mut games = [app(home.path()), app(home.path())];
    for game in &mut games {
        game.choose("Continue");
    }
    for _ in 0..3 {
        for game in &mut games {
            lose_round(game).press('r');
        }
    }

    let stored = app(home.path());
    let lost = |what| progress(&stored).get(&format!("versus.{what}-lost.second name:player"));
    assert_eq!([lost("rounds"), lost("matches")], [3, 1]);
}
