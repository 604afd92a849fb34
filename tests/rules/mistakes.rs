//! A plugin's slips are named, at start-up or by the test kit.

use crate::support::*;

#[test]
#[should_panic = "has the look \"typo\", which is not registered"]
fn a_look_on_the_board_must_be_registered() {
    arena().picture("o>x").legend('x', LookId("typo")).start();
}

#[test]
#[should_panic = "has the look \"typo\", which is not registered"]
fn a_look_that_is_painted_must_be_registered() {
    fn paint(mut overlay: ResMut<Overlay>) {
        overlay.paint("test", at(0, 0), Paint::Under("typo"));
    }
    arena().rule("paint", |rule| rule.on_draw(paint)).start();
}

fn ask_about_horn(snake: Single<&Snake>) {
    assert!(!snake.pressed("horn"));
}

#[test]
#[should_panic = "the action \"horn\", which no mode or modifier declares"]
fn an_action_must_be_declared() {
    let asks = |rule: Modifier| rule.on_tick(TickSystems::Input, ask_about_horn);
    arena().rule("asks", asks).start().tick(1);
}

#[test]
fn a_rule_may_ask_about_the_action_of_one_that_was_not_chosen() {
    let horn = |rule: Modifier| rule.action(RuleAction::new("horn", "horn", 'b'));
    let asks = |rule: Modifier| rule.on_tick(TickSystems::Input, ask_about_horn);
    let mut game = arena().offer("horn", horn).rule("asks", asks).start();
    assert_eq!(game.tick(1).ticks(), 1);
}

#[test]
#[should_panic = "the option \"typo\", which no mode, modifier or bot declares"]
fn an_option_must_be_declared() {
    fn read_option(round: Res<Round>) {
        assert_eq!(round.spec().option("typo"), None);
    }
    arena()
        .rule("reads", |rule| rule.on_start(read_option))
        .start();
}

#[test]
fn a_second_prepare_stops_the_game_at_start_up() {
    let twice = |rule: Modifier| rule.prepare(|_, _| Ok(())).prepare(|_, _| Ok(()));
    assert_eq!(
        arena().offer("twice", twice).try_start().unwrap_err(),
        "the modifier \"twice\" calls `prepare` twice: give it one function"
    );
}

#[test]
#[should_panic = "the action \"whistle\" has the key \"w\", which is taken"]
fn an_action_cannot_have_a_key_of_the_games() {
    let whistle = |rule: Modifier| rule.action(RuleAction::new("whistle", "whistle", 'w'));
    arena().rule("whistle", whistle).start();
}

#[test]
#[should_panic = "the action \"horn\" has the key \"b\", which is taken"]
fn two_actions_of_a_round_cannot_have_one_key() {
    let bell = |rule: Modifier| rule.action(RuleAction::new("bell", "bell", 'b'));
    let horn = |rule: Modifier| rule.action(RuleAction::new("horn", "horn", 'b'));
    arena().rule("bell", bell).rule("horn", horn).start();
}
