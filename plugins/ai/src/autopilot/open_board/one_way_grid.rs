//! A direction for every row and column, such that a snake that follows them cannot be trapped.
//!
//! The board is tiled with 2x2 blocks, and each is circled clockwise. Here the blocks are `abfe`,
//! `cdhg`, `ijnm` and `klpo`:
//!
//! ```text
//! a → b → c → d
//! ↑   ↓   ↑   ↓
//! e ← f ← g ← h
//! ↑   ↓   ↑   ↓
//! i → j → k → l
//! ↑   ↓   ↑   ↓
//! m ← n ← o ← p
//! ```
//!
//! From `b` the snake may *circle* on in its block, to `f`, or *cross* into the next, to `c`. The
//! cell `g` has the same two exits, and is called `b`'s *partner*. Nothing else leads to them.
//!
//! **The head always has a move.** Say that it is at `b`. The body can have come to `c` or `f`
//! only from `g`, and has left `g` only once. So one of them is empty, or else holds the tail,
//! which is about to leave. A cell with one exit, such as `a`, is the only way to that exit, and
//! the same follows. This assumes one segment a meal: with more, the tail may stay put.
//!
//! An odd side ends in blocks that are 3 long. If both sides are odd, no cycle visits every
//! position, so the middle of the last block and the corner count as one cell, `x`. The snake is
//! in only one of them at a time:
//!
//! ```text
//! . → . → .
//! ↑       ↓
//! .   x ← .
//! ↑   ↓   ↓
//! . ← . ← x
//! ```

use ecsnake_core::prelude::*;

use crate::grid::Cell;

/// The two exits of a cell. At the edge of the board they may lead to the same cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// Stays in the block.
    Circle,
    /// Goes into the neighbouring block.
    Cross,
}

impl Exit {
    pub const BOTH: [Self; 2] = [Self::Circle, Self::Cross];

    pub fn other(self) -> Self {
        match self {
            Self::Circle => Self::Cross,
            Self::Cross => Self::Circle,
        }
    }
}

/// Whether a route must follow the grid's directions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Routing {
    OneWay,
    AnyDirection,
}

/// The two positions that count as one cell when both sides are odd.
#[derive(Clone, Copy)]
struct SharedCorner {
    /// It stands for both.
    corner: Cell,
    /// The middle of the last block.
    spare: Position,
}

#[derive(Clone)]
pub(super) struct OneWayGrid {
    size: Size,
    is_clockwise: bool,
    shared_corner: Option<SharedCorner>,
    /// By cell, and then by [`Exit`].
    exits: Vec<[Cell; 2]>,
    /// The cells that lead to each cell, in the same order.
    entrances: Vec<[Cell; 2]>,
}

impl OneWayGrid {
    /// The clockwise grid of a board that is at least two cells each way.
    pub fn new(size: Size) -> Self {
        let shared_corner = (size.area() % 2 == 1).then(|| SharedCorner {
            corner: size.area() - 1,
            spare: Position::new(size.width() - 2, size.height() - 2),
        });
        let unconnected: Vec<[Cell; 2]> = (0..size.area()).map(|cell| [cell, cell]).collect();
        let mut grid = Self {
            size,
            is_clockwise: true,
            shared_corner,
            exits: unconnected.clone(),
            entrances: unconnected,
        };

        for (top, bottom) in block_spans(size.height()) {
            for (left, right) in block_spans(size.width()) {
                for x in left..right {
                    grid.connect(Position::new(x, top), Direction::Right);
                    grid.connect(Position::new(x + 1, bottom), Direction::Left);
                }
                for y in top..bottom {
                    grid.connect(Position::new(right, y), Direction::Down);
                    grid.connect(Position::new(left, y + 1), Direction::Up);
                }
            }
        }
        grid
    }

    /// Gives a position its exits: ahead round its block, and to the left out of it.
    fn connect(&mut self, from: Position, direction: Direction) {
        let [ahead, left, _] = direction.onward().map(|direction| from.offset(direction));
        let across = if self.size.contains(left) {
            left
        } else {
            ahead
        };

        let from = self.size.index(from);
        for (exit, to) in [(Exit::Circle, ahead), (Exit::Cross, across)] {
            let to = self.size.index(to);
            self.exits[from][exit as usize] = to;
            self.entrances[to][exit as usize] = from;
        }
    }

    /// Turns every arrow round.
    pub fn reverse(&mut self) {
        std::mem::swap(&mut self.exits, &mut self.entrances);
        self.is_clockwise = !self.is_clockwise;
    }

    /// Whether a body, from tail to head, follows the arrows and is in no cell twice.
    pub fn fits(&self, body: &[Cell]) -> bool {
        let follows_arrows = body
            .array_windows()
            .all(|[from, to]| self.exits(*from).contains(to));
        let in_shared_corner = body
            .iter()
            .filter(|&&cell| self.spare_position(cell).is_some());
        follows_arrows && in_shared_corner.count() <= 1
    }

    /// Reverses the grid if only that fits the body, and returns whether it now fits.
    pub fn turn_to_fit(&mut self, body: &[Cell]) -> bool {
        if self.fits(body) {
            return true;
        }
        self.reverse();
        if self.fits(body) {
            return true;
        }
        self.reverse();
        false
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_clockwise(&self) -> bool {
        self.is_clockwise
    }

    pub fn has_shared_corner(&self) -> bool {
        self.shared_corner.is_some()
    }

    /// The number of cells, in which the shared corner counts once.
    pub fn cell_count(&self) -> usize {
        self.size.area() - usize::from(self.has_shared_corner())
    }

    /// The cell that stands for a position.
    pub fn cell_at(&self, position: Position) -> Cell {
        match self.shared_corner {
            Some(shared) if shared.spare == position => shared.corner,
            _ => self.size.index(position),
        }
    }

    /// The second position that a cell stands for, if it is the shared corner.
    pub fn spare_position(&self, cell: Cell) -> Option<Position> {
        match self.shared_corner {
            Some(shared) if shared.corner == cell => Some(shared.spare),
            _ => None,
        }
    }

    pub fn exit(&self, cell: Cell, exit: Exit) -> Cell {
        self.exits[cell][exit as usize]
    }

    pub fn exits(&self, cell: Cell) -> [Cell; 2] {
        self.exits[cell]
    }

    /// The cell whose `exit` leads to this one.
    pub fn entrance(&self, cell: Cell, exit: Exit) -> Cell {
        self.entrances[cell][exit as usize]
    }

    pub fn entrances(&self, cell: Cell) -> [Cell; 2] {
        self.entrances[cell]
    }

    /// The entrances and the exits.
    pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        let [circle_in, cross_in] = self.entrances(cell);
        let [circle_out, cross_out] = self.exits(cell);
        [circle_in, cross_in, circle_out, cross_out]
    }

    /// The other cell with the same exits, or this one if it has only one exit.
    pub fn partner(&self, cell: Cell) -> Cell {
        self.entrance(self.exit(cell, Exit::Cross), Exit::Circle)
    }
}

/// The first and last index of each block along one side of the board.
fn block_spans(side: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..side - 1).step_by(2).map(move |first| {
        let cells_left = side - first;
        let block_length = if cells_left == 3 { 3 } else { 2 };
        (first, first + block_length - 1)
    })
}
