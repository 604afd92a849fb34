//! The bots, playing through the real engine.

mod autopilot;
mod battlesnake_variants;
mod changes;
mod cycle;
mod greedy;
mod random;
mod rival;
mod seeds;
mod tuning;
mod walled_board;

use bevy_app::App;
use ecsnake_ai::AiPlugin;
use ecsnake_battlesnake::BattlesnakePlugin;
use ecsnake_core::host::{Purpose, run_until, start_round};
use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};

/// The bots that plan their way to food.
const PLANNING_BOTS: [&str; 3] = ["greedy", "autopilot", "rival"];

const MAX_DUEL_MOVES: u64 = 3000;

/// A game with the bots, and a mode for several snakes.
fn game() -> Builder {
    let melee_mode = |app: &mut App| {
        app.register_mode(Mode::new("melee", "Melee", "Outlive the others").players(2..=8));
    };
    TestGame::builder().plugin(AiPlugin).plugin(melee_mode)
}

/// A round of these bots against each other, under the core's rules.
fn melee(bots: &[&str]) -> Builder {
    seat(game().mode("melee"), bots)
}

/// A round of these bots under Battlesnake's rules.
fn battlesnake(bots: &[&str]) -> Builder {
    let round = game().plugin(BattlesnakePlugin).mode("battlesnake");
    seat(round.size(11, 11), bots)
}

fn seat(mut round: Builder, bots: &[&str]) -> Builder {
    for bot in bots {
        round = round.bot(bot);
    }
    round
}

/// The autopilot on a level of these rows.
fn autopilot_on(rows: &[&str]) -> Builder {
    let level = Level::new("test", "Test", rows.iter().copied()).unwrap();
    game()
        .bot("autopilot")
        .spec(|spec| spec.level = Some(level.into()))
}

/// A level with a pillar, which a snake can fill.
#[rustfmt::skip]
const PILLAR: [&str; 6] = [
    "        ",
    "   @    ",
    "  ##    ",
    "  ##    ",
    "        ",
    "        ",
];

/// Plays the round afresh from a seed, until it ends or has taken `max_moves`.
fn play(game: &mut TestGame, seed: u64, max_moves: u64) -> Outcome {
    let mut spec = game.round().spec().clone();
    spec.seed = seed;
    let purpose = Purpose::Simulation {
        max_moves,
        keeps_turns: false,
    };

    start_round(game.world_mut(), spec, purpose).expect("the round has started once already");
    run_until(game.world_mut(), max_moves);
    game.round().outcome().expect("a simulation always ends")
}

/// The moves that the round lasts with each of the first three seeds.
fn game_lengths(round: Builder) -> [u64; 3] {
    let mut game = round.start();
    [0, 1, 2].map(|seed| {
        play(&mut game, seed, 100_000);
        game.round().tick()
    })
}

/// How many of the first so many seeds a seat wins.
fn wins(game: &mut TestGame, seat: usize, seeds: u64) -> usize {
    let winners = (0..seeds).filter_map(|seed| play(game, seed, MAX_DUEL_MOVES).winner);
    winners.filter(|winner| winner.index() == seat).count()
}

/// Checks that each seed fills the board, and returns the mean number of moves.
#[track_caller]
fn assert_fills(round: Builder, seeds: u64) -> u64 {
    let mut game = round.start();
    let max_moves = 2 * game.board().size().area().pow(2) as u64;

    let mut total_moves = 0;
    for seed in 0..seeds {
        let ending = play(&mut game, seed, max_moves).ending;
        let spec = game.round().spec();
        assert_eq!(ending, Ending::Filled, "{spec:?}\n{}", game.picture());
        total_moves += game.round().tick();
    }
    total_moves / seeds
}

/// Every width and height from 4 to `max_side`.
fn sizes(max_side: usize) -> impl Iterator<Item = (usize, usize)> {
    (4..=max_side).flat_map(move |width| (4..=max_side).map(move |height| (width, height)))
}

#[test]
fn the_planning_bots_find_food_on_the_largest_board() {
    for bot in PLANNING_BOTS {
        let mut game = game().bot(bot).size(1000, 1000).start();
        let food = game.board().food().next().unwrap();
        let direct_moves = u64::from(game.snake().head().distance(food));

        run_until(game.world_mut(), direct_moves * 5 / 4);

        assert!(game.snake().length() > Snake::START_LENGTH, "{bot}");
    }
}
