//! Drawing in several places at once, for symmetric levels.

use ecsnake_core::prelude::*;

use super::grid::GridSize;

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub(super) enum Mirror {
    #[default]
    Off,
    Across,
    Down,
    Both,
    HalfTurn,
}

impl Mirror {
    pub fn next(self) -> Self {
        match self {
            Self::Off => Self::Across,
            Self::Across => Self::Down,
            Self::Down => Self::Both,
            Self::Both => Self::HalfTurn,
            Self::HalfTurn => Self::Off,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Off => say!("mirror-off"),
            Self::Across => say!("mirror-across"),
            Self::Down => say!("mirror-down"),
            Self::Both => say!("mirror-both"),
            Self::HalfTurn => say!("mirror-turned"),
        }
    }

    /// The cell itself, and its reflections.
    pub fn images(self, cell: Position, size: GridSize) -> Vec<Position> {
        let across = Position::new(size.width - 1 - cell.x, cell.y);
        let down = Position::new(cell.x, size.height - 1 - cell.y);
        let opposite = Position::new(across.x, down.y);

        match self {
            Self::Off => vec![cell],
            Self::Across => vec![cell, across],
            Self::Down => vec![cell, down],
            Self::Both => vec![cell, across, down, opposite],
            Self::HalfTurn => vec![cell, opposite],
        }
    }
}
