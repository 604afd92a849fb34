//! A number option that is not given reads as its default, whoever asks.

use crate::support::*;

/// A bot that goes up if it finds this depth, both as it takes its seat and as it steers.
fn bot_expecting(id: &'static str, depth: u32) -> Bot {
    Bot::new(id, "", "", move |view, _| {
        assert_eq!(view.spec().number("depth"), depth, "{id}");
        Ok(move |view: &View| {
            assert_eq!(view.spec().number("depth"), depth, "{id}");
            Up
        })
    })
}

/// Three bots whose options have one name, and different defaults.
fn searchers(app: &mut bevy_app::App) {
    let depth = |default| RuleOption::new("depth", "").number(1..=8, default);
    app.register_bot(bot_expecting("helper", 1).option(depth(1)).stand_in())
        .register_bot(bot_expecting("shallow", 3).option(depth(3)))
        .register_bot(bot_expecting("deep", 7).option(depth(7)));
}

#[test]
fn each_bot_reads_its_own_default_and_the_spec_does_not_store_it() {
    let round = arena().plugin(searchers).mode("melee");
    let mut game = round.bot("shallow").bot("deep").start();
    game.tick(1);

    assert_eq!(game.snake_in(0).heading(), Up);
    assert_eq!(game.snake_in(1).heading(), Up);
    assert!(game.round().spec().options.is_empty());
}

#[test]
fn a_bot_that_is_lent_a_snake_or_asked_for_advice_reads_its_own_default() {
    let mut game = arena().plugin(searchers).start();
    assert_eq!(game.press(Key::Tab).tick(1).snake().heading(), Up);

    let mut game = Game::new(searchers).unwrap();
    game.start(RoundSpec::default()).unwrap();
    assert!(game.pilot("shallow", 0).is_ok());
}

#[test]
fn a_value_that_is_given_beats_the_default() {
    let round = arena().plugin(offering(|app| {
        let depth = RuleOption::new("depth", "").number(1..=8, 3);
        app.register_bot(bot_expecting("told", 5).option(depth));
    }));
    let mut game = round.bot("told").option("depth", 5).start();
    assert_eq!(game.tick(1).snake().heading(), Up);
}

fn pay(rule: Modifier) -> Modifier {
    fn pay_at_start(round: Res<Round>, mut score: Single<&mut Score>) {
        score.0 = round.spec().number("pay");
    }
    let pay = RuleOption::new("pay", "").number(1..=9, 5);
    rule.option(pay).on_start(pay_at_start)
}

#[test]
fn a_replay_from_before_a_rule_had_an_option_plays_with_its_default() {
    let mut game = arena().rule("pay", pay).start();
    let mut recording = Recording::capture(game.tick(1).world()).unwrap();
    recording.spec.options.clear();

    let mut replay = Game::beside(game.world());
    replay.verify(&recording).unwrap();
    assert_eq!(replay.score(0), 5);
}

#[test]
fn the_option_of_a_rule_that_was_not_chosen_has_its_default_even_in_prepare() {
    fn copy_pay(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
        spec.food = spec.number("pay");
        Ok(())
    }
    let round = arena().offer("pay", pay);
    let game = round.rule("copy", |rule| rule.prepare(copy_pay)).start();
    assert_eq!(game.round().spec().food, 5);
}

#[test]
#[should_panic = "\"typo\", which no mode, modifier or bot declares as a number"]
fn a_number_that_nothing_declares_is_a_panic_outside_the_test_kit_too() {
    let mut game = Game::new(searchers).unwrap();
    game.start(RoundSpec::default()).unwrap();
    game.round().spec().number("typo");
}
