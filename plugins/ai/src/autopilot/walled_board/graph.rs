//! The board as a graph of the cells that are free.

use ecsnake_core::prelude::*;

/// A cell's [`Size::index`].
pub(super) type Cell = usize;

pub(super) const FAR: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Roads {
    /// A way that is shut leads back to the same cell. Every road runs both ways.
    exits: Vec<[u32; 4]>,
    /// The cells that a circuit could pass through.
    pub count: usize,
}

impl Roads {
    /// An item that scores nothing may be harmful, so it counts as a wall.
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let is_road = |cell| {
            size.contains(cell)
                && !matches!(board.tile(cell), Tile::Wall | Tile::Portal | Tile::Item)
        };
        let exit =
            |from, way| Some(board.step(from, way)).filter(|&to| is_road(to) && is_road(from));
        let exits =
            |from| Direction::ALL.map(|way| size.index(exit(from, way).unwrap_or(from)) as u32);
        let count = size
            .cells()
            .filter(|&cell| is_road(cell) && !board.is_dead_end(cell))
            .count();
        Self {
            exits: size.cells().map(exits).collect(),
            count,
        }
    }

    pub fn area(&self) -> usize {
        self.exits.len()
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.exits[cell]
            .into_iter()
            .map(|it| it as Cell)
            .filter(move |&it| it != cell)
    }

    /// With only two ways, a cell is hard to get back into a circuit that has left it out.
    pub fn is_tight(&self, cell: Cell) -> bool {
        self.neighbours(cell).count() == 2
    }

    pub fn joins(&self, one: Cell, other: Cell) -> bool {
        one != other && self.exits[one].contains(&(other as u32))
    }

    /// The moves from each cell to `goal` through open cells. A shut cell at their edge has a
    /// distance too, but leads no further.
    pub fn distances(&self, goal: Cell, is_open: impl Fn(Cell) -> bool) -> Vec<u32> {
        let (mut moves, mut queue, mut next) = (vec![FAR; self.area()], vec![goal], 0);
        moves[goal] = 0;
        while let Some(&cell) = queue.get(next) {
            next += 1;
            for other in self.neighbours(cell) {
                if moves[other] == FAR {
                    moves[other] = moves[cell] + 1;
                    queue.extend(is_open(other).then_some(other));
                }
            }
        }
        moves
    }

    /// A shortest path through open cells, with both of its ends.
    pub fn path(&self, from: Cell, to: Cell, is_open: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
        let moves = self.distances(to, &is_open);
        let nearer = |&cell: &Cell| {
            self.neighbours(cell)
                .find(|&it| moves[it] < moves[cell] && (it == to || is_open(it)))
        };
        (moves[from] != FAR).then(|| std::iter::successors(Some(from), nearer).collect())
    }
}
