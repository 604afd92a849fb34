//! Which segment lies in a cell, so that drawing one costs the same for a snake of any length.
//!
//! A head stamps each cell with the number of its move, and the stamp stays as the body slides on:
//!
//! ```text
//! stamps   5 6 7 8      the snake has made 8 moves,
//! snake    o o o >      so the cell stamped 6 holds segment 8 - 6 = 2
//! ```

use ecsnake_core::prelude::*;

#[derive(Default)]
pub(crate) struct Trail {
    /// By cell. They wrap round, as only their differences matter.
    stamps: Vec<u32>,
    last_seen: [Option<Sighting>; Seat::COUNT],
}

/// How a snake stood when it was last followed.
#[derive(Clone, Copy)]
struct Sighting {
    moves: u64,
    tail: Position,
}

impl Trail {
    pub fn of<'a>(board: &Board, snakes: impl Iterator<Item = &'a Snake>) -> Self {
        let mut trail = Self {
            stamps: vec![0; board.size().area()],
            ..Self::default()
        };
        trail.follow(board, snakes, &mut Vec::new());
        trail
    }

    /// Catches up with the snakes, and adds the cells that may have a new shape with no new entity.
    pub fn follow<'a>(
        &mut self,
        board: &Board,
        snakes: impl Iterator<Item = &'a Snake>,
        reshaped: &mut Vec<Position>,
    ) {
        for snake in snakes {
            let now = Sighting {
                moves: snake.moves(),
                tail: snake.tail(),
            };
            let before = self.last_seen[snake.seat().index()].replace(now);

            let new_moves = before.map_or(u64::MAX, |before| now.moves.wrapping_sub(before.moves));
            let new_segments = new_moves.min(snake.length() as u64) as usize;
            self.stamp(board, snake, new_segments);

            reshaped.extend(before.map(|before| before.tail));
            reshaped.push(snake.tail());
            reshaped.push(snake.head());
        }
    }

    /// How many segments behind the head this cell of a snake is.
    pub(super) fn index_in(&self, snake: &Snake, size: Size, cell: Position) -> usize {
        if snake.head() == cell {
            return 0;
        }
        if size.contains(cell) {
            let stamp = self.stamps[size.index(cell)];
            let index = (snake.moves() as u32).wrapping_sub(stamp) as usize;
            if snake.cell(index) == Some(cell) {
                return index;
            }
        }

        // Where snakes overlap, the stamp may be the other's.
        snake.cells().position(|own| own == cell).unwrap_or(0)
    }

    /// Goes toward the head, so that the newer segment wins where a snake crosses itself.
    fn stamp(&mut self, board: &Board, snake: &Snake, segments: usize) {
        let size = board.size();
        for index in (0..segments).rev() {
            if let Some(cell) = snake.cell(index)
                && size.contains(cell)
                && board.tile(cell) == Tile::Snake(snake.seat())
            {
                self.stamps[size.index(cell)] = (snake.moves() as u32).wrapping_sub(index as u32);
            }
        }
    }
}
