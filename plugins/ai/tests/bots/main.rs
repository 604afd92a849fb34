//! The bots, playing through the real engine.

mod autopilot;
mod changes;
mod cycle;
mod greedy;
mod random;
mod rival;
mod walled_board;

use bevy_app::App;
use ecsnake_ai::AiPlugin;
use ecsnake_core::host::{Purpose, run_until, start_round};
use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};

/// A game with the bots, and a mode for several snakes.
fn game() -> Builder {
    TestGame::builder()
        .plugin(AiPlugin)
        .plugin(|app: &mut App| {
            app.register_mode(Mode::new("melee", "Melee", "Outlive the others").players(2..=8));
        })
}

/// A round of these bots against each other.
fn melee(bots: &[&str]) -> Builder {
    bots.iter()
        .fold(game().mode("melee"), |game, bot| game.bot(bot))
}

/// Plays the round afresh from a seed, until it ends or has taken `max_moves`.
fn play(game: &mut TestGame, seed: u64, max_moves: u64) -> Outcome {
    let mut spec = game.round().spec().clone();
    spec.seed = seed;
    let purpose = Purpose::Simulation {
        max_moves,
        record: false,
    };
    start_round(game.world_mut(), spec, purpose).expect("the round has started once already");
    run_until(game.world_mut(), max_moves);
    game.round().outcome().expect("a simulation always ends")
}

/// Checks that each seed fills the board, and returns the mean number of moves.
#[track_caller]
fn assert_fills(builder: Builder, seeds: u64) -> u64 {
    let mut game = builder.start();
    let limit = game.board().size().area().pow(2) as u64 * 2;
    let mut moves = 0;
    for seed in 0..seeds {
        let ending = play(&mut game, seed, limit).ending;
        assert_eq!(
            ending,
            Ending::Filled,
            "{:?}\n{}",
            game.round().spec(),
            game.picture()
        );
        moves += game.round().tick();
    }
    moves / seeds
}

/// Every size with both sides from 4 to `most`.
fn sizes(most: usize) -> impl Iterator<Item = (usize, usize)> {
    (4..=most).flat_map(move |width| (4..=most).map(move |height| (width, height)))
}

#[test]
fn every_bot_plays_the_same_game_for_the_same_seed() {
    for bot in ["random", "greedy", "cycle", "autopilot", "rival"] {
        let mut game = melee(&[bot, "greedy"]).size(10, 8).start();
        let mut replay = || (play(&mut game, 3, 300), game.round().tick(), game.picture());
        assert_eq!(replay(), replay(), "{bot}");
    }
}

#[test]
fn the_thinking_bots_find_food_on_the_largest_board() {
    for bot in ["greedy", "autopilot", "rival"] {
        let mut game = game().bot(bot).size(1000, 1000).start();
        let (head, food) = (game.snake().head(), game.board().food().next().unwrap());
        run_until(game.world_mut(), u64::from(head.distance(food)) * 5 / 4);
        assert!(game.snake().length() > 3, "{bot}");
    }
}
