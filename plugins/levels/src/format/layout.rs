//! Which lines of a file are the grid.

use std::ops::Range;

use super::lines::Line;
use super::{Fault, ParseError};

pub(super) struct Layout<'a> {
    lines: &'a [Line<'a>],
    grid: Range<usize>,
    /// The `start` and `end` lines, unless the grid is bare.
    pub keywords: Option<[Line<'a>; 2]>,
}

impl<'a> Layout<'a> {
    pub fn of(lines: &'a [Line<'a>]) -> Result<Self, ParseError> {
        let find = |keyword| (0..lines.len()).filter(move |&at| lines[at].is_keyword(keyword));
        let fail = |fault: Fault, at: usize| Err(fault.at(lines[at].number));
        let (mut starts, mut ends) = (find("start"), find("end"));
        let layout = match (starts.next(), ends.next()) {
            (None, None) => return Self::bare(lines),
            (Some(start), None) => return fail(Fault::NoEnd, start),
            (Some(start), Some(end)) if start < end => Self {
                lines,
                grid: start + 1..end,
                keywords: Some([lines[start], lines[end]]),
            },
            (_, Some(end)) => return fail(Fault::StrayEnd, end),
        };
        if let Some(start) = starts.next() {
            return fail(Fault::SecondGrid, start);
        }
        if let Some(end) = ends.next() {
            return fail(Fault::StrayEnd, end);
        }
        // Out here a line that opens with `#` is a comment, but not if it holds the start.
        let stray = layout
            .header()
            .find(|line| is_cells(line) && line.text.contains('@'));
        stray.map_or(Ok(layout), |line| Err(Fault::StrayRow.at(line.number)))
    }

    /// The grid is what is left when the prose above and below is taken away.
    fn bare(lines: &'a [Line<'a>]) -> Result<Self, ParseError> {
        let start = prose_length(lines.iter());
        let grid = start..lines.len() - prose_length(lines[start..].iter().rev());
        let mut drawn = lines[grid.clone()].iter().filter(|line| !line.is_blank());
        match [drawn.next(), drawn.next_back()]
            .into_iter()
            .flatten()
            .find(|line| line.is_number())
        {
            Some(line) => Err(Fault::TitleOrPortals.at(line.number)),
            None => Ok(Self {
                lines,
                grid,
                keywords: None,
            }),
        }
    }

    /// The grid's lines, with any blank ones round it.
    pub fn grid(&self) -> &'a [Line<'a>] {
        &self.lines[self.grid.clone()]
    }

    /// Every other line.
    pub fn header(&self) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
        self.lines[..self.grid.start]
            .iter()
            .chain(&self.lines[self.grid.end..])
    }
}

/// How many of the leading lines are titles, keys or comments, and blank lines among them.
fn prose_length<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> usize {
    let (places, lines): (Vec<_>, Vec<&Line>) = (1..)
        .zip(lines)
        .filter(|(_, line)| !line.is_blank())
        .unzip();
    let mut count = 0;
    while let Some(length) = leading_prose(&lines[count..], count > 0) {
        count += length;
    }
    places[..count].last().copied().unwrap_or(0)
}

/// The number of lines in the piece of prose that `lines` opens with, if it opens with one.
fn leading_prose(lines: &[&Line], follows_prose: bool) -> Option<usize> {
    let (line, rest) = lines.split_first()?;
    let holds_start = |line: &Line| line.has_wall_at_each_end() && line.text.contains('@');
    let is_comment =
        |line: &Line| line.ink().starts_with('#') && line.has_word() && !holds_start(line);
    if line.ink() == "#" {
        let next = rest.first()?;
        return (next.has_word() || follows_prose && next.is_all_wall()).then_some(1);
    }
    if line.is_all_wall() {
        // The border, unless it is the top of a box round a comment.
        let comments = rest.iter().take_while(|line| is_comment(line)).count();
        return (comments > 0 && rest.get(comments)?.ink() == line.ink()).then_some(comments + 2);
    }
    let next = rest.first().copied();
    // A mistyped row must be reported, not skipped.
    let is_row = is_cells(line) || holds_start(line) || is_mistyped_row(line, next);
    (!is_row || next.is_some_and(|next| is_numeric_title(line, next))).then_some(1)
}

/// Whether a line that is not all cells looks more like the row `next` than like prose.
fn is_mistyped_row(line: &Line, next: Option<&Line>) -> bool {
    let count = |wanted: fn(&char) -> bool| line.text.chars().filter(wanted).count();
    let (dots, walls) = (count(|&c| c == '.'), count(|&c| c == '#'));
    let strays = count(|&c| !is_cell(c));
    let lines_up = |next: &Line| {
        let walled = line.has_wall_at_each_end() && is_cells(next);
        let padded = line.text.chars().count() == next.text.len() && line.width() == 1;
        next.width() == line.width() && (walled || dots + walls >= strays)
            || padded && is_cells(next)
    };
    !line.has_word() && line.text.contains(['#', '@'])
        || dots >= 3 * strays
        || next.is_some_and(lines_up)
}

/// Whether digits are a year, a date or a version, and not the portals of a row beside `next`.
fn is_numeric_title(line: &Line, next: &Line) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let ink = line.ink();
    let is_numeric =
        ink.starts_with(is_digit) && ink.ends_with(is_digit) && !ink.contains(['#', '@']);
    let has_number = ink.split(|c| !is_digit(c)).any(|digits| digits.len() > 1);
    match line.width() == next.width() {
        true => line.is_number() && next.is_all_wall(),
        false => is_numeric && (has_number || next.is_all_wall() && line.width() > 1),
    }
}

fn is_cell(c: char) -> bool {
    c.is_ascii_digit() || "#@. \t".contains(c)
}

fn is_cells(line: &Line) -> bool {
    line.text.chars().all(is_cell)
}
