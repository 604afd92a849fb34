//! What bots make of the things on a board.

mod cell_map;

use ecsnake_core::prelude::*;

pub(crate) use cell_map::CellMap;

/// Whether a bot goes out of its way to eat this.
pub(crate) fn is_meal(tile: Tile) -> bool {
    matches!(tile, Tile::Food | Tile::Prize)
}

/// Whether this breaks up the plain grid.
pub(crate) fn is_obstacle(tile: Tile) -> bool {
    matches!(tile, Tile::Wall | Tile::Portal)
}

/// The cells that hold food or a prize.
pub(crate) fn meals(board: &Board) -> impl Iterator<Item = Position> {
    board.food().chain(
        board
            .treats()
            .filter(|&cell| board.tile(cell) == Tile::Prize),
    )
}

/// A snake's length once it has the segments that it is owed.
pub(crate) fn full_length(snake: &Snake) -> usize {
    snake.length() + snake.growing() as usize
}

/// Tells when a wall, a portal or an item has come, gone or moved.
#[derive(Default)]
pub(crate) struct LayoutWatcher(Option<u64>);

impl LayoutWatcher {
    /// It is true the first time.
    pub fn has_changed(&mut self, board: &Board) -> bool {
        self.0.replace(board.revision()) != Some(board.revision())
    }
}
