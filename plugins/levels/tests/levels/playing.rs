//! What the tests that play share.

use std::collections::{BTreeSet, VecDeque};

use bevy_app::App;
use ecsnake_ai::AiPlugin;
use ecsnake_arcade::ArcadePlugin;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};
use ecsnake_levels::LevelsPlugin;
use ecsnake_obstacles::ObstaclesPlugin;

pub const STAGES: [&str; 32] = [
    "1", "2", "3", "3b", "4", "4b", "5", "5b", "6", "6b", "7", "7b", "8", "8b", "9", "9b", "10",
    "10b", "11", "11b", "12", "12b", "13", "13b", "14", "14b", "15", "16", "17", "18", "19", "20",
];

/// Ours, and those whose modifiers and bots the stages use.
pub fn plugins(app: &mut App) {
    app.add_plugins((LevelsPlugin, ObstaclesPlugin, ArcadePlugin, AiPlugin));
}

pub fn builder() -> Builder {
    TestGame::builder().plugin(plugins)
}

pub fn stage(number: &str) -> Builder {
    builder().mode("campaign").option("stage", number)
}

pub fn progress_of(entries: &[(&str, u64)]) -> Progress {
    let mut progress = Progress::default();
    for &(key, value) in entries {
        progress.set(key, value);
    }
    progress
}

/// Plays with no lookahead: the shortest way to whatever scores, with any boost key held down.
pub fn play_out(mut game: TestGame) -> TestGame {
    while game.state() != GameState::Over {
        assert!(game.round().tick() < 5000, "the stage should have ended");
        if let Some(direction) = toward_food(game.board(), game.snake().head()) {
            game.steer(direction);
        }
        game.press('b').tick(1);
    }
    game
}

/// The first move of a shortest way to food or a prize, or else toward the farthest cell.
pub fn toward_food(board: &Board, head: Position) -> Option<Direction> {
    let mut queue = VecDeque::from(Direction::ALL.map(|first| (first, board.step(head, first))));
    let mut seen = BTreeSet::new();
    let mut choice = None;

    while let Some((first, cell)) = queue.pop_front() {
        if board.tile(cell).is_solid() || !seen.insert(cell) {
            continue;
        }
        choice = Some(first);
        if matches!(board.tile(cell), Tile::Food | Tile::Prize) {
            break;
        }
        queue.extend(Direction::ALL.map(|next| (first, board.step(cell, next))));
    }
    choice
}
