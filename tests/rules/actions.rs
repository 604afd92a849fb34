//! Keys that a rule adds.

use crate::support::*;

/// A point for a press, ten for each tick held, and a hundred for a release.
fn count(snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
    for (entity, snake) in &snakes {
        let [pressed, held, released] = [Snake::pressed, Snake::holds, Snake::released]
            .map(|asks| i32::from(asks(snake, "horn")));
        commands.score(entity, pressed + 10 * held + 100 * released);
    }
}

fn horn() -> Builder {
    let rule = |rule: Modifier| {
        rule.action(RuleAction::new("horn", "horn", 'b').second_key('m'))
            .on_tick(TickSystems::Input, count)
    };
    arena()
        .wrap()
        .spec(|spec| spec.tick_ms = Some(100))
        .rule("horn", rule)
}

#[test]
fn presses_and_releases_reach_systems_and_replay() {
    let mut game = horn().start();
    assert_eq!(game.press('B').tick(2).score(), 1);
    assert_eq!(
        game.hold('b')
            .hold('b')
            .tick(3)
            .release('b')
            .tick(2)
            .score(),
        1 + 31 + 100
    );
    let json = serde_json::to_value(Recording::capture(game.world())).unwrap();
    assert_eq!(json["actions"], serde_json::json!({"horn": ["1T2P3R"]}));
    game.assert_replays();
}

#[test]
fn a_press_and_its_release_within_one_tick_both_count() {
    assert_eq!(horn().start().hold('b').release('b').tick(3).score(), 111);
}

#[test]
fn each_person_has_a_key_and_a_pause_lets_go_of_it() {
    let mut game = horn().mode("melee").start();
    game.hold('m').tick(1).press('p').press('p').tick(2);
    assert_eq!([0, 1].map(|seat| game.score_in(seat)), [0, 111]);
}

#[test]
fn a_bot_can_hold_a_key() {
    struct Hooter;
    impl Pilot for Hooter {
        fn steer(&mut self, _: &View) -> Direction {
            Right
        }
        fn holds(&mut self, view: &View, action: &str) -> bool {
            action == "horn" && view.ticks() < 2
        }
    }
    let plugin = offering(|app| {
        app.register_bot(Bot::new("hooter", "", "", |_, _| Ok(Hooter)));
    });
    let mut game = horn().plugin(plugin).bot("hooter").start();
    assert_eq!(game.tick(5).score(), 121);
    game.assert_replays();
}
