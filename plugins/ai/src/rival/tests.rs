//! Holds the model equal to the engine, in each mode that the rival plays.

use std::collections::BTreeSet;
use std::ops::Range;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_battlesnake::BattlesnakePlugin;
use ecsnake_core::prelude::*;

use super::model::{ME, Model};
use crate::grid::next_cell;

const GAMES: u64 = 600;
const MAX_TICKS: u64 = 300;
/// The model plays this many moves by itself, and is then copied afresh.
const MOVES_PER_COPY: u64 = 5;
/// A bold snake takes any move, safe or not, one time in this many.
const RECKLESS_ONE_IN: usize = 10;

#[test]
fn the_model_moves_as_the_engine_does_under_the_core_rules() {
    let causes = compare_games(|spec| {
        spec.mode = "melee".to_owned();
        spec.wrap = spec.seed.is_multiple_of(5);
    });

    assert_eq!(causes, [Cause::Wall, Cause::OwnBody, Cause::Snake].into());
}

#[test]
fn the_model_moves_as_the_engine_does_in_battlesnake() {
    let causes = compare_games(battlesnake);

    let expected = [Cause::Wall, Cause::OwnBody, Cause::Snake, Cause::STARVED];
    assert_eq!(causes, expected.into());
}

#[test]
fn the_model_moves_as_the_engine_does_in_solo_battlesnake() {
    let causes = compare_games(|spec| {
        battlesnake(spec);
        spec.players.truncate(1);
    });

    assert_eq!(causes, [Cause::Wall, Cause::OwnBody, Cause::STARVED].into());
}

#[test]
fn the_model_moves_as_the_engine_does_in_wrapped_battlesnake() {
    let causes = compare_games(|spec| {
        battlesnake(spec);
        spec.wrap = true;
    });

    assert_eq!(
        causes,
        [Cause::OwnBody, Cause::Snake, Cause::STARVED].into()
    );
}

#[test]
fn the_model_moves_as_the_engine_does_in_royale() {
    let causes = compare_games(|spec| {
        battlesnake(spec);
        spec.modifiers.insert("royale".to_owned());
        spec.set_option("shrink-every", MOVES_PER_COPY);
        spec.set_option("hazard-damage", 1 + spec.seed % 20);
    });

    assert!(causes.contains(&Cause::HAZARD), "{causes:?}");
    assert!(causes.contains(&Cause::Snake), "{causes:?}");
}

/// Shy snakes get no extra food, so that they starve.
fn battlesnake(spec: &mut RoundSpec) {
    spec.mode = "battlesnake".to_owned();
    spec.set_option("food-chance", if is_shy(spec) { 0 } else { 30 });
}

/// A mode with the core's rules, a wall, portals, prizes of every growth, and a snake that shrinks.
fn melee(app: &mut App) {
    fn furnish(board: Res<Board>, mut commands: Commands) {
        let cells = board.size().cells();
        let mut free = cells.filter(|&cell| board.tile(cell) == Tile::Empty);
        let first = free.next().unwrap();
        let last = free.last().unwrap();
        commands.spawn_batch(Portal::pair(first, last, '1'));
        commands.spawn_on_free_cell("melee", Wall);
    }

    fn drop_prize_and_shrink(round: Res<Round>, mut commands: Commands) {
        if round.tick().is_multiple_of(MOVES_PER_COPY) {
            let growth = round.tick() as u32 % 4;
            commands.spawn_on_free_cell("melee", Edible::new(5, growth));
            commands.shrink(round.snakes()[0], 1);
        }
    }

    let mode = Mode::new("melee", "", "")
        .players(2..=8)
        .on_start(furnish)
        .on_tick(TickSystems::Spawn, drop_prize_and_shrink);
    app.register_mode(mode);
}

/// Plays random games on the engine and on the model, and returns the causes of death in them.
fn compare_games(set_up: impl Fn(&mut RoundSpec)) -> BTreeSet<Cause> {
    let mut game = Game::new((melee, BattlesnakePlugin)).unwrap();
    let mut stream = Stream::new(0, "moves");
    let mut causes = BTreeSet::new();

    for seed in 0..GAMES {
        let mut spec = RoundSpec::default();
        spec.size = Size::new(7, 7).unwrap();
        spec.players = vec![Player::Human; 2 + seed as usize % 3];
        spec.seed = seed;
        set_up(&mut spec);
        game.start(spec).unwrap();

        compare_game(&mut game, &mut stream);
        let deaths = seats(&game).filter_map(|seat| game.snake(seat).death());
        causes.extend(deaths.map(|death| death.cause));
    }
    causes
}

/// The model is copied from seat 0, so the game is followed until that snake dies.
fn compare_game(game: &mut Game, stream: &mut Stream) {
    let mut model = Model::new(game.board().size());
    let mut seats_by_id = Vec::new();

    while game.round().outcome().is_none() && game.round().tick() < MAX_TICKS {
        if is_time_to_copy(game) || !knows_the_meals(&model, game.board()) {
            game.view(ME, |view| model.copy_from(view));
            seats_by_id = seats_of(&model, game);
        }
        if living_seats(game).any(|seat| !seats_by_id.contains(&seat)) {
            // Walls and portals have put another head out of reach.
            return;
        }

        let mut directions = [Direction::Up; Seat::COUNT];
        for (id, &seat) in seats_by_id.iter().enumerate() {
            directions[id] = game.view(seat, |view| choose(view, stream));
            game.steer(seat, directions[id]);
        }
        game.step();
        model.play(directions);

        for (modelled, &seat) in model.snakes.iter().zip(&seats_by_id) {
            let is_alive = game.snake(seat).is_alive();
            assert_eq!(modelled.is_alive, is_alive, "{:?}", game.recording());
        }
        if !model.snakes[ME].is_alive {
            return;
        }
        // Just before a copy, the mode changes things that the model cannot know of.
        if !is_time_to_copy(game) {
            assert_same_snakes(&model, game, &seats_by_id);
            assert_same_cells(&model, game.board());
        }
    }
}

/// The seat of each snake in a model that has just been copied.
fn seats_of(model: &Model, game: &Game) -> Vec<usize> {
    let seat_at = |head| living_seats(game).find(|&seat| game.snake(seat).head() == head);
    let heads = model.snakes.iter().map(|snake| model.positions[snake.head]);
    heads.map(|head| seat_at(head).unwrap()).collect()
}

fn living_seats(game: &Game) -> impl Iterator<Item = usize> {
    seats(game).filter(|&seat| game.snake(seat).is_alive())
}

fn seats(game: &Game) -> Range<usize> {
    0..game.round().snakes().len()
}

fn is_time_to_copy(game: &Game) -> bool {
    game.round().tick().is_multiple_of(MOVES_PER_COPY)
}

/// The model cannot know where new food falls.
fn knows_the_meals(model: &Model, board: &Board) -> bool {
    let mut cells = model.cells.iter().zip(&model.positions);
    cells.all(|(cell, &position)| cell.is_meal == (board.meal(position).points > 0))
}

fn assert_same_snakes(model: &Model, game: &Game, seats_by_id: &[usize]) {
    for (modelled, &seat) in model.snakes.iter().zip(seats_by_id) {
        let snake = game.snake(seat);
        if !snake.is_alive() {
            continue;
        }
        assert_eq!(model.positions[modelled.head], snake.head());
        assert_eq!(modelled.length as usize, snake.length());
        assert_eq!(modelled.owed as u32, snake.growing());
        if let Some(health) = game.view(seat, |view| view.health(snake)) {
            assert_eq!(modelled.health as u32, health);
        }
    }
}

fn assert_same_cells(model: &Model, board: &Board) {
    // The first cell stands for everything outside.
    for (id, &position) in model.positions.iter().enumerate().skip(1) {
        let is_free = !board.tile(position).is_solid();
        assert_eq!(model.is_free_after(id, 0), is_free, "at {position}");
    }
}

/// In every other game the snakes keep away from food and from each other.
fn is_shy(spec: &RoundSpec) -> bool {
    spec.seed.is_multiple_of(2)
}

/// A random move, which is mostly a safe one.
fn choose(view: &View, stream: &mut Stream) -> Direction {
    let is_shy = is_shy(view.spec());
    let is_reckless = !is_shy && stream.below(RECKLESS_ONE_IN) == 0;
    let rank = |&direction: &Direction| {
        let cell = next_cell(view, direction);
        let is_empty = view.board().tile(cell) == Tile::Empty;
        let is_clear_of_heads = view.rivals().all(|rival| rival.head().distance(cell) > 1);

        let is_safe_enough = is_reckless || view.is_safe(direction);
        let suits_shy_snake = is_shy && is_empty && is_clear_of_heads;
        (is_safe_enough, suits_shy_snake)
    };

    let mut directions = view.me().heading().onward();
    stream.shuffle(&mut directions);
    directions.into_iter().max_by_key(rank).unwrap()
}
