//! One-way streets: a road map on which a snake cannot be trapped.
//!
//! The board is tiled with blocks, 2x2 but for a last row or column of 3, and traffic circles
//! each block. Where two blocks touch, two cells share the same two exits: each may circle on or
//! cross over. Those exits have no other entrance, so the body can hold only one of them, unless
//! the other is the tail, which is about to leave. The head therefore always has a move.

use ecsnake_core::prelude::*;

/// A cell's [`Size::index`].
pub(super) type Cell = usize;

/// The two exits of a cell. At the edge of the board they may be the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// Stays in the block.
    Circle,
    /// Goes into the neighbouring block.
    Cross,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Circle, Self::Cross];

    pub fn other(self) -> Self {
        match self {
            Self::Circle => Self::Cross,
            Self::Cross => Self::Circle,
        }
    }
}

/// Whether a route must obey the signs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Conduct {
    Lawful,
    Roaming,
}

/// Which way traffic circles a block.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Spin {
    Clockwise,
    Anticlockwise,
}

/// On an odd by odd board no cycle visits every cell, so two cells share one place on the map:
/// the last corner, and the middle of its block.
#[derive(Clone, Copy)]
struct Twins {
    mapped: Cell,
    spare: Cell,
}

pub(super) struct Streets {
    size: Size,
    spin: Spin,
    twins: Option<Twins>,
    exits: Vec<[u32; 2]>,
    entrances: Vec<[u32; 2]>,
}

impl Streets {
    /// Clockwise streets on a board at least two cells each way.
    pub fn new(size: Size) -> Self {
        let mut exits: Vec<_> = (0..size.area() as u32).map(|cell| [cell; 2]).collect();
        let mut entrances = exits.clone();
        for rows in spans(size.height()) {
            for columns in spans(size.width()) {
                for (from, direction) in round_block(columns, rows) {
                    let on = from.offset(direction);
                    let [_, left, _] = direction.onward();
                    let across = Some(from.offset(left)).filter(|&cell| size.contains(cell));
                    for (way, to) in [on, across.unwrap_or(on)].into_iter().enumerate() {
                        exits[size.index(from)][way] = size.index(to) as u32;
                        entrances[size.index(to)][way] = size.index(from) as u32;
                    }
                }
            }
        }
        let corner = size.area() - 1;
        let twins = (size.area() % 2 == 1).then(|| Twins {
            mapped: corner,
            spare: corner - 1 - size.width() as usize,
        });
        Self {
            size,
            spin: Spin::Clockwise,
            twins,
            exits,
            entrances,
        }
    }

    /// Turns every one-way sign round.
    pub fn reverse(&mut self) {
        std::mem::swap(&mut self.exits, &mut self.entrances);
        self.spin = match self.spin {
            Spin::Clockwise => Spin::Anticlockwise,
            Spin::Anticlockwise => Spin::Clockwise,
        };
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn spin(&self) -> Spin {
        self.spin
    }

    /// The number of places on the map: the twins count once.
    pub fn places(&self) -> usize {
        self.size.area() - usize::from(self.twins.is_some())
    }

    pub fn exit(&self, cell: Cell, way: Way) -> Cell {
        self.exits[cell][way as usize] as Cell
    }

    pub fn exits(&self, cell: Cell) -> [Cell; 2] {
        self.exits[cell].map(|exit| exit as Cell)
    }

    pub fn entrances(&self, cell: Cell) -> [Cell; 2] {
        self.entrances[cell].map(|entrance| entrance as Cell)
    }

    /// The entrances, and then the exits.
    pub fn beside(&self, cell: Cell) -> [Cell; 4] {
        let ([a, b], [c, d]) = (self.entrances(cell), self.exits(cell));
        [a, b, c, d]
    }

    /// The other cell with the same exits, or this one if it has only one exit.
    pub fn partner(&self, cell: Cell) -> Cell {
        self.entrances(self.exit(cell, Way::Cross))[Way::Circle as usize]
    }

    /// The place on the map that stands for a cell of the board.
    pub fn place(&self, position: Position) -> Cell {
        let cell = self.size.index(position);
        self.twins
            .filter(|twins| twins.spare == cell)
            .map_or(cell, |twins| twins.mapped)
    }

    /// The second cell of the board that a place stands for, if it has two.
    pub fn twin(&self, place: Cell) -> Option<Position> {
        let twins = self.twins.filter(|twins| twins.mapped == place)?;
        Some(self.size.position(twins.spare))
    }

    /// Whether a body, from tail to head, obeys the one-way signs and holds no place twice.
    pub fn carries(&self, body: &[Cell]) -> bool {
        body.windows(2)
            .all(|pair| self.exits(pair[0]).contains(&pair[1]))
            && body
                .iter()
                .filter(|&&place| self.twin(place).is_some())
                .count()
                < 2
    }
}

/// The first and last index of each block along one side.
fn spans(side: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..side - 1)
        .step_by(2)
        .map(move |first| (first, first + if first + 3 == side { 2 } else { 1 }))
}

/// Each cell round the edge of a block, with the way on clockwise.
fn round_block(
    (left, right): (i32, i32),
    (top, bottom): (i32, i32),
) -> impl Iterator<Item = (Position, Direction)> {
    let along_top = (left..right).map(move |x| (Position::new(x, top), Direction::Right));
    along_top
        .chain((top..bottom).map(move |y| (Position::new(right, y), Direction::Down)))
        .chain((left + 1..=right).map(move |x| (Position::new(x, bottom), Direction::Left)))
        .chain((top + 1..=bottom).map(move |y| (Position::new(left, y), Direction::Up)))
}
