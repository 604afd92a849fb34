//! The playable cells of a grid.
//!
//! A border says where every cell is, so white space round it never matters. With no border,
//! white space may be open cells, and the rest of the file has to say whether it is.

use ecsnake_core::prelude::*;

use super::layout::Layout;
use super::lines::Line;
use super::{Fault, ParseError};

pub(super) struct Row {
    /// The line of the file that it came from.
    pub line: usize,
    pub cells: String,
}

/// At least one row, all of one width, with a space for each open cell.
pub(super) fn playable_rows(layout: &Layout) -> Result<Vec<Row>, ParseError> {
    let drawn: Vec<_> = layout
        .grid()
        .iter()
        .copied()
        .filter(|line| !line.is_blank())
        .collect();
    if drawn.is_empty() {
        return Err(Fault::NoGrid.at(layout.keywords.map_or(1, |[start, _]| start.number)));
    }
    reject_tabs(drawn.iter().map(|line| Line {
        text: line.ink(),
        ..*line
    }))?;
    let rows = if has_border(&drawn)? {
        inside_border(&drawn)
    } else {
        borderless(layout, &drawn)?
    };

    let length = |row: &Line| row.text.chars().count();
    let too_wide = || rows.iter().find(|row| length(row) > Size::MAX_SIDE);
    if let Some(row) = too_wide().or(rows.get(Size::MAX_SIDE)) {
        return Err(Fault::Level(LevelFault::TooLarge).at(row.number));
    }
    let width = rows.iter().map(length).fold(0, usize::max);
    let pad = |row: &Line| format!("{:width$}", row.text.replace('.', " "));
    Ok(rows
        .iter()
        .map(|row| Row {
            line: row.number,
            cells: pad(row),
        })
        .collect())
}

fn reject_tabs<'a>(mut rows: impl Iterator<Item = Line<'a>>) -> Result<(), ParseError> {
    rows.find(|row| row.text.contains('\t'))
        .map_or(Ok(()), |row| Err(Fault::Tab.at(row.number)))
}

/// Whether a full ring of `#` encloses the grid. A ring with a row out of line is an error.
fn has_border(drawn: &[Line]) -> Result<bool, ParseError> {
    let [top, sides @ .., bottom] = drawn else {
        return Ok(false);
    };
    let border = top.width();
    let has_lids = top.is_all_wall() && bottom.is_all_wall() && border.max(bottom.width()) > 2;
    if !has_lids || sides.is_empty() || !sides.iter().all(Line::has_wall_at_each_end) {
        return Ok(false);
    }
    if border != bottom.width() {
        return reject_uneven_lid([top, bottom], sides).map(|()| false);
    }
    // A selection often misses the first line's indent, so the last is the one to go by.
    let misaligned = sides.iter().find(|row| row.indent() != bottom.indent());
    let ragged = sides.iter().find(|row| row.width() != border);
    // Padding that reaches the border's column exactly is a gap in the border.
    let has_gap = |row: &Line| row.text.len() == bottom.text.len() && row.width() < border;
    match (misaligned, ragged) {
        (None, None) => Ok(true),
        (Some(row), None) => Err(Fault::Misaligned.at(row.number)),
        (None, Some(row)) if !has_gap(row) => Err(Fault::Ragged {
            row: row.width(),
            border,
        }
        .at(row.number)),
        // An outline of some other shape.
        (_, Some(_)) => Ok(false),
    }
}

/// Straight sides that match one lid were meant to match the other, unless it has round corners.
fn reject_uneven_lid(lids: [&Line; 2], sides: &[Line]) -> Result<(), ParseError> {
    let (border, indent) = (sides[0].width(), sides[0].indent().len());
    let is_straight = sides.iter().all(|row| row.width() == border);
    let is_rounded = |lid: &Line| {
        lid.indent().len() > indent && lid.width() + 2 * (lid.indent().len() - indent) == border
    };
    match lids.map(|lid| (lid, lid.width() == border)) {
        [(odd, false), (_, true)] | [(_, true), (odd, false)]
            if is_straight && !is_rounded(odd) =>
        {
            Err(Fault::Ragged {
                row: odd.width(),
                border,
            }
            .at(odd.number))
        }
        _ => Ok(()),
    }
}

fn inside_border<'a>(drawn: &[Line<'a>]) -> Vec<Line<'a>> {
    let inside = |row: &Line<'a>| Line {
        text: &row.ink()[1..row.ink().len() - 1],
        ..*row
    };
    drawn[1..drawn.len() - 1].iter().map(inside).collect()
}

fn borderless<'a>(layout: &Layout<'a>, drawn: &[Line<'a>]) -> Result<Vec<Line<'a>>, ParseError> {
    let indent = shared_indent(layout.keywords.iter().flatten().chain(drawn));
    let (mut rows, margin) = match padded_rectangle(layout) {
        Some(rows) => (rows, layout.keywords.map_or(0, |_| indent)),
        None => {
            let rows = single_spaced(layout, drawn)?.into_iter();
            (
                rows.map(|row| Line {
                    text: row.text.trim_end(),
                    ..row
                })
                .collect(),
                indent,
            )
        }
    };
    for row in &mut rows {
        row.text = row.text.get(margin..).unwrap_or_default();
    }
    reject_tabs(rows.iter().copied())?;
    Ok(rows)
}

/// The length of the white space that all the lines open with.
fn shared_indent<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> usize {
    let shared = |one: &'a str, other: &'a str| {
        &one[..one
            .bytes()
            .zip(other.bytes())
            .take_while(|(one, other)| one == other)
            .count()]
    };
    lines.map(Line::indent).reduce(shared).map_or(0, str::len)
}

/// The rows, if their author plainly squared them off with spaces, which are then all cells.
fn padded_rectangle<'a>(layout: &Layout<'a>) -> Option<Vec<Line<'a>>> {
    let rows: Vec<_> = layout
        .grid()
        .iter()
        .copied()
        .filter(|row| !row.text.is_empty())
        .collect();
    let (first, last) = (rows.first()?, rows.last()?);
    let square = rows.iter().all(|row| row.text.len() == first.text.len());
    let deliberate = match layout.keywords {
        // An editor that pads lines pads the keyword too.
        Some([start, _]) => start.text == start.text.trim_end(),
        None => first.is_blank() || last.is_blank(),
    };
    let has_tab = rows.iter().any(|row| row.text.ends_with('\t'));
    (square && deliberate && !has_tab).then_some(rows)
}

/// The lines from the first drawn one to the last. Blank ones among them are open rows, unless
/// the whole drawing is double-spaced.
fn single_spaced<'a>(layout: &Layout<'a>, drawn: &[Line]) -> Result<Vec<Line<'a>>, ParseError> {
    let grid = layout.grid();
    let span = drawn[0].number..=drawn[drawn.len() - 1].number;
    let rows: Vec<_> = grid
        .iter()
        .copied()
        .filter(|row| span.contains(&row.number))
        .collect();
    let is_spacing = |row: &Line| row.is_blank() && row.text.len() < drawn[0].text.len();
    if rows.len() == 1 || rows.len() % 2 == 0 || !rows[1..].iter().step_by(2).all(is_spacing) {
        return Ok(rows);
    }
    // Nobody breaks a side wall on every other row, or spaces the keywords out as well by chance.
    let has_side_wall = drawn[..2].iter().all(|row| row.ink().starts_with('#'))
        && drawn[0].ink().starts_with("##")
        && !drawn[1].ink().starts_with("##");
    let keywords_spaced =
        layout.keywords.is_some() && grid[0].is_blank() && grid[grid.len() - 1].is_blank();
    if has_side_wall || keywords_spaced {
        Ok(rows.into_iter().step_by(2).collect())
    } else {
        Err(Fault::DoubleSpaced.at(rows[1].number))
    }
}
