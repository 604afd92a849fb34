//! Which segment lies in a cell, so that drawing one costs the same for a snake of any length.

use bevy_ecs::prelude::*;
use ecsnake_core::host::snakes;
use ecsnake_core::prelude::*;

/// A band is this many segments long. Bands keep still as the snake moves, so they cost nothing.
const BAND: u32 = 3;

#[derive(Default)]
pub(crate) struct Trail {
    /// By cell, how many moves its snake had made when the head was there.
    stamps: Vec<u32>,
    /// By seat, the moves and the tail when it was last followed.
    seen: Vec<(u64, Position)>,
}

/// How one segment sits in its snake.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(crate) struct Link {
    /// The way to the segment before it, unless it is the head or was sent from afar.
    pub ahead: Option<Direction>,
    /// The way to the one after it.
    pub behind: Option<Direction>,
    pub is_tail: bool,
    pub dark_band: bool,
}

impl Link {
    pub fn joins(&self, way: Direction) -> bool {
        self.ahead == Some(way) || self.behind == Some(way)
    }
}

impl Trail {
    pub fn of(shown: &World) -> Self {
        let mut trail = Self {
            stamps: vec![0; shown.resource::<Board>().size().area()],
            seen: Vec::new(),
        };
        trail.follow(shown, &mut Vec::new());
        trail
    }

    /// Catches up with the snakes, and adds the cells whose tails have come or gone.
    pub fn follow(&mut self, shown: &World, reshaped: &mut Vec<Position>) {
        let size = shown.resource::<Board>().size();
        for (seat, (snake, _)) in snakes(shown).enumerate() {
            let fresh = self
                .seen
                .get(seat)
                .map_or(u64::MAX, |seen| snake.moves().wrapping_sub(seen.0));
            let fresh = fresh.min(snake.length() as u64) as usize;
            for (index, cell) in (0..fresh)
                .rev()
                .filter_map(|index| Some((index, snake.cell(index)?)))
            {
                if size.contains(cell)
                    && shown.resource::<Board>().tile(cell) == Tile::Snake(snake.seat())
                {
                    self.stamps[size.index(cell)] =
                        (snake.moves() as u32).wrapping_sub(index as u32);
                }
            }
            self.seen
                .resize(self.seen.len().max(seat + 1), (0, snake.tail()));
            let (_, tail) = std::mem::replace(&mut self.seen[seat], (snake.moves(), snake.tail()));
            // A tail's shape depends on the segment before it, which for a short snake is new.
            reshaped.extend([tail, snake.tail(), snake.head()]);
        }
    }

    pub fn link(&self, board: &Board, snake: &Snake, cell: Position) -> Link {
        let stamp = board
            .size()
            .contains(cell)
            .then(|| self.stamps[board.size().index(cell)]);
        let index = stamp.map(|stamp| (snake.moves() as u32).wrapping_sub(stamp) as usize);
        // Where snakes overlap, the stamp may be the other's.
        let index = index.filter(|&index| snake.cell(index) == Some(cell));
        let index = index
            .or_else(|| snake.cells().position(|it| it == cell))
            .unwrap_or(0);
        let way = |from: Option<Position>, to: Option<Position>| {
            let (from, to) = from.zip(to)?;
            Direction::ALL
                .into_iter()
                .find(|&way| board.step(from, way) == to)
        };
        Link {
            ahead: way(
                Some(cell),
                index.checked_sub(1).and_then(|before| snake.cell(before)),
            ),
            behind: way(snake.cell(index + 1), Some(cell)).map(Direction::opposite),
            is_tail: index + 1 == snake.length(),
            dark_band: (snake.moves() as i64 - index as i64).div_euclid(BAND.into()) % 2 != 0,
        }
    }
}
