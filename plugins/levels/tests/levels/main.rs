//! The plugin, tried through the API that any plugin's tests would use.

mod campaign;
mod editor;
mod format;

use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};
use ecsnake_levels::LevelsPlugin;

fn builder() -> Builder {
    TestGame::builder().plugin(LevelsPlugin)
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

/// Makes one move of a shortest way to food, or else any safe move.
fn move_toward_food(game: &mut TestGame) {
    let (board, head) = (game.board(), game.snake().head());
    let mut seen = vec![false; board.size().area()];
    let mut paths = Vec::from(Direction::ALL.map(|way| (way, board.step(head, way))));
    let (mut next, mut choice) = (0, None);
    while let Some(&(first, cell)) = paths.get(next) {
        next += 1;
        if board.tile(cell).is_solid()
            || std::mem::replace(&mut seen[board.size().index(cell)], true)
        {
            continue;
        }
        choice = Some(first);
        if board.tile(cell) == Tile::Food {
            break;
        }
        paths.extend(Direction::ALL.map(|way| (first, board.step(cell, way))));
    }
    if let Some(way) = choice {
        game.steer(way);
    }
    game.tick(1);
}
