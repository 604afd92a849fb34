//! Cells, directions and board sizes.

use std::{fmt, str::FromStr};

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::say;

/// A cell of the board. `(0, 0)` is the top-left playable cell, and `y` grows downward.
///
/// The component is immutable so that the [`Board`](crate::prelude::Board) sees every change:
/// to move an entity, insert a new `Position`.
#[derive(
    Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize,
)]
#[component(immutable)]
pub struct Position {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Position {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The adjacent cell on a plain grid. [`Board::step`](crate::prelude::Board::step) also
    /// follows wrapping edges and portals.
    pub const fn offset(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.x, self.y - 1),
            Direction::Right => Self::new(self.x + 1, self.y),
            Direction::Down => Self::new(self.x, self.y + 1),
            Direction::Left => Self::new(self.x - 1, self.y),
        }
    }

    /// The number of moves to `other` on a plain, empty grid.
    pub const fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A way to move, as seen on the screen.
#[derive(
    Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from up.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// One of `^`, `>`, `v` and `<`.
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }

    /// The reverse.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The three directions that do not reverse this one: straight on, then left, then right.
    pub const fn onward(self) -> [Self; 3] {
        [
            self,
            Self::ALL[(self as usize + 3) % 4],
            Self::ALL[(self as usize + 1) % 4],
        ]
    }
}

/// The playable cells of a board, without its border. Written as `30x20`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredSize", into = "StoredSize")]
pub struct Size {
    width: u16,
    height: u16,
}

/// A size that is misspelt or out of range.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{}", say!("bad-size", least = Size::MIN_SIDE, most = Size::MAX_SIDE))]
#[non_exhaustive]
pub struct SizeError {}

impl Size {
    /// The shortest side of an ordinary board. A level may be narrower.
    pub(crate) const MIN_SIDE: usize = 4;
    /// The longest side of any board.
    pub const MAX_SIDE: usize = 1000;

    /// A size with both sides from 4 to [`Self::MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if width < Self::MIN_SIDE || height < Self::MIN_SIDE {
            return Err(SizeError {});
        }
        Self::drawn(width, height).ok_or(SizeError {})
    }

    /// The size of a drawing, which may be as thin as one cell.
    pub(crate) fn drawn(width: usize, height: usize) -> Option<Self> {
        let sides = 1..=Self::MAX_SIDE;
        (sides.contains(&width) && sides.contains(&height)).then_some(Self {
            width: width as u16,
            height: height as u16,
        })
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.width as i32
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.height as i32
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether the cell is playable.
    pub const fn contains(self, cell: Position) -> bool {
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    /// A playable cell's number, counting row by row: an index for arrays of [`Self::area`].
    pub const fn index(self, cell: Position) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The cell with this [`Self::index`].
    pub const fn position(self, index: usize) -> Position {
        Position::new(
            (index % self.width as usize) as i32,
            (index / self.width as usize) as i32,
        )
    }

    /// The direction of the move from one cell to another, if they are neighbours.
    pub fn direction_between(self, from: Position, to: Position, wrap: bool) -> Option<Direction> {
        let leads_there = |&direction: &Direction| {
            let next = from.offset(direction);
            let x = next.x.rem_euclid(self.width());
            let y = next.y.rem_euclid(self.height());
            next == to || (wrap && Position::new(x, y) == to)
        };
        Direction::ALL.into_iter().find(leads_there)
    }

    /// Every playable cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Position> {
        (0..self.height()).flat_map(move |y| (0..self.width()).map(move |x| Position::new(x, y)))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self {
            width: 30,
            height: 20,
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

fn sides(text: &str) -> Result<(usize, usize), SizeError> {
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError {})?;
    let side = |text: &str| text.trim().parse().map_err(|_| SizeError {});
    Ok((side(width)?, side(height)?))
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        sides(text).and_then(|(width, height)| Self::new(width, height))
    }
}

/// A size in a file, which may be that of a thin level.
#[derive(Serialize, Deserialize)]
struct StoredSize(String);

impl TryFrom<StoredSize> for Size {
    type Error = SizeError;

    fn try_from(stored: StoredSize) -> Result<Self, SizeError> {
        sides(&stored.0).and_then(|(width, height)| Self::drawn(width, height).ok_or(SizeError {}))
    }
}

impl From<Size> for StoredSize {
    fn from(size: Size) -> Self {
        Self(size.to_string())
    }
}
