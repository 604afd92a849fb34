use std::time::Duration;

use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};

use crate::{builder, hud};

fn endless(modifier: &str) -> Builder {
    builder().with(modifier).wrap()
}

fn millis(game: &TestGame) -> u128 {
    game.tempo().step().as_millis()
}

#[test]
fn a_held_boost_lasts_until_its_release() {
    let mut game = endless("boost").start();
    assert_eq!(millis(game.hold('b').tick(25)), 75);
    assert_eq!(hud(&game), ["Boost x2"]);
    assert_eq!(millis(game.release('b').tick(1)), 150);
    game.assert_replays();
}

#[test]
fn a_tap_gives_a_burst_of_ten_fast_moves() {
    let mut game = endless("boost").start();
    game.press('b').tick(21);
    assert_eq!(
        game.round().elapsed(),
        Duration::from_millis(11 * 150 + 10 * 75)
    );
    game.assert_replays();
}

#[test]
fn only_a_meal_at_double_speed_is_worth_double() {
    let mut game = builder()
        .with("boost")
        .picture("oo>**.... \n .........")
        .start();
    assert_eq!(game.press('b').tick(1).score(), 10);
    assert_eq!(game.tick(1).score(), 30);
}

#[test]
fn boost_is_refused_in_versus() {
    assert!(
        endless("boost")
            .mode("versus")
            .try_start()
            .unwrap_err()
            .contains("one snake only")
    );
}

/// A snake that has taken the shield, and stands at the right-hand wall.
fn shielded() -> TestGame {
    let mut game = builder().with("shield").size(12, 8).start();
    let pick_up = game
        .board()
        .treats()
        .next()
        .and_then(|cell| game.board().entity(cell))
        .unwrap();
    let ahead = game.snake().head().offset(Direction::Right);
    game.world_mut().entity_mut(pick_up).insert(ahead);
    assert_eq!(game.tick(5).snake().gauge("Shield"), Some(1));
    game
}

#[test]
fn a_shield_takes_one_crash_and_leaves_time_to_turn() {
    let mut game = shielded();
    assert_eq!(game.tick(10).snake().head(), Position::new(11, 4));
    assert_eq!(
        game.steer(Direction::Up).tick(4).snake().head(),
        Position::new(11, 0)
    );
    assert_eq!(game.assert_invariants().cause_of_death(), None);
    assert_eq!(game.tick(1).cause_of_death(), Some(Cause::Wall));
}

#[test]
fn a_broken_shield_does_not_hold_for_ever() {
    let mut game = shielded();
    assert_eq!(game.tick(100).cause_of_death(), Some(Cause::Wall));
    assert_eq!(game.round().tick(), 17);
}

#[test]
fn fog_hides_what_is_far_and_hints_at_the_food_until_the_round_is_over() {
    let mut game = builder().with("fog").picture("oo>...........*.#").start();
    game.assert_seen("oo>.....?~~~~~~~~");
    assert_eq!(game.seen().find('?'), Some(8));
    game.tick(7).assert_seen("~~~~...oo>....*~~");
    assert!(!game.tick(9).seen().contains('~'));
}

#[test]
fn a_ring_is_marked_before_it_closes_and_the_walls_stop_at_six_cells() {
    let mut game = builder().with("closing").size(10, 10).start();
    let circle = [
        Direction::Up,
        Direction::Left,
        Direction::Down,
        Direction::Right,
    ];

    for (tick, is_marked, walls) in [
        (19, false, 0),
        (20, true, 0),
        (39, true, 0),
        (40, false, 36),
        (80, false, 64),
        (160, false, 64),
    ] {
        for done in game.round().tick()..tick {
            let direction = circle[done as usize % circle.len()];
            game.steer(direction).tick(1).assert_invariants();
        }
        assert_eq!(game.seen().contains('!'), is_marked, "tick {tick}");
        assert_eq!(game.picture().matches('#').count(), walls, "tick {tick}");
    }

    let board = game.board();
    let food: Vec<_> = board.food().map(|cell| board.tile(cell)).collect();
    assert_eq!(food, [Tile::Food]);
    game.assert_replays();
}

#[test]
fn closing_is_refused_where_it_has_no_room() {
    assert!(
        endless("closing")
            .size(7, 20)
            .try_start()
            .unwrap_err()
            .contains("at least 8")
    );
}

#[test]
fn restless_food_takes_one_step_in_three_moves() {
    let mut game = endless("restless").start();
    let food = |game: &TestGame| game.board().food().next().unwrap();
    let first = food(&game);
    assert_eq!(food(game.tick(2)), first);
    assert_eq!(food(game.tick(1)).distance(first), 1);
    game.tick(60).assert_invariants();
    game.assert_replays();
}
