//! Tab hands the snake to a bot, and takes it back.

use crate::support::*;

#[test]
fn the_bot_starts_at_once_ignores_keys_and_stops_the_round_counting() {
    let mut game = arena().picture("oo>.\n....\n..*.").start();
    assert_eq!(game.press(Key::Tab).state(), GameState::Running);
    assert!(game.take_hints()[0].contains("will not rank"));
    assert_eq!(game.press('w').advance(ms(300)).score(), 10);
    assert!(!game.round().counts());
}

#[test]
fn a_snake_taken_back_waits_for_a_key_at_normal_speed_and_the_round_replays() {
    let mut game = arena().start();
    game.press(Key::Tab)
        .press('+')
        .advance(ms(750))
        .press(Key::Tab)
        .advance(ms(999));
    assert_eq!((game.state(), game.ticks()), (GameState::Ready, 10));
    let turn = game.snake().heading().onward()[1];
    game.steer(turn).advance(ms(150));
    assert_eq!((game.ticks(), game.snake().heading()), (11, turn));
    assert!(!game.round().counts());
    game.assert_replays();
}

#[test]
fn a_handover_does_not_end_a_pause() {
    let mut game = arena().start();
    assert_eq!(
        game.tick(1).press('p').press(Key::Tab).state(),
        GameState::Paused
    );
    assert!(!host::a_person_steers(game.world()));
}

#[test]
fn with_no_stand_in_or_one_that_refuses_the_snake_stays_the_players() {
    let shy = offering(|app| {
        let factory = |_: &View, _| Err::<fn(&View) -> Direction, _>("too big".to_owned());
        app.register_bot(Bot::new("shy", "", "", factory).stand_in());
    });
    for (builder, hints) in [
        (TestGame::builder(), &[][..]),
        (arena().plugin(shy), &["bot shy: too big"]),
    ] {
        let mut game = builder.start();
        assert_eq!(game.press(Key::Tab).take_hints(), hints);
        assert!(host::a_person_steers(game.world()) && game.round().counts());
    }
}

#[test]
fn a_bots_own_snake_cannot_be_taken() {
    let mut game = arena().bot("greedy").start();
    assert!(!host::a_person_steers(game.tick(1).press(Key::Tab).world()));
}
