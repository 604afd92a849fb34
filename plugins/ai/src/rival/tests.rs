//! Holds the arena equal to the engine, in each mode that the rival plays.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_battlesnake::BattlesnakePlugin;
use ecsnake_core::prelude::*;

use super::model::Arena;

/// A mode with the core's rules, prizes of every growth, a wall and portals, and snakes that shrink.
fn melee(app: &mut App) {
    let furnish = |mut commands: Commands| {
        commands.spawn_batch(Portal::pair(Position::new(0, 0), Position::new(6, 6), '1'));
        commands.spawn_on_free_cell("melee", Wall);
    };
    let meddle = |round: Res<Round>, mut commands: Commands| {
        if round.tick().is_multiple_of(MOVES_A_COPY) {
            commands.spawn_on_free_cell("melee", Edible::new(5, round.tick() as u32 % 4));
            commands.shrink(round.snakes()[0], 1);
        }
    };
    let mode = Mode::new("melee", "", "").players(2..=8);
    app.register_mode(mode.on_start(furnish).on_tick(TickSystems::Spawn, meddle));
}

const MOVES_A_COPY: u64 = 5;

/// Plays at random, and returns the causes of death that both agreed on.
fn compare(game: &mut Game, dice: &mut Stream) -> Vec<Cause> {
    let mut arena = Arena::new(game.round().spec());
    let mut seats = [0; 2];
    let living = |game: &Game| (0..2).all(|seat| game.snake(seat).is_alive());
    while game.round().outcome().is_none() && living(game) && game.round().tick() < 300 {
        // The arena cannot know where new food falls.
        let knows_meals = arena
            .cells
            .iter()
            .zip(&arena.ground)
            .all(|(&cell, ground)| ground.is_meal == (game.board().meal(cell).points > 0));
        if game.round().tick().is_multiple_of(MOVES_A_COPY) || !knows_meals {
            game.view(0, |view| arena.copy(view));
            if arena.fighters.len() < 2 {
                break;
            }
            let seat_of = |index: usize| {
                (0..2).find(|&seat| {
                    game.snake(seat).head() == arena.cells[arena.fighters[index].head]
                })
            };
            seats = std::array::from_fn(|index| seat_of(index).unwrap());
        }
        let ways = seats.map(|seat| game.view(seat, |view| choose(view, dice)));
        seats
            .into_iter()
            .zip(ways)
            .for_each(|(seat, way)| game.steer(seat, way));
        game.step();
        arena.step(ways);
        for (fighter, seat) in arena.fighters.iter().zip(seats) {
            let snake = game.snake(seat);
            assert_eq!(fighter.is_alive, snake.is_alive(), "{:?}", game.recording());
            if fighter.is_alive && !game.round().tick().is_multiple_of(MOVES_A_COPY) {
                let health = snake.gauge("Health").unwrap_or(100) as i32;
                assert_eq!(
                    (
                        arena.cells[fighter.head],
                        fighter.length,
                        fighter.owed,
                        fighter.health
                    ),
                    (
                        snake.head(),
                        snake.length() as i32,
                        snake.growing() as i32,
                        health
                    )
                );
            }
        }
        if !game.round().tick().is_multiple_of(MOVES_A_COPY) {
            for (spot, &cell) in arena.cells.iter().enumerate().skip(1) {
                assert_eq!(arena.is_free(spot, 0), !game.board().tile(cell).is_solid());
            }
        }
    }
    (0..2)
        .filter_map(|seat| Some(game.snake(seat).death()?.cause))
        .collect()
}

/// Mostly a safe move. In every other game it shuns food and other heads, and so may starve.
fn choose(view: &View, dice: &mut Stream) -> Direction {
    let (mut ways, is_shy) = (Direction::ALL, view.spec().seed.is_multiple_of(2));
    dice.shuffle(&mut ways);
    let is_rash = !is_shy && dice.below(10) == 0;
    let merit = |&way: &Direction| {
        let to = view.board().step(view.me().head(), way);
        let is_lonely = view.board().tile(to) == Tile::Empty
            && view.rivals().all(|it| it.head().distance(to) > 1);
        (
            view.me().can_turn(way),
            is_rash || view.is_safe(way),
            is_shy && is_lonely,
        )
    };
    ways.into_iter().max_by_key(merit).unwrap()
}

#[test]
fn the_arena_moves_as_the_engine_does() {
    let (mut game, mut dice) = (
        Game::new((melee, BattlesnakePlugin)).unwrap(),
        Stream::new(0, "arena"),
    );
    for (mode, kinds_of_death) in [("melee", 3), ("battlesnake", 4)] {
        let mut causes = std::collections::BTreeSet::new();
        for seed in 0..1500 {
            let mut spec = RoundSpec::default();
            (spec.mode, spec.size, spec.seed) = (mode.to_owned(), Size::new(7, 7).unwrap(), seed);
            (spec.wrap, spec.players) = (mode == "melee" && seed % 5 == 0, vec![Player::Human; 2]);
            if mode == "battlesnake" {
                spec.set_option("food-chance", seed % 2 * 30);
            }
            game.start(spec).unwrap();
            causes.extend(compare(&mut game, &mut dice));
        }
        assert_eq!(causes.len(), kinds_of_death, "{mode}: {causes:?}");
    }
}
