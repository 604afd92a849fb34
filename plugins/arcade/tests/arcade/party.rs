//! Party, and the teams that can play it.

use std::time::Duration;

use bevy_app::App;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::TestGame;
use tempfile::tempdir;

use crate::builder;
use crate::support::app_builder;

fn party(picture: &str) -> TestGame {
    builder().mode("party").picture(picture).start()
}

/// It never turns, and so crashes again and again.
fn straight_bot(app: &mut App) {
    let pilot = |view: &View| view.me().heading();
    app.register_bot(Bot::new("straight", "", "", move |_, _| Ok(pilot)));
}

fn party_spec(snakes: usize) -> RoundSpec {
    let mut spec = RoundSpec::default();
    spec.mode = "party".to_owned();
    spec.players = vec![Player::Bot("straight".to_owned()); snakes];
    spec
}

#[test]
fn a_crashed_snake_moves_again_within_three_seconds_and_the_round_replays() {
    let mut game = builder()
        .plugin(straight_bot)
        .spec(|spec| *spec = party_spec(8))
        .start();
    let mut crashed_at = [None; 8];
    let mut waits = Vec::new();

    while game.ending().is_none() {
        game.tick(1).assert_invariants();
        let now = game.round().elapsed();

        for (seat, crashed_at) in crashed_at.iter_mut().enumerate() {
            let snake = game.snake_in(seat);
            let has_just_crashed = snake
                .death()
                .is_some_and(|death| death.tick == game.round().tick());
            if has_just_crashed || (snake.is_alive() && snake.has_moved()) {
                waits.extend(crashed_at.map(|time| now - time));
                *crashed_at = has_just_crashed.then_some(now);
            }
        }
    }

    assert!(waits.len() > 100);
    assert!(
        waits.iter().all(|&wait| wait <= Duration::from_secs(3)),
        "{waits:?}"
    );
    assert_eq!(game.round().elapsed().as_secs(), 120);
    game.assert_replays();
}

const ABOUT_TO_BE_CUT_OFF: &str = "
    . . . . . . . . . . . .
    o o o o > . . . . . . .
    b b b > . . . . . . . .
    . . . . . . . . . . . .";

#[test]
fn making_another_snake_crash_is_worth_20() {
    let mut game = party(ABOUT_TO_BE_CUT_OFF);
    let before = game.score();

    game.steer_seat(1, Direction::Up).tick(1);
    assert!(!game.snake_in(1).is_alive());
    assert_eq!(game.score(), before + 20);
}

#[test]
fn a_snake_that_nobody_steers_is_worth_nothing() {
    let mut game = party(
        "o o o o > . . .
         . . . ^ . . . .
         . . . b . . . .
         . . . b . . . .",
    );

    game.tick(1);
    assert!(!game.snake_in(1).is_alive());
    assert_eq!(game.score(), 0);
}

#[test]
fn a_crash_costs_as_much_as_the_food_that_it_leaves() {
    let mut game = party(
        "o o > * * * * #
         . . . . . . . #
         b b > . . . . .",
    );
    game.tick(4);
    assert_eq!(game.score(), 40);
    let food = |game: &TestGame| game.picture().matches('*').count();
    let food_before = food(&game);

    game.steer_seat(0, Direction::Up).tick(1);
    assert_eq!(game.score(), 20);
    assert_eq!(food(&game), food_before + 2);
}

#[test]
fn a_team_wins_together_by_its_total() {
    let mut spec = party_spec(4);
    spec.modifiers.insert("teams".to_owned());
    let mut game = builder()
        .plugin(straight_bot)
        .spec(|own| *own = spec)
        .start();
    for (seat, points) in [(0, 6000), (1, 9000), (2, 6000)] {
        let snake = game.entity_in(seat);
        game.world_mut().entity_mut(snake).insert(Score(points));
    }

    while game.ending().is_none() {
        game.tick(1);
    }
    let wins = Seat::all().take(4).map(|seat| game.round().is_won_by(seat));
    assert_eq!(Vec::from_iter(wins), [true, false, true, false]);
}

#[test]
fn names_stand_by_the_heads_until_they_move() {
    let home = tempdir().unwrap();
    let mut spec = party_spec(2);
    spec.players[0] = Player::Human;
    spec.seats.resize_with(2, SeatSetup::default);
    spec.seats[0].name = Some("Zed".to_owned());
    let mut app = app_builder(home.path(), straight_bot).round(spec).start();
    let is_on_board = |text: String| {
        text.lines()
            .any(|line| line.chars().take(60).any(|letter| letter == 'Z'))
    };
    assert!(is_on_board(app.text()), "{}", app.text());

    app.press(Key::Up).tick(2);
    assert!(!is_on_board(app.text()), "{}", app.text());
}
