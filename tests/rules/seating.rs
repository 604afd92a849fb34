//! Where several snakes start.

use std::collections::BTreeSet;

use crate::support::*;

fn bots(count: usize) -> Vec<Player> {
    vec![Player::Bot("greedy".to_owned()); count]
}

#[test]
fn two_to_eight_snakes_start_whole_and_apart_on_every_small_board() {
    let mut game = arena().mode("melee").start();
    for count in 2..=Seat::COUNT {
        for (width, height) in (4..=13).flat_map(|x| (count.max(4)..=17).map(move |y| (x, y))) {
            let size = Size::new(width, height).unwrap();
            game.restart(|spec| {
                spec.size = size;
                spec.players = bots(count);
            });
            game.assert_invariants();
            let snakes = || (0..count).map(|seat| game.snake_in(seat));
            let rows: BTreeSet<_> = snakes().map(|snake| snake.head().y).collect();
            assert_eq!(rows.len(), count, "each has a row to itself: {game:?}");
            assert!(snakes().all(|snake| snake.length() == 3), "{game:?}");
            assert!(
                snakes().all(|snake| size.contains(snake.next_cell())),
                "{game:?}"
            );
        }
    }
}

#[test]
fn two_snakes_start_the_same_turned_half_round() {
    let game = arena().mode("melee").size(9, 5).start();
    let turned = game
        .snake_in(1)
        .cells()
        .map(|cell| at(8 - cell.x, 4 - cell.y));
    assert!(game.snake().cells().eq(turned));
    assert_eq!(
        game.snake().heading().opposite(),
        game.snake_in(1).heading()
    );
}

#[test]
fn with_more_than_two_snakes_any_seat_may_get_any_place() {
    let mut game = arena()
        .mode("melee")
        .spec(|spec| spec.players = bots(5))
        .start();
    let places = (0..50).map(|seed| game.restart(|spec| spec.seed = seed).snake().head());
    assert_eq!(places.collect::<BTreeSet<_>>().len(), 5);
}

#[test]
fn a_board_with_too_few_rows_is_refused() {
    let crowded = arena()
        .mode("melee")
        .size(30, 4)
        .spec(|spec| spec.players = bots(5));
    assert_eq!(
        crowded.try_start().unwrap_err(),
        "5 snakes need a board at least 5 high, and this one is 30x4"
    );
}
