//! A working copy of the board, on which walls and portals are planned before they are spawned.
//!
//! Both are placed only where a ring of walkable cells surrounds them:
//!
//! ```text
//! . . . . .
//! . # # # .    A path that crossed the new wall can go round by the ring,
//! . . . . .    and each cell of the ring keeps two ways out.
//! ```
//!
//! So a look at a few cells proves that the board is not split and has no new dead end.

use ecsnake_core::prelude::*;

use crate::area::Area;

/// How many moves a snake can make to either side before it meets anything new.
const SIDE_LANE: usize = 2;
/// Straight ahead it has a quarter of the board's width, within these limits.
const SHORTEST_FRONT_LANE: usize = 3;
const LONGEST_FRONT_LANE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Ground {
    /// Free to build on.
    Open,
    /// Walkable, but not to be built on: a snake's first moves, or another plugin's item.
    Reserved,
    /// A snake, which will move away.
    Snake,
    /// A wall, a portal, or a cell that no snake can reach.
    Blocked,
}

pub(crate) struct BoardPlan {
    size: Size,
    /// By [`Size::index`].
    ground: Vec<Ground>,
    /// With several snakes, whatever is built is also built half a turn round.
    is_symmetric: bool,
}

impl BoardPlan {
    /// The board of a round that is being set up.
    pub fn of_board<'a>(board: &Board, snakes: impl IntoIterator<Item = &'a Snake>) -> Self {
        let size = board.size();
        let snakes = Vec::from_iter(snakes);
        let reachable = board.reachable(snakes.iter().map(|snake| snake.head()));

        let ground_at = |cell| match board.tile(cell) {
            _ if !reachable[size.index(cell)] => Ground::Blocked,
            Tile::Empty => Ground::Open,
            Tile::Snake(_) => Ground::Snake,
            _ => Ground::Reserved,
        };
        let mut plan = Self {
            size,
            ground: size.cells().map(ground_at).collect(),
            is_symmetric: snakes.len() > 1,
        };

        for snake in snakes {
            let step = |cell, direction| board.step(cell, direction);
            plan.reserve_lanes(snake.head(), snake.heading(), step);
        }
        plan
    }

    /// The part of a level that its first snake can walk to, for use before there is a board.
    pub fn of_level(level: &Level) -> Self {
        let size = level.size();
        let start = level.starts()[0];
        let mut plan = Self {
            size,
            ground: vec![Ground::Blocked; size.area()],
            is_symmetric: false,
        };

        let mut is_solid = vec![false; size.area()];
        let portals = level.portals().flat_map(|(_, one, other)| [one, other]);
        for cell in level.walls().chain(portals) {
            is_solid[size.index(cell)] = true;
        }

        // A flood fill from the start.
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            let is_walkable = size.contains(cell) && !is_solid[size.index(cell)];
            if is_walkable && plan.ground(cell) != Ground::Open {
                plan.ground[size.index(cell)] = Ground::Open;
                frontier.extend(Direction::ALL.map(|direction| cell.offset(direction)));
            }
        }

        for behind in 0..Snake::START_LENGTH as i32 {
            plan.claim(Position::new(start.x - behind, start.y), Ground::Snake);
        }
        plan.reserve_lanes(start, Direction::Right, Position::offset);
        plan
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_symmetric(&self) -> bool {
        self.is_symmetric
    }

    /// The cell that is half a turn round the middle of the board.
    pub fn opposite(&self, cell: Position) -> Position {
        Position::new(
            self.size.width() - 1 - cell.x,
            self.size.height() - 1 - cell.y,
        )
    }

    pub fn ground(&self, cell: Position) -> Ground {
        if self.size.contains(cell) {
            self.ground[self.size.index(cell)]
        } else {
            Ground::Blocked
        }
    }

    /// Whether the area is open, with walkable cells for `margin` all round it.
    pub fn has_room(&self, area: Area, margin: i32) -> bool {
        let ring = area.grown(margin);
        if !self.size.contains(ring.top_left) || !self.size.contains(ring.bottom_right) {
            return false;
        }

        let is_open = |row: &[Ground]| row.iter().all(|&ground| ground == Ground::Open);
        let is_walkable = |row: &[Ground]| !row.contains(&Ground::Blocked);
        self.rows(area).all(is_open) && self.rows(ring).all(is_walkable)
    }

    /// The rows of an area that is on the board.
    fn rows(&self, area: Area) -> impl Iterator<Item = &[Ground]> {
        (area.top_left.y..=area.bottom_right.y).map(move |y| {
            let first = self.size.index(Position::new(area.top_left.x, y));
            let last = self.size.index(Position::new(area.bottom_right.x, y));
            &self.ground[first..=last]
        })
    }

    /// Gives a cell a use, if it is open.
    pub fn claim(&mut self, cell: Position, ground: Ground) {
        if self.ground(cell) == Ground::Open {
            self.ground[self.size.index(cell)] = ground;
        }
    }

    /// Keeps a snake's first moves clear, whichever way it goes.
    fn reserve_lanes(
        &mut self,
        head: Position,
        heading: Direction,
        step: impl Fn(Position, Direction) -> Position,
    ) {
        let quarter = self.size.width() as usize / 4;
        let front_lane = quarter.clamp(SHORTEST_FRONT_LANE, LONGEST_FRONT_LANE);

        for direction in heading.onward() {
            let length = if direction == heading {
                front_lane
            } else {
                SIDE_LANE
            };

            let mut cell = head;
            for _ in 0..length {
                cell = step(cell, direction);
                if self.ground(cell) == Ground::Blocked {
                    break;
                }
                self.claim(cell, Ground::Reserved);
            }
        }
    }
}
