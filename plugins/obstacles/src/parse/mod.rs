//! Reads level files: nSnake's format, with digits for portals.
//!
//! [`lines`] undoes what editors do to text, [`layout`] tells the header from the grid, and
//! [`grid`] finds the grid's playable cells.

mod grid;
mod layout;
mod lines;

use ecsnake_core::prelude::*;

use layout::Layout;
use lines::Line;

/// The size of the largest file worth reading as a level. One of 1000x1000 takes an eighth of it.
pub const MOST_LEVEL_BYTES: u64 = 8 << 20;

/// Why a text is not a level. It displays as the cause alone.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("{fault}")]
pub struct ParseError {
    /// The line at fault, counting from 1.
    pub line: usize,
    fault: Fault,
}

#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Level(LevelFault),
    #[error("there is no grid: draw one with # for walls and @ for the start")]
    NoGrid,
    #[error("this `start` has no `end`: add one after the grid's last row")]
    NoEnd,
    #[error("this `end` has no `start`: add one before the grid's first row")]
    StrayEnd,
    #[error("a second `start`: a file holds one level")]
    SecondGrid,
    #[error("this row is outside `start` and `end`")]
    StrayRow,
    #[error("a second name: a level has one")]
    SecondName,
    #[error("a tab in a row could be any number of cells: use spaces")]
    Tab,
    #[error(
        "this row is {row} wide but the border is {border}: line its walls up, or draw a gap in the border with dots"
    )]
    Ragged { row: usize, border: usize },
    #[error(
        "this line could be a title or a row of portals: put `start` before the first row and `end` after the last"
    )]
    TitleOrPortals,
    #[error("this row is indented differently from the rest of the border")]
    Misaligned,
    #[error(
        "every other line is blank, which could be open rows or double spacing: fill them with dots, or delete them"
    )]
    DoubleSpaced,
}

impl Fault {
    fn at(self, line: usize) -> ParseError {
        ParseError { line, fault: self }
    }
}

/// The level that `text` draws. Its title is its `name` key, or else `id`.
///
/// ```
/// let level = ecsnake_obstacles::parse_level("hall", "######\n# @  #\n######")?;
/// assert_eq!(level.size().to_string(), "4x1");
/// # Ok::<(), ecsnake_obstacles::ParseError>(())
/// ```
pub fn parse_level(id: &str, text: &str) -> Result<Level, ParseError> {
    let text = lines::normalise(text);
    let lines = lines::split(&text);
    let layout = Layout::of(&lines)?;
    let title = title(name(layout.header())?.unwrap_or(id));
    let rows = grid::playable_rows(&layout)?;
    Level::new(id, &title, rows.iter().map(|row| row.cells.as_str()))
        .map_err(|error| Fault::Level(error.fault).at(rows[error.row].line))
}

fn name<'a>(header: impl Iterator<Item = &'a Line<'a>>) -> Result<Option<&'a str>, ParseError> {
    let mut name = None;
    for line in header {
        if let Some(value) = line.value_of("name").filter(|value| !value.is_empty())
            && name.replace(value).is_some_and(|earlier| earlier != value)
        {
            return Err(Fault::SecondName.at(line.number));
        }
    }
    Ok(name)
}

fn title(name: &str) -> String {
    let words: Vec<_> = name.split_whitespace().collect();
    lines::normalise(&words.join(" "))
}
