//! The cells and the title of a drawing, which need not be a level yet.

use ecsnake_core::prelude::*;

/// The longest side that the editor takes, so that checking the drawing keeps up with the keys.
pub(super) const LONGEST_SIDE: i32 = 200;

/// The digits of portals, in the order that they are handed out.
const PORTAL_DIGITS: &str = "1234567890";

/// What one cell holds.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Piece {
    Open,
    Wall,
    Start,
    Portal(char),
}

impl Piece {
    fn from_glyph(glyph: char) -> Option<Self> {
        match glyph {
            ' ' | '.' => Some(Self::Open),
            '#' => Some(Self::Wall),
            '@' => Some(Self::Start),
            '0'..='9' => Some(Self::Portal(glyph)),
            _ => None,
        }
    }

    fn glyph(self) -> char {
        match self {
            Self::Open => ' ',
            Self::Wall => '#',
            Self::Start => '@',
            Self::Portal(digit) => digit,
        }
    }
}

/// Unlike a [`Size`] that is made in code, this may be as thin as one cell, as a file's level may.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct GridSize {
    pub width: i32,
    pub height: i32,
}

impl GridSize {
    pub fn contains(self, cell: Position) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// The cell inside it that is nearest to this one.
    pub fn clamp(self, cell: Position) -> Position {
        Position::new(
            cell.x.clamp(0, self.width - 1),
            cell.y.clamp(0, self.height - 1),
        )
    }

    pub fn cells(self) -> impl Iterator<Item = Position> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Position::new(x, y)))
    }

    pub fn is_editable(self) -> bool {
        let sides = 1..=LONGEST_SIDE;
        sides.contains(&self.width) && sides.contains(&self.height)
    }
}

impl From<Size> for GridSize {
    fn from(size: Size) -> Self {
        Self {
            width: size.width(),
            height: size.height(),
        }
    }
}

impl std::fmt::Display for GridSize {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

#[derive(Clone, PartialEq, Debug)]
pub(super) struct LevelGrid {
    pub title: String,
    /// At least one, all of one length.
    rows: Vec<Vec<Piece>>,
}

impl LevelGrid {
    /// A board of the usual size, with a start on its left.
    pub fn blank(title: &str) -> Self {
        let size = GridSize::from(Size::default());
        let mut grid = Self {
            title: title.to_owned(),
            rows: Vec::new(),
        };
        grid.resize(size);
        grid.set(Position::new(4, size.height / 2), Piece::Start);
        grid
    }

    /// `None` unless the rows are a rectangle of cells, of a size that can be edited.
    pub fn from_rows(title: &str, rows: &[impl AsRef<str>]) -> Option<Self> {
        let pieces = |row: &str| {
            row.chars()
                .map(Piece::from_glyph)
                .collect::<Option<Vec<_>>>()
        };
        let rows: Vec<Vec<Piece>> = rows
            .iter()
            .map(|row| pieces(row.as_ref()))
            .collect::<Option<_>>()?;

        let width = rows.first()?.len();
        let is_rectangle = rows.iter().all(|row| row.len() == width);
        let title = title.to_owned();
        let grid = Self { title, rows };
        (is_rectangle && grid.size().is_editable()).then_some(grid)
    }

    /// In the characters of [`Level::new`].
    pub fn to_rows(&self) -> Vec<String> {
        let text = |row: &Vec<Piece>| row.iter().map(|piece| piece.glyph()).collect();
        self.rows.iter().map(text).collect()
    }

    pub fn to_level(&self, id: &str) -> Result<Level, LevelError> {
        Level::new(id, &self.title, self.to_rows())
    }

    pub fn size(&self) -> GridSize {
        GridSize {
            width: self.rows[0].len() as i32,
            height: self.rows.len() as i32,
        }
    }

    pub fn get(&self, cell: Position) -> Option<Piece> {
        let is_inside = self.size().contains(cell);
        is_inside.then(|| self.rows[cell.y as usize][cell.x as usize])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell: Position, piece: Piece) {
        if self.size().contains(cell) {
            self.rows[cell.y as usize][cell.x as usize] = piece;
        }
    }

    /// Cuts cells off the right and the bottom, or adds open ones there.
    pub fn resize(&mut self, size: GridSize) {
        self.rows.resize(size.height as usize, Vec::new());
        for row in &mut self.rows {
            row.resize(size.width as usize, Piece::Open);
        }
    }

    /// The portal that waits for its other end, or else the first that is unused.
    pub fn next_portal(&self) -> Option<Piece> {
        let portals = || PORTAL_DIGITS.chars().map(Piece::Portal);
        let waiting = portals().find(|&portal| self.count(portal) == 1);
        waiting.or_else(|| portals().find(|&portal| self.count(portal) == 0))
    }

    /// For checking a drawing while a pair of portals is being placed.
    pub fn without_unpaired_portals(&self) -> Self {
        let mut grid = self.clone();
        for piece in grid.rows.iter_mut().flatten() {
            if matches!(piece, Piece::Portal(_)) && self.count(*piece) != 2 {
                *piece = Piece::Open;
            }
        }
        grid
    }

    fn count(&self, wanted: Piece) -> usize {
        let pieces = self.rows.iter().flatten();
        pieces.filter(|&&piece| piece == wanted).count()
    }
}
