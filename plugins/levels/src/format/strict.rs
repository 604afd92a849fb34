//! The level format itself. Nothing here guesses.
//!
//! ```text
//! ; A comment
//! name = Hall      the header: every line outside `start` and `end`
//! start
//! ########         the grid: each line is a row, and each character a cell
//! # @  . #
//! ########         a full ring of `#` is the border, and is not played on
//! end
//! ```

use ecsnake_core::prelude::*;

use super::error::{Fault, ParseError};
use super::lines::{Line, between_walls};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The lines of a file, by what they are for.
pub(super) struct Sections<'a> {
    pub header: Vec<Line<'a>>,
    pub grid: Vec<Line<'a>>,
    /// `None` for a bare grid.
    pub keywords: Option<Keywords<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Keywords<'a> {
    pub start: Line<'a>,
    pub end: Line<'a>,
}

pub(super) fn is_comment(line: &Line) -> bool {
    line.trimmed().starts_with(';')
}

/// Splits the lines at `start` and `end`. Returns `None` if there is neither.
pub(super) fn sections<'a>(lines: &[Line<'a>]) -> Result<Option<Sections<'a>>, ParseError> {
    let find = |keyword| (0..lines.len()).filter(move |&index| is_keyword(&lines[index], keyword));
    let mut starts = find("start");
    let mut ends = find("end");

    let (start, end) = match (starts.next(), ends.next()) {
        (None, None) => return Ok(None),
        (Some(start), Some(end)) if start < end => (start, end),
        (Some(start), None) => return Err(Fault::NoEnd.at(lines[start].number)),
        (_, Some(end)) => return Err(Fault::StrayEnd.at(lines[end].number)),
    };
    if let Some(second) = starts.next() {
        return Err(Fault::SecondGrid.at(lines[second].number));
    }
    if let Some(second) = ends.next() {
        return Err(Fault::StrayEnd.at(lines[second].number));
    }

    let header = [&lines[..start], &lines[end + 1..]].concat();
    // Other lines of the header are ignored, but one that holds a start was meant as a row.
    let is_row = |line: &&Line| line.is_all_cells() && line.text.contains('@');
    if let Some(row) = header.iter().find(is_row) {
        return Err(Fault::StrayRow.at(row.number));
    }

    Ok(Some(Sections {
        header,
        grid: lines[start + 1..end].to_vec(),
        keywords: Some(Keywords {
            start: lines[start],
            end: lines[end],
        }),
    }))
}

/// The value of the header's `name` key, if it has one.
pub(super) fn name<'a>(header: &[Line<'a>]) -> Result<Option<&'a str>, ParseError> {
    let mut found = None;

    for line in header {
        match (found, name_on(line)) {
            (_, None | Some("")) => {}
            (Some(first), Some(second)) if first != second => {
                return Err(Fault::SecondName.at(line.number));
            }
            (_, name) => found = name,
        }
    }
    Ok(found)
}

/// The value, without any quotes, if the line is `name = value` or `name: value`.
pub(super) fn name_on<'a>(line: &Line<'a>) -> Option<&'a str> {
    let (key, value) = line.text.split_once(['=', ':'])?;
    spells(key, "name").then(|| unquoted(value.trim()))
}

/// The level that one or more rows draw. A short row is open to its right.
pub(super) fn level(id: &str, title: &str, rows: &[Line]) -> Result<Level, ParseError> {
    if let Some(row) = rows.iter().find(|row| row.text.contains('\t')) {
        return Err(Fault::Tab.at(row.number));
    }
    let rows = inside_border(rows).unwrap_or_else(|| rows.to_vec());

    let length = |row: &Line| row.text.chars().count();
    let too_wide = rows.iter().find(|row| length(row) > Size::MAX_SIDE);
    if let Some(row) = too_wide.or(rows.get(Size::MAX_SIDE)) {
        return Err(Fault::Level(LevelFault::TooLarge).at(row.number));
    }

    let width = rows.iter().map(length).max().unwrap_or(0);
    let cells = rows
        .iter()
        .map(|row| format!("{:width$}", row.text.replace('.', " ")));
    Level::new(id, title, cells)
        .map_err(|error| Fault::Level(error.fault).at(rows[error.row].number))
}

/// The rows inside a full ring of `#`, if there is one with a cell inside it.
fn inside_border<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let [top, sides @ .., bottom] = rows else {
        return None;
    };
    let width = top.text.len();
    let is_solid = top.text == "#".repeat(width) && bottom.text == top.text;
    let is_rectangle = sides.iter().all(|row| row.text.chars().count() == width);
    if !is_solid || !is_rectangle || sides.is_empty() || width <= 2 {
        return None;
    }

    sides
        .iter()
        .map(|row| Some(row.with_text(between_walls(row.text)?)))
        .collect()
}

fn is_keyword(line: &Line, keyword: &str) -> bool {
    let before_comment = line.text.split(';').next().unwrap_or_default();
    spells(before_comment, keyword)
}

/// Whether `text` is `word`, in any letter case and with any spaces.
fn spells(text: &str, word: &str) -> bool {
    text.chars()
        .filter(|character| !character.is_whitespace())
        .map(|character| character.to_ascii_lowercase())
        .eq(word.chars())
}

fn unquoted(value: &str) -> &str {
    for (open, close) in QUOTES {
        if let Some(rest) = value.strip_prefix(open)
            && let Some(inside) = rest.strip_suffix(close)
            && !inside.contains(close)
        {
            return inside.trim();
        }
    }
    value
}

#[cfg(test)]
mod tests {
    use super::super::lines::split;
    use super::*;

    fn rows_of(text: &str) -> Vec<String> {
        let sections = sections(&split(text).unwrap()).unwrap().unwrap();
        level("id", "", &sections.grid).unwrap().rows().to_vec()
    }

    #[test]
    fn a_grid_in_the_format_needs_no_repair() {
        assert_eq!(
            rows_of("start\n#####\n#@.1#\n#1  #\n#####\nend"),
            ["@ 1", "1  "]
        );
    }

    #[test]
    fn every_line_is_a_row_and_every_space_a_cell() {
        assert_eq!(rows_of("start\n\n  @ \nend"), ["    ", "  @ "]);
    }
}
