//! The plugin, tried through the API that any plugin's tests would use.

mod modifiers;

use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};
use ecsnake_obstacles::ObstaclesPlugin;

fn builder() -> Builder {
    TestGame::builder().plugin(ObstaclesPlugin)
}

fn refusal(builder: Builder) -> String {
    builder
        .try_start()
        .expect_err("the round should be refused")
}

fn is_walkable(board: &Board, cell: Position) -> bool {
    !matches!(board.tile(cell), Tile::Wall | Tile::Portal)
}

/// Checks that every open cell can be reached and left by another way, and that portals are safe.
#[track_caller]
fn assert_no_traps(game: &TestGame) {
    let board = game.board();
    let reachable = board.reachable([game.snake().head()]);
    let exits = |cell| {
        Direction::ALL
            .into_iter()
            .filter(|&way| is_walkable(board, board.step(cell, way)))
            .count()
    };
    let report = || format!("{:?}\n{}", game.round().spec(), game.picture());
    for cell in board
        .size()
        .cells()
        .filter(|&cell| is_walkable(board, cell))
    {
        assert!(
            reachable[board.size().index(cell)],
            "{cell} is cut off in {}",
            report()
        );
        assert!(exits(cell) >= 2, "{cell} is a dead end in {}", report());
    }
    for (portal, _) in board.portals() {
        let is_clear = |way| !board.tile(board.step(portal, way)).is_solid();
        assert!(
            Direction::ALL.into_iter().all(is_clear),
            "{portal} is blocked in {}",
            report()
        );
    }
}
