//! Keeps track of what the board does not list: prizes, and whether it has walls.

use ecsnake_core::prelude::*;

/// Whether a bot goes out of its way to eat this.
pub(crate) fn is_meal(tile: Tile) -> bool {
    matches!(tile, Tile::Food | Tile::Prize)
}

/// Whether this breaks up the plain grid.
pub(crate) fn is_obstacle(tile: Tile) -> bool {
    matches!(tile, Tile::Wall | Tile::Portal)
}

/// What the last look over the whole board found.
#[derive(Default)]
pub(crate) struct Survey {
    /// The cells that held anything but snakes and food. While that stands, nothing is reread.
    clutter: usize,
    prizes: Vec<Position>,
    has_obstacles: bool,
}

impl Survey {
    /// Looks again if anything but snakes and food came or went, and returns whether it did.
    pub fn refresh(&mut self, view: &View) -> bool {
        let board = view.board();
        let snakes = view.me().length() + view.rivals().map(Snake::length).sum::<usize>();
        let known = board.free_cells() + board.food().len() + snakes;
        let clutter = board.size().area().saturating_sub(known);
        let changed = std::mem::replace(&mut self.clutter, clutter) != clutter
            || self.prizes.iter().any(|&cell| board.tile(cell) != Tile::Prize);
        if changed {
            self.reread(board);
        }
        changed
    }

    fn reread(&mut self, board: &Board) {
        self.prizes.clear();
        self.has_obstacles = false;
        for cell in board.size().cells() {
            match board.tile(cell) {
                Tile::Prize => self.prizes.push(cell),
                tile => self.has_obstacles |= is_obstacle(tile),
            }
        }
    }

    /// Whether there are walls or portals inside the border.
    pub fn has_obstacles(&self) -> bool {
        self.has_obstacles
    }

    /// The cells that hold food or a prize.
    pub fn meals(&self, board: &Board) -> impl Iterator<Item = Position> {
        board.food().chain(self.prizes.iter().copied())
    }
}
