//! A drawn board: walls, portals and starts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::seat::Seat;
use crate::geometry::{Position, Size};
use crate::language::printable::printable;
use crate::say;

/// An id or a title is cut to this many characters.
const LONGEST_NAME: usize = 255;

/// A drawn board. A round's spec carries the whole drawing, so a replay needs no level file.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(try_from = "Drawing", into = "Drawing")]
pub struct Level {
    drawing: Drawing,
    size: Size,
    starts: Vec<Position>,
    portals: Vec<(char, Position, Position)>,
}

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
struct Drawing {
    id: String,
    title: String,
    rows: Vec<String>,
}

/// Why rows do not make a level.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{fault}")]
#[non_exhaustive]
pub struct LevelError {
    /// The index of the row at fault.
    pub row: usize,
    /// What is wrong with it.
    pub fault: LevelFault,
}

/// What is wrong with a row of a level.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LevelFault {
    /// There is no `@`.
    #[error("{}", say!("no-start"))]
    NoStart,
    /// There are more `@` than a round has seats.
    #[error("{}", say!("too-many-starts", most = Seat::COUNT))]
    TooManyStarts,
    /// A digit appears once.
    #[error("{}", say!("unpaired-portal", digit = _0))]
    UnpairedPortal(char),
    /// A digit appears a third time.
    #[error("{}", say!("crowded-portal", digit = _0))]
    CrowdedPortal(char),
    /// A character that is not a cell.
    #[error("{}", say!("unknown-cell", glyph = format!("{_0:?}")))]
    UnknownCell(char),
    /// The grid is larger than any board.
    #[error("{}", say!("grid-too-large", side = Size::MAX_SIDE))]
    TooLarge,
}

impl Level {
    /// A level from rows of playable cells, without the border: `#` is a wall, `@` a start,
    /// a space is open, and each digit marks a pair of portals. Short rows are open to the right.
    pub fn new(
        id: &str,
        title: &str,
        rows: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Self, LevelError> {
        let rows = rows.into_iter().map(Into::into).collect();
        Drawing {
            id: id.to_owned(),
            title: title.to_owned(),
            rows,
        }
        .try_into()
    }

    /// The name that `--level` takes.
    pub fn id(&self) -> &str {
        &self.drawing.id
    }

    /// The name that menus show.
    pub fn title(&self) -> &str {
        &self.drawing.title
    }

    /// The board that it needs.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where the heads start, row by row. There is at least one, and it seats as many snakes.
    pub fn starts(&self) -> &[Position] {
        &self.starts
    }

    /// The drawing, as given to [`Self::new`].
    pub fn rows(&self) -> &[String] {
        &self.drawing.rows
    }

    /// The walls, row by row.
    pub fn walls(&self) -> impl Iterator<Item = Position> {
        cells(self.rows())
            .filter(|&(_, glyph)| glyph == '#')
            .map(|(cell, _)| cell)
    }

    /// Each portal pair's digit and two ends.
    pub fn portals(&self) -> impl ExactSizeIterator<Item = (char, Position, Position)> {
        self.portals.iter().copied()
    }
}

/// Each cell and its character, row by row.
fn cells(rows: &[String]) -> impl Iterator<Item = (Position, char)> {
    (0..).zip(rows).flat_map(|(y, row)| {
        let glyphs = (0..).zip(row.chars());
        glyphs.map(move |(x, glyph)| (Position::new(x, y), glyph))
    })
}

impl LevelFault {
    fn in_row(self, row: usize) -> LevelError {
        LevelError { row, fault: self }
    }

    fn at(self, cell: Position) -> LevelError {
        self.in_row(cell.y as usize)
    }
}

impl TryFrom<Drawing> for Level {
    type Error = LevelError;

    fn try_from(mut drawing: Drawing) -> Result<Self, LevelError> {
        drawing.id = safe_name(&drawing.id);
        drawing.title = safe_name(&drawing.title);

        let mut starts = Vec::new();
        let mut portal_ends: BTreeMap<char, Vec<Position>> = BTreeMap::new();
        for (cell, glyph) in cells(&drawing.rows) {
            if cell.x as usize >= Size::MAX_SIDE {
                return Err(LevelFault::TooLarge.at(cell));
            }
            match glyph {
                ' ' | '#' => {}
                '@' if starts.len() < Seat::COUNT => starts.push(cell),
                '@' => return Err(LevelFault::TooManyStarts.at(cell)),
                '0'..='9' => portal_ends.entry(glyph).or_default().push(cell),
                _ => return Err(LevelFault::UnknownCell(glyph).at(cell)),
            }
        }

        let mut portals = Vec::new();
        for (digit, ends) in portal_ends {
            match ends[..] {
                [one, other] => portals.push((digit, one, other)),
                [_, _, third, ..] => return Err(LevelFault::CrowdedPortal(digit).at(third)),
                _ => return Err(LevelFault::UnpairedPortal(digit).at(ends[0])),
            }
        }

        let width = drawing.rows.iter().map(String::len).fold(1, usize::max);
        let height = drawing.rows.len().max(1);
        let Some(size) = Size::drawn(width, height) else {
            return Err(LevelFault::TooLarge.in_row(Size::MAX_SIDE));
        };
        if starts.is_empty() {
            return Err(LevelFault::NoStart.in_row(0));
        }

        Ok(Self {
            drawing,
            size,
            starts,
            portals,
        })
    }
}

fn safe_name(name: &str) -> String {
    let kept: String = name.chars().take(LONGEST_NAME).collect();
    printable(&kept)
}

impl From<Level> for Drawing {
    fn from(level: Level) -> Self {
        level.drawing
    }
}
