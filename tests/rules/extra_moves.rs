//! A snake that hurries makes more than one move in a tick.

use bevy_app::App;
use serde_json::json;

use crate::support::*;

fn hurry_twice(round: Res<Round>, mut commands: Commands) {
    commands.hurry(round.snakes()[0]);
    commands.hurry(round.snakes()[0]);
}

#[test]
fn an_extra_move_eats_and_crashes_while_the_others_stand_still() {
    let builder = arena().legend('x', Edible::new(5, 1));
    let mut game = builder.picture("o>.x..#\nb>.....").start();

    game.command(|commands, snake| commands.hurry(snake))
        .tick(1);
    game.assert_board(".oo>..#\n.b>....").assert_invariants();
    assert_eq!(game.score(), 5);
    assert_eq!(game.ticks(), 1);

    game.run_system(hurry_twice);
    assert_eq!(game.tick(1).snake().death().unwrap().at, at(6, 0));
}

#[test]
fn every_move_sees_every_rule() {
    fn lava_in_the_fourth_column(snake: Single<(Entity, &Snake)>, mut commands: Commands) {
        let (entity, snake) = *snake;
        if snake.next_cell().x == 3 {
            commands.crash(entity, Cause::Other("lava"));
        }
    }
    let lava = |rule: Modifier| rule.on_tick(TickSystems::Collision, lava_in_the_fourth_column);
    let mut game = arena().rule("lava", lava).picture("o>....").start();

    game.run_system(hurry_twice);
    game.tick(1).assert_board(".o>...");
    assert_eq!(game.cause_of_death(), Some(Cause::Other("lava")));
}

#[test]
fn a_rule_that_hurries_on_every_move_gets_the_same_on_every_tick() {
    let fast = |rule: Modifier| rule.on_tick(TickSystems::Aim, hurry_twice);
    let mut game = arena().rule("fast", fast).start();
    assert_eq!(game.tick(3).snake().moves(), 9);
}

#[test]
fn a_hold_for_the_next_tick_outlasts_the_extra_moves() {
    fn rest_after_the_first_tick(round: Res<Round>, mut commands: Commands) {
        if round.tick() == 1 {
            commands.hold(round.snakes()[0]);
        }
    }
    let rest = |rule: Modifier| rule.on_tick(TickSystems::Movement, rest_after_the_first_tick);
    let mut game = arena().rule("rest", rest).start();

    game.run_system(hurry_twice);
    assert_eq!(game.tick(1).snake().moves(), 3);
    assert_eq!(game.tick(1).snake().moves(), 3);
}

/// Three moves a tick. The score counts how often a rule ran in each stage, a digit for each, and
/// `Movement` is replaced by a system that skips its first run.
fn counting_plugin(app: &mut App) {
    fn add<const POINTS: u32>(mut score: Single<&mut Score>) {
        score.0 += POINTS;
    }
    fn all_but_the_first_run(round: Res<Round>, mut runs: Local<u32>, mut commands: Commands) {
        *runs += 1;
        if *runs > 1 {
            commands.advance(round.snakes()[0]);
        }
    }
    let rule = Modifier::new("count", "", "")
        .on_tick(TickSystems::Input, hurry_twice)
        .on_tick(TickSystems::Aim, add::<1>)
        .replace(TickSystems::Movement, all_but_the_first_run)
        .on_tick(TickSystems::Growth, add::<10>)
        .on_tick(TickSystems::Spawn, add::<100>);
    app.register_modifier(rule);
}

#[test]
fn the_stages_of_a_move_run_for_each_and_the_others_once() {
    let mut game = arena().plugin(counting_plugin).with("count").start();
    assert_eq!(game.tick(3).score(), 399);
    assert_eq!(game.snake().moves(), 8);
    game.assert_replays();
}

/// The recording was made by 5b1ecf4.
#[test]
fn an_old_replay_keeps_its_extra_moves_as_they_were() {
    let recording = json!({
        "spec": {
            "mode": "classic",
            "modifiers": ["count"],
            "options": {},
            "size": "30x20",
            "level": null,
            "wrap": false,
            "food": 1,
            "difficulty": "normal",
            "tick_ms": null,
            "players": ["human"],
            "seed": 0
        },
        "rules": {
            "classic": 1,
            "count": 1
        },
        "ticks": 3,
        "scores": [333],
        "finished": false,
        "assisted": false,
        "hash": "da7c52719bda90ac",
        "turns": [""]
    });
    let mut game = Game::new(counting_plugin).unwrap();
    game.verify(&serde_json::from_value(recording).unwrap())
        .unwrap();
    assert_eq!(game.score(0), 333);
    assert_eq!(game.snake(0).moves(), 7);
}
