//! The standard rules, on boards laid by hand.

use std::collections::BTreeSet;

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
    laid_in(builder(), snakes, food)
}

fn laid_in(builder: Builder, snakes: [(&[Cell], Direction); 2], food: &[Cell]) -> TestGame {
    let builder = builder.option("food-chance", 0).option("minimum-food", 0);
    let mut game = builder.start();
    let first_food: Vec<_> =
        game.run_system(|food: Query<Entity, With<Food>>| Vec::from_iter(food));
    let entities = [game.entity_in(0), game.entity_in(1)];

    let mut commands = game.world_mut().commands();
    for (snake, (cells, heading)) in entities.into_iter().zip(snakes) {
        commands.place(snake, cells.iter().copied().map(at), heading);
    }
    for (index, item) in first_food.into_iter().enumerate() {
        if let Some(&cell) = food.get(index) {
            commands.entity(item).insert(at(cell));
        } else {
            commands.entity(item).despawn();
        }
    }
    game.world_mut().flush();
    game
}

fn fates(game: &TestGame) -> [Option<Cause>; 2] {
    [0, 1].map(|seat| game.snake_in(seat).death().map(|death| death.cause))
}

/// The seat of the first snake's killer, and whether their heads met.
fn killer(game: &TestGame) -> Option<(usize, bool)> {
    let killer = game.snake().death()?.killer?;
    Some((killer.seat.index(), killer.head_to_head))
}

fn hazards(game: &TestGame) -> Vec<Position> {
    let rules = game.world().resource::<KnownRules>();
    rules.hazards.keys().copied().collect()
}

fn with_players(count: usize, width: u32, height: u32, seed: u64) -> Game {
    let mut spec = RoundSpec::default();
    spec.mode = "battlesnake".to_owned();
    spec.players = vec![Player::Human; count];
    spec.size = format!("{width}x{height}").parse().unwrap();
    spec.seed = seed;

    let mut game = Game::new(BattlesnakePlugin).unwrap();
    game.start(spec).unwrap();
    game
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
            let is_diagonal =
                |cell: &Position| cell.x.abs_diff(head.x) == 1 && cell.y.abs_diff(head.y) == 1;
            assert_eq!(snake.length(), 1);
            assert_eq!(snake.growing(), 2);
            assert_eq!(snake.gauge("Health"), Some(100));
            assert!([1, 5, 9].contains(&head.x) && [1, 5, 9].contains(&head.y));
            assert!(food.iter().any(is_diagonal));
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
    assert_eq!(killer(&game), Some((1, false)), "each hits a neck");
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
    assert_eq!(fates(equal.tick(2)), [Some(Cause::Snake); 2]);
    assert_eq!(killer(&equal), Some((1, true)));
    assert_eq!(equal.board().food().len(), 0);
}

#[test]
fn where_equally_long_heads_meet_the_first_rival_is_the_killer() {
    let mut game = with_players(3, 11, 11, 0);
    let snakes = game.round().snakes().to_vec();
    let mut commands = game.world_mut().commands();
    commands.place(snakes[0], [at((2, 3))], Right);
    commands.place(snakes[1], [at((3, 2))], Down);
    commands.place(snakes[2], [at((4, 3))], Left);
    game.world_mut().flush();
    game.step();

    let killers = [0, 1, 2].map(|seat| game.snake(seat).death().unwrap().killer.unwrap());
    assert_eq!(killers.map(|killer| killer.seat.index()), [1, 0, 0]);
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
    let cells = game.board().size().cells();
    let empty: Vec<_> = cells
        .filter(|&cell| game.board().tile(cell) == Tile::Empty)
        .collect();

    assert!(empty.len() >= 4);
    for cell in empty {
        assert!(heads.iter().any(|head| head.distance(cell) == 1));
    }
}

#[test]
fn a_crowd_on_a_small_board_has_only_the_food_in_the_centre() {
    for (snakes, side, food) in [(8, 7, 1), (5, 9, 1), (4, 7, 5), (8, 11, 9)] {
        let game = with_players(snakes, side, side, 0);
        assert_eq!(game.board().food().len(), food, "{snakes} on {side}");
    }
}

#[test]
fn a_board_that_is_not_square_has_random_starts_of_one_colour() {
    let mut starts = BTreeSet::new();
    for seed in 0..20 {
        let game = with_players(3, 11, 8, seed);
        assert_eq!(game.board().food().len(), 3);
        for seat in 0..3 {
            let head = game.snake(seat).head();
            assert_eq!((head.x + 7 - head.y) % 2, 0);
            assert!(game.board().food().all(|food| food.distance(head) > 1));
            starts.insert(head);
        }
    }
    assert!(starts.len() > 20);
}

#[test]
fn a_lone_snake_plays_until_it_dies() {
    let mut game = with_players(1, 11, 11, 0);
    assert!(game.step());
    game.play_out();
    assert_eq!(game.round().outcome(), Some(Outcome::died()));
}

#[test]
fn a_head_wraps_and_can_meet_another_across_the_edge() {
    let snakes: [(&[Cell], _); 2] = [
        (&[(10, 0), (9, 0), (8, 0)], Right),
        (&[(0, 10), (0, 9), (0, 8), (0, 7)], Down),
    ];
    let mut game = laid_in(builder().wrap(), snakes, &[]);
    assert_eq!(killer(game.tick(1)), Some((1, true)));
    assert_eq!(game.snake_in(1).head(), at((0, 0)));
}

#[test]
fn in_royale_one_side_closes_in_every_few_turns() {
    let mut game = builder().with("royale").option("shrink-every", 4).start();
    let mut counts = Vec::new();
    for way in [Up, Right, Down, Left].repeat(2) {
        game.steer_seat(0, way).steer_seat(1, way).tick(1);
        counts.push(hazards(&game).len());
    }
    assert_eq!(counts[..7], [0, 0, 0, 11, 11, 11, 11]);
    assert!([21, 22].contains(&counts[7]));
    game.assert_replays();
}

#[test]
fn a_hazard_costs_health_unless_the_snake_eats_there_and_can_kill() {
    let snakes = [(&[(2, 0), (1, 0), (0, 0)][..], Right), FAR];
    let mut game = laid_in(builder().with("royale"), snakes, &[(4, 0)]);
    let mut rules = game.world_mut().resource_mut::<KnownRules>();
    rules.hazards.extend((0..11).map(|x| (at((x, 0)), 49)));

    let mut next = || game.tick(1).snake().gauge("Health").unwrap();
    assert_eq!([next(), next(), next(), next()], [50, 100, 50, 0]);
    assert_eq!(fates(&game), [Some(Cause::Other("hazard")), None]);
}

#[test]
fn what_is_not_an_official_game_is_refused() {
    let refusal = |builder: Builder| builder.try_start().unwrap_err();
    let classic = TestGame::builder().plugin(BattlesnakePlugin);
    assert!(refusal(classic.with("royale")).contains("only with the battlesnake mode"));
    assert!(refusal(builder().with("fog")).contains("no modifier but royale"));
    assert!(refusal(builder().size(6, 11)).contains("at least 7"));
}
