//! A working copy of the board, on which walls and portals are planned before they are spawned.
//!
//! Both are placed only where a ring of walkable cells surrounds them. Any path that crossed the
//! site can go round by the ring, and each cell of the ring keeps two ways out. So a look at a
//! few cells proves that the board is not split and has no new dead end.

use ecsnake_core::prelude::*;

/// How many moves a snake can make to either side before it meets anything new.
const SIDE_LANE: usize = 2;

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

pub(crate) struct Plot {
    size: Size,
    ground: Vec<Ground>,
    /// With several snakes, whatever is built is also built half a turn round.
    symmetric: bool,
}

impl Plot {
    /// The board of a round that is being set up.
    pub fn of_board<'a>(board: &Board, snakes: impl IntoIterator<Item = &'a Snake>) -> Self {
        let (size, snakes) = (board.size(), Vec::from_iter(snakes));
        let reachable = board.reachable(snakes.iter().map(|snake| snake.head()));
        let mut ground = vec![Ground::Blocked; size.area()];
        for y in 0..size.height() {
            for cell in (0..size.width()).map(|x| Position::new(x, y)) {
                let index = size.index(cell);
                ground[index] = match board.tile(cell) {
                    _ if !reachable[index] => Ground::Blocked,
                    Tile::Empty => Ground::Open,
                    Tile::Snake(_) => Ground::Snake,
                    _ => Ground::Reserved,
                };
            }
        }
        let mut plot = Self {
            size,
            ground,
            symmetric: snakes.len() > 1,
        };
        for snake in snakes {
            plot.reserve_lanes(snake.head(), snake.heading(), |cell, way| {
                board.step(cell, way)
            });
        }
        plot
    }

    /// The part of a level that its snake can walk to, for use before there is a board.
    pub fn of_level(level: &Level) -> Self {
        let (size, start) = (level.size(), level.start());
        let mut unvisited = vec![true; size.area()];
        let portals = level.portals().flat_map(|(_, one, other)| [one, other]);
        level
            .walls()
            .chain(portals)
            .for_each(|cell| unvisited[size.index(cell)] = false);
        let mut plot = Self {
            size,
            ground: vec![Ground::Blocked; size.area()],
            symmetric: false,
        };
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            if size.contains(cell) && std::mem::take(&mut unvisited[size.index(cell)]) {
                plot.ground[size.index(cell)] = Ground::Open;
                frontier.extend(Direction::ALL.map(|way| cell.offset(way)));
            }
        }
        for cell in
            (0..Snake::START_LENGTH as i32).map(|behind| Position::new(start.x - behind, start.y))
        {
            plot.claim(cell, Ground::Snake);
        }
        plot.reserve_lanes(start, Direction::Right, Position::offset);
        plot
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_symmetric(&self) -> bool {
        self.symmetric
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

    /// Whether the site is open, with walkable cells for `margin` all round it.
    pub fn has_room(&self, site: Site, margin: i32) -> bool {
        let ring = site.grown(margin);
        self.size.contains(ring.top_left)
            && self.size.contains(ring.bottom_right)
            && self
                .rows(site)
                .all(|row| row.iter().all(|&it| it == Ground::Open))
            && self.rows(ring).all(|row| !row.contains(&Ground::Blocked))
    }

    /// The cells, row by row, that are open all round or else pass `test`, which is slower.
    pub fn cells_in_the_open_or(&self, test: impl Fn(Position) -> bool) -> Vec<Position> {
        let (width, mut cells) = (
            self.size.width() as usize,
            Vec::with_capacity(self.size.area()),
        );
        for y in 1..self.size.height() - 1 {
            let rows = &self.ground[(y as usize - 1) * width..];
            let mut open_columns = 0;
            for right in 0..width {
                let column = [rows[right], rows[right + width], rows[right + 2 * width]];
                let is_open = matches!(column, [Ground::Open, Ground::Open, Ground::Open]);
                open_columns = if is_open { open_columns + 1 } else { 0 };
                let cell = Position::new(right as i32 - 1, y);
                if open_columns >= 3 || test(cell) {
                    cells.push(cell);
                }
            }
        }
        cells
    }

    /// A site that is on the board, by slices, since a large board has many to try.
    fn rows(
        &self,
        Site {
            top_left,
            bottom_right,
        }: Site,
    ) -> impl Iterator<Item = &[Ground]> {
        let index = |x, y| self.size.index(Position::new(x, y));
        (top_left.y..=bottom_right.y)
            .map(move |y| &self.ground[index(top_left.x, y)..=index(bottom_right.x, y)])
    }

    /// Gives an open cell a use.
    pub fn claim(&mut self, cell: Position, ground: Ground) {
        if self.ground(cell) == Ground::Open {
            self.ground[self.size.index(cell)] = ground;
        }
    }

    fn reserve_lanes(
        &mut self,
        head: Position,
        heading: Direction,
        step: impl Fn(Position, Direction) -> Position,
    ) {
        let ahead = (self.size.width() as usize / 4).clamp(3, 8);
        for way in heading.onward() {
            let mut cell = head;
            for _ in 0..if way == heading { ahead } else { SIDE_LANE } {
                cell = step(cell, way);
                if self.ground(cell) == Ground::Blocked {
                    break;
                }
                self.claim(cell, Ground::Reserved);
            }
        }
    }
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site {
    pub top_left: Position,
    pub bottom_right: Position,
}

impl Site {
    pub fn cell(cell: Position) -> Self {
        Self {
            top_left: cell,
            bottom_right: cell,
        }
    }

    /// Whether at least `margin` cells lie between the two.
    pub fn is_clear_of(self, other: Self, margin: i32) -> bool {
        let precedes = |one: Self, other: Self| {
            one.bottom_right.x + margin < other.top_left.x
                || one.bottom_right.y + margin < other.top_left.y
        };
        precedes(self, other) || precedes(other, self)
    }

    fn grown(self, margin: i32) -> Self {
        Self {
            top_left: Position::new(self.top_left.x - margin, self.top_left.y - margin),
            bottom_right: Position::new(self.bottom_right.x + margin, self.bottom_right.y + margin),
        }
    }
}
