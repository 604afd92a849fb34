//! What the bots share: how they read a board, and how they search one.

mod breadth_first;
mod cell_map;

use ecsnake_core::prelude::*;

pub(crate) use breadth_first::{UNREACHED, breadth_first_distances};
pub(crate) use cell_map::CellMap;

/// A cell's [`Size::index`].
pub(crate) type Cell = usize;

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
    let prizes = board
        .treats()
        .filter(|&cell| board.tile(cell) == Tile::Prize);
    board.food().chain(prizes)
}

/// Whether eating one more food leaves no room for another.
pub(crate) fn is_last_food(board: &Board) -> bool {
    board.free_cells() == 0 && board.food().len() == 1
}

/// A snake's length once it has the segments that it is owed, which may need over 32 bits.
pub(crate) fn full_length(snake: &Snake) -> u64 {
    snake.length() as u64 + u64::from(snake.growing())
}

/// Where the bot's head lands if it moves this way.
pub(crate) fn next_cell(view: &View, direction: Direction) -> Position {
    view.board().step(view.me().head(), direction)
}

/// Whether another snake is still alive.
pub(crate) fn has_rivals(view: &View) -> bool {
    view.rivals().next().is_some()
}

/// Whether a rival that would not lose head to head can enter this cell on this move.
pub(crate) fn is_contested(view: &View, cell: Position) -> bool {
    let can_enter = |rival: &Snake| {
        Direction::ALL
            .into_iter()
            .filter(|&direction| rival.can_turn(direction))
            .any(|direction| view.board().step(rival.head(), direction) == cell)
    };
    view.rivals()
        .filter(|rival| rival.length() >= view.me().length())
        .any(can_enter)
}

/// Tells when a wall, a portal or an item has come, gone or moved.
#[derive(Clone, Default)]
pub(crate) struct LayoutWatcher {
    last_revision: Option<u64>,
}

impl LayoutWatcher {
    /// Whether the layout differs from the last call's. It is true the first time.
    pub fn has_changed(&mut self, board: &Board) -> bool {
        let revision = Some(board.revision());
        let has_changed = revision != self.last_revision;
        self.last_revision = revision;
        has_changed
    }
}
