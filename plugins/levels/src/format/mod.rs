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
    fn at(self, line: usize) -> ParseError {
        ParseError { line, fault: self }
    }
}

/// The level that `text` draws. Its title is its `name` key, or else `id`.
///
/// ```
/// let level = ecsnake_levels::parse_level("hall", "######\n# @  #\n######")?;
/// assert_eq!(level.size().to_string(), "4x1");
/// # Ok::<(), ecsnake_levels::ParseError>(())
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

/// A level file with other rows and another name, and every other line as it was.
pub(crate) fn redraw(text: &str, title: &str, rows: &[String]) -> String {
    let plain = lines::normalise(text);
    let lines = lines::split(&plain);
    let layout = Layout::of(&lines).ok();
    let drawn = layout
        .iter()
        .flat_map(|it| it.grid().iter().chain(it.keywords.iter().flatten()));
    let drawn: Vec<_> = drawn
        .filter(|line| !line.is_blank())
        .map(|line| line.number)
        .collect();
    let names: Vec<_> = layout
        .iter()
        .flat_map(Layout::header)
        .filter(|it| it.value_of("name").is_some())
        .collect();
    let is_renamed = names.first().and_then(|line| line.value_of("name")) != Some(title);
    let is_dropped = |number| {
        drawn.contains(&number) || is_renamed && names.iter().any(|it| it.number == number)
    };
    let first = drawn.iter().copied().min().unwrap_or(usize::MAX);
    let kept = (1..)
        .zip(plain.lines())
        .filter(|&(number, _)| !is_dropped(number));
    let (above, below): (Vec<_>, Vec<_>) = kept.partition(|&(number, _)| number < first);

    let lid = "#".repeat(rows.first().map_or(0, String::len) + 2);
    let mut file: Vec<String> = above.into_iter().map(|line| line.1.to_owned()).collect();
    file.extend(is_renamed.then(|| format!("name = {title}")));
    file.extend(["start".to_owned(), lid.clone()]);
    file.extend(rows.iter().map(|row| format!("#{row}#")));
    file.extend([lid, "end".to_owned()]);
    file.extend(below.into_iter().map(|line| line.1.to_owned()));
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    file.join(end) + end
}
