//! What can be wrong with the text of a level.

use ecsnake_core::prelude::*;

/// Why a text is not a level. It displays as the cause alone.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{fault}")]
pub struct ParseError {
    /// The line at fault, counting from 1.
    pub line: usize,
    fault: Fault,
}

#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error(transparent)]
    Level(LevelFault),
    #[error("{}", say!("level-file-too-many-lines", most))]
    TooManyLines { most: usize },
    #[error("{}", say!("level-file-line-too-long", most))]
    LineTooLong { most: usize },
    #[error("{}", say!("level-file-no-grid"))]
    NoGrid,
    #[error("{}", say!("level-file-no-end"))]
    NoEnd,
    #[error("{}", say!("level-file-stray-end"))]
    StrayEnd,
    #[error("{}", say!("level-file-second-grid"))]
    SecondGrid,
    #[error("{}", say!("level-file-stray-row"))]
    StrayRow,
    #[error("{}", say!("level-file-second-name"))]
    SecondName,
    #[error("{}", say!("level-file-tab"))]
    Tab,
    #[error("{}", say!("level-file-ragged", row, border))]
    Ragged { row: usize, border: usize },
    #[error("{}", say!("level-file-title-or-portals"))]
    TitleOrPortals,
    #[error("{}", say!("level-file-misaligned"))]
    Misaligned,
    #[error("{}", say!("level-file-double-spaced"))]
    DoubleSpaced,
}

impl Fault {
    pub fn at(self, line: usize) -> ParseError {
        ParseError { line, fault: self }
    }
}
