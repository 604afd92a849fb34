//! Decides which of a grid's spaces and blank lines are cells.
//!
//! A border says where every cell is, so white space round it never matters. With no border,
//! white space may be open cells, and the rest of the file has to say whether it is.

use crate::format::error::{Fault, ParseError};
use crate::format::lines::Line;
use crate::format::strict::Sections;

/// One or more rows, in which every character is a cell or a part of the border.
pub(in crate::format) fn exact_rows<'a>(
    sections: &Sections<'a>,
) -> Result<Vec<Line<'a>>, ParseError> {
    let mut drawn = sections.grid.clone();
    drawn.retain(|line| !line.is_blank());

    if drawn.is_empty() {
        let start = sections.keywords.map(|keywords| keywords.start.number);
        return Err(Fault::NoGrid.at(start.unwrap_or(1)));
    }
    // A tab would throw the widths below off, and so be reported as something else.
    if let Some(row) = drawn.iter().find(|row| row.trimmed().contains('\t')) {
        return Err(Fault::Tab.at(row.number));
    }

    if has_border(&drawn)? {
        let trim = |row: &Line<'a>| row.with_text(row.trimmed());
        Ok(drawn.iter().map(trim).collect())
    } else {
        borderless_rows(sections, &drawn)
    }
}

/// Whether a full ring of `#` encloses the grid. A ring with a row out of line is an error.
fn has_border(drawn: &[Line]) -> Result<bool, ParseError> {
    let [top, sides @ .., bottom] = drawn else {
        return Ok(false);
    };
    let has_ends = top.is_all_wall() && bottom.is_all_wall();
    let has_sides = !sides.is_empty() && sides.iter().all(Line::has_wall_at_each_end);
    if !has_ends || !has_sides || top.width().max(bottom.width()) <= 2 {
        return Ok(false);
    }

    let border = top.width();
    if border != bottom.width() {
        reject_uneven_end(top, bottom, sides)?;
        return Ok(false);
    }

    // A selection often misses the first line's indent, so the last is the one to go by.
    let misaligned = sides.iter().find(|row| row.indent() != bottom.indent());
    let ragged = sides.iter().find(|row| row.width() != border);
    // Padding that reaches the border's column exactly is a gap in the border.
    let has_gap = |row: &Line| row.text.len() == bottom.text.len() && row.width() < border;

    match (misaligned, ragged) {
        (None, None) => Ok(true),
        (Some(row), None) => Err(Fault::Misaligned.at(row.number)),
        (None, Some(row)) if !has_gap(row) => Err(ragged_error(row, border)),
        // An outline of some other shape.
        (_, Some(_)) => Ok(false),
    }
}

/// Straight sides that match the top were meant to match the bottom too, and the other way about.
/// An end that is set in by as much on each side is a rounded one, and no mistake.
fn reject_uneven_end(top: &Line, bottom: &Line, sides: &[Line]) -> Result<(), ParseError> {
    let border = sides[0].width();
    if sides.iter().any(|row| row.width() != border) {
        return Ok(());
    }
    let uneven = if top.width() == border {
        bottom
    } else if bottom.width() == border {
        top
    } else {
        return Ok(());
    };

    let set_in = uneven
        .indent()
        .len()
        .saturating_sub(sides[0].indent().len());
    if uneven.width() + 2 * set_in == border {
        Ok(())
    } else {
        Err(ragged_error(uneven, border))
    }
}

fn ragged_error(line: &Line, border: usize) -> ParseError {
    let row = line.width();
    Fault::Ragged { row, border }.at(line.number)
}

fn borderless_rows<'a>(
    sections: &Sections<'a>,
    drawn: &[Line<'a>],
) -> Result<Vec<Line<'a>>, ParseError> {
    let mut margin = shared_indent(sections, drawn);

    let mut rows = sections.grid.clone();
    rows.retain(|row| !row.text.is_empty());
    if !is_padded_rectangle(sections, &rows) {
        rows = single_spaced(sections, drawn)?;
        for row in &mut rows {
            row.text = row.text.trim_end();
        }
    } else if sections.keywords.is_none() {
        // With no keyword to show where the margin is, leading spaces are cells as well.
        margin = 0;
    }

    for row in &mut rows {
        row.text = row.text.get(margin..).unwrap_or_default();
    }
    Ok(rows)
}

/// The length of the white space that the keywords and the drawn rows all open with.
fn shared_indent(sections: &Sections, drawn: &[Line]) -> usize {
    let mut lines = drawn.to_vec();
    if let Some(keywords) = sections.keywords {
        lines.extend([keywords.start, keywords.end]);
    }

    let mut shared = drawn[0].indent();
    for line in lines {
        while !line.indent().starts_with(shared) {
            shared = &shared[..shared.len() - 1];
        }
    }
    shared.len()
}

/// Whether the author plainly squared the rows off with spaces, which are then all cells.
fn is_padded_rectangle(sections: &Sections, rows: &[Line]) -> bool {
    let first = rows[0];
    let last = rows[rows.len() - 1];

    let is_rectangle = rows.iter().all(|row| row.text.len() == first.text.len());
    let has_tab = rows.iter().any(|row| row.text.ends_with('\t'));
    let is_deliberate = match sections.keywords {
        // An editor that pads lines pads the keyword too.
        Some(keywords) => keywords.start.text == keywords.start.text.trim_end(),
        None => first.is_blank() || last.is_blank(),
    };

    is_rectangle && is_deliberate && !has_tab
}

/// The lines from the first drawn one to the last. Blank ones among them are open rows, unless
/// the whole drawing is double-spaced.
fn single_spaced<'a>(sections: &Sections<'a>, drawn: &[Line]) -> Result<Vec<Line<'a>>, ParseError> {
    let grid = &sections.grid;
    let span = drawn[0].number..=drawn[drawn.len() - 1].number;
    let mut rows = grid.clone();
    rows.retain(|row| span.contains(&row.number));

    let is_spacing = |row: &Line| row.is_blank() && row.text.len() < drawn[0].text.len();
    let alternates = rows.len() % 2 == 1 && rows[1..].iter().step_by(2).all(is_spacing);
    if rows.len() == 1 || !alternates {
        return Ok(rows);
    }

    // Nobody breaks a side wall on every other row, or spaces the keywords out as well by chance.
    let has_side_wall = drawn[0].trimmed().starts_with("##")
        && drawn[1].trimmed().starts_with('#')
        && !drawn[1].trimmed().starts_with("##");
    let has_spaced_keywords =
        sections.keywords.is_some() && grid[0].is_blank() && grid[grid.len() - 1].is_blank();

    if has_side_wall || has_spaced_keywords {
        Ok(rows.into_iter().step_by(2).collect())
    } else {
        Err(Fault::DoubleSpaced.at(rows[1].number))
    }
}
