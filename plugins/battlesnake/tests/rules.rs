//! The standard rules, on boards laid by hand.

use bevy_ecs::prelude::*;
use ecsnake_battlesnake::BattlesnakePlugin;
use ecsnake_core::prelude::Direction::{Down, Left, Right, Up};
use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};

type Cell = (i32, i32);

fn builder() -> Builder {
    TestGame::builder()
        .plugin(BattlesnakePlugin)
        .mode("battlesnake")
}

fn at((x, y): Cell) -> Position {
    Position::new(x, y)
}

/// Two snakes with their headings, and this food. No more food falls.
fn laid(snakes: [(&[Cell], Direction); 2], food: &[Cell]) -> TestGame {
    let mut game = builder()
        .option("food-chance", 0)
        .option("minimum-food", 0)
        .start();
    let old: Vec<_> = game.run_system(|food: Query<Entity, With<Food>>| Vec::from_iter(food));
    let entities = [game.entity_in(0), game.entity_in(1)];
    let mut commands = game.world_mut().commands();
    for (snake, (cells, heading)) in entities.into_iter().zip(snakes) {
        commands.place(snake, cells.iter().copied().map(at), heading);
    }
    for (index, item) in old.into_iter().enumerate() {
        match food.get(index) {
            Some(&cell) => _ = commands.entity(item).insert(at(cell)),
            None => commands.entity(item).despawn(),
        }
    }
    game.world_mut().flush();
    game
}

fn fates(game: &TestGame) -> [Option<Cause>; 2] {
    [0, 1].map(|seat| game.snake_in(seat).death().map(|death| death.cause))
}

const FAR: (&[Cell], Direction) = (&[(2, 10), (1, 10), (0, 10)], Right);

#[test]
fn snakes_start_stacked_one_in_from_the_edge_with_food_beside_them_and_in_the_centre() {
    for seed in 0..20 {
        let game = builder().seed(seed).start();
        let food: Vec<_> = game.board().food().collect();
        assert!(food.len() == 3 && food.contains(&at((5, 5))), "{game:?}");
        for snake in [game.snake_in(0), game.snake_in(1)] {
            let head = snake.head();
            assert_eq!(
                (snake.length(), snake.growing(), snake.gauge("Health")),
                (1, 2, Some(100))
            );
            assert!([head.x, head.y].iter().all(|it| [1, 5, 9].contains(it)));
            assert!(
                food.iter()
                    .any(|it| it.x.abs_diff(head.x) == 1 && it.y.abs_diff(head.y) == 1)
            );
            assert!(snake.can_turn(Down));
        }
    }
}

#[test]
fn the_tail_leaves_on_the_turn_of_a_meal_and_stays_on_the_next() {
    let mut game = laid([(&[(2, 0), (1, 0), (0, 0)], Right), FAR], &[(4, 0)]);
    let mut next = || (game.tick(1).snake().tail().x, game.snake().gauge("Health"));
    assert_eq!(
        [next(), next(), next()],
        [(1, Some(99)), (2, Some(100)), (2, Some(99))]
    );
}

#[test]
fn heads_that_swap_cells_both_die_whatever_their_lengths() {
    let long: &[Cell] = &[(3, 0), (4, 0), (5, 0), (6, 0)];
    let mut game = laid([(&[(2, 0), (1, 0), (0, 0)], Right), (long, Left)], &[]);
    assert_eq!(fates(game.tick(1)), [Some(Cause::Snake); 2]);
}

#[test]
fn a_segment_that_is_owed_counts_where_heads_meet() {
    let snakes: [(&[Cell], _); 2] = [
        (&[(2, 0), (1, 0), (0, 0)], Right),
        (&[(6, 0), (7, 0), (8, 0)], Left),
    ];
    assert_eq!(
        fates(laid(snakes, &[(3, 0)]).tick(2)),
        [None, Some(Cause::Snake)]
    );
    let mut equal = laid(snakes, &[(4, 0)]);
    assert_eq!(
        (fates(equal.tick(2)), equal.board().food().len()),
        ([Some(Cause::Snake); 2], 0)
    );
}

#[test]
fn a_snake_that_leaves_the_board_is_no_longer_in_the_way() {
    let mut game = laid(
        [
            (&[(2, 1), (1, 1), (0, 1)], Right),
            (&[(3, 0), (3, 1), (3, 2)], Up),
        ],
        &[],
    );
    assert_eq!(fates(game.tick(1)), [None, Some(Cause::Wall)]);
}

#[test]
fn a_snake_starves_on_its_hundredth_move_and_the_round_replays() {
    let mut game = builder().option("food-chance", 0).start();
    for way in [Up, Right, Down, Left].repeat(25) {
        game.steer_seat(0, way)
            .steer_seat(1, way)
            .tick(1)
            .assert_invariants();
    }
    assert!(fates(&game).contains(&Some(Cause::Other("starved"))));
    assert_eq!(game.round().tick(), 100);
    game.assert_replays();
}

#[test]
fn food_is_topped_up_but_never_beside_a_head() {
    let mut game = builder().option("minimum-food", 1000).start();
    game.tick(1).assert_invariants();
    let heads = [game.snake_in(0).head(), game.snake_in(1).head()];
    let empty: Vec<_> = game
        .board()
        .size()
        .cells()
        .filter(|&it| game.board().tile(it) == Tile::Empty)
        .collect();
    assert!(
        empty.len() >= 4
            && empty
                .iter()
                .all(|it| heads.iter().any(|head| head.distance(*it) == 1))
    );
}

#[test]
fn what_is_not_the_standard_game_is_refused() {
    assert!(
        builder()
            .wrap()
            .try_start()
            .unwrap_err()
            .contains("no wrapping edges")
    );
    assert!(
        builder()
            .size(6, 11)
            .try_start()
            .unwrap_err()
            .contains("at least 7")
    );
}
