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
            (None, None) => return Ok(Self { lines, grid: bare_grid(lines), keywords: None }),
            (Some(start), None) => return fail(Fault::NoEnd, start),
            (Some(start), Some(end)) if start < end => {
                Self { lines, grid: start + 1..end, keywords: Some([lines[start], lines[end]]) }
            }
            (_, Some(end)) => return fail(Fault::StrayEnd, end),
        };
        if let Some(start) = starts.next() {
            return fail(Fault::SecondGrid, start);
        }
        if let Some(end) = ends.next() {
            return fail(Fault::StrayEnd, end);
        }
        // Out here a line that opens with `#` is a comment, but not if it holds the start.
        let stray = layout.header().find(|line| is_cells(line) && line.text.contains('@'));
        stray.map_or(Ok(layout), |line| Err(Fault::StrayRow.at(line.number)))
    }

    /// The grid's lines, with any blank ones round it.
    pub fn grid(&self) -> &'a [Line<'a>] {
        &self.lines[self.grid.clone()]
    }

    /// Every other line.
    pub fn header(&self) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
        self.lines[..self.grid.start].iter().chain(&self.lines[self.grid.end..])
    }
}

/// What is left when the prose above and below is taken away.
fn bare_grid(lines: &[Line]) -> Range<usize> {
    let start = prose_length(lines.iter());
    start..lines.len() - prose_length(lines[start..].iter().rev())
}

/// How many of the leading lines are titles, keys or comments, and blank lines among them.
fn prose_length<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> usize {
    let (places, lines): (Vec<_>, Vec<&Line>) =
        (1..).zip(lines).filter(|(_, line)| !line.is_blank()).unzip();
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
    // A mistyped row must be reported, not skipped.
    let fits_grid = line.has_wall_at_each_end()
        && rest.first().is_some_and(|next| is_cells(next) && next.width() == line.width());
    let is_row = is_cells(line)
        || fits_grid
        || holds_start(line)
        || !line.has_word() && line.text.contains(['#', '@']);
    (!is_row).then_some(1)
}

fn is_cells(line: &Line) -> bool {
    line.text.chars().all(|c| c.is_ascii_digit() || "#@. \t".contains(c))
}
