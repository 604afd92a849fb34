//! Finds the grid in a file that has no `start` and `end`.
//!
//! The grid is what is left when the prose above and below it is taken away: titles, keys and
//! comments. The hard part is a row with a typing mistake, which must be reported, not skipped.

use crate::format::error::{Fault, ParseError};
use crate::format::lines::{Line, is_cell};
use crate::format::strict::Sections;

/// A line with this many dots for each character that is no cell is a row, however wide it is.
/// `.x..` is one, and `Well...` is not.
const DOTS_A_TYPO: usize = 3;

pub(in crate::format) fn sections_of_bare_grid<'a>(
    lines: &[Line<'a>],
) -> Result<Sections<'a>, ParseError> {
    let (above, rest) = lines.split_at(prose_length(lines.iter()));
    let (grid, below) = rest.split_at(rest.len() - prose_length(rest.iter().rev()));

    let mut rows = grid.iter().filter(|line| !line.is_blank());
    for outer_row in [rows.next(), rows.next_back()].into_iter().flatten() {
        if is_number(outer_row) {
            return Err(Fault::TitleOrPortals.at(outer_row.number));
        }
    }

    Ok(Sections {
        header: [above, below].concat(),
        grid: grid.to_vec(),
        keywords: None,
    })
}

/// How many of the leading lines are prose, with any blank lines among them.
fn prose_length<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> usize {
    let (indices, written): (Vec<usize>, Vec<&Line>) = lines
        .enumerate()
        .filter(|(_, line)| !line.is_blank())
        .unzip();

    let mut prose = 0;
    while let Some(length) = leading_prose(&written[prose..], prose > 0) {
        prose += length;
    }
    indices[..prose].last().map_or(0, |last| last + 1)
}

/// The number of lines in the piece of prose that `lines` opens with, if it opens with one.
fn leading_prose(lines: &[&Line], follows_prose: bool) -> Option<usize> {
    let (line, rest) = lines.split_first()?;
    let next = rest.first().copied();

    // A lone `#` is an empty line of a comment, if a comment goes on after it or ends with it.
    if line.trimmed() == "#" {
        let next = next?;
        let ends_comment = follows_prose && next.is_all_wall();
        return (has_word(next) || ends_comment).then_some(1);
    }

    // A line of `#` is the border, unless it is the top of a box round a comment.
    if line.is_all_wall() {
        let comments = rest.iter().take_while(|line| is_comment(line)).count();
        let is_box = comments > 0 && rest.get(comments)?.trimmed() == line.trimmed();
        return is_box.then_some(comments + 2);
    }

    let looks_like_row = line.is_all_cells() || holds_start(line) || is_mistyped_row(line, next);
    let is_title = next.is_some_and(|next| is_numeric_title(line, next));
    (is_title || !looks_like_row).then_some(1)
}

/// Whether a line that is not all cells looks more like a row than like prose.
fn is_mistyped_row(line: &Line, next: Option<&Line>) -> bool {
    let has_pieces_but_no_word = line.text.contains(['#', '@']) && !has_word(line);
    let is_mostly_dots = line.text.matches('.').count() >= DOTS_A_TYPO * typos(line);
    let lines_up = next.is_some_and(|next| lines_up_with(line, next));

    has_pieces_but_no_word || is_mostly_dots || lines_up
}

/// Whether a line has the shape of the row `next`.
fn lines_up_with(line: &Line, next: &Line) -> bool {
    let is_as_wide = line.width() == next.width();
    let is_walled = line.has_wall_at_each_end() && next.is_all_cells();
    let is_half_cells = line.text.matches(['.', '#']).count() >= typos(line);

    // One stray character in a row of spaces.
    let is_padded = line.width() == 1 && line.text.chars().count() == next.text.len();

    (is_as_wide && (is_walled || is_half_cells)) || (is_padded && next.is_all_cells())
}

/// Whether digits are a year, a date or a version, and not the portals of a row beside `next`.
fn is_numeric_title(line: &Line, next: &Line) -> bool {
    if line.width() == next.width() {
        return is_number(line) && next.is_all_wall();
    }

    let text = line.trimmed();
    let is_digit = |character: char| character.is_ascii_digit();
    let is_numeric =
        text.starts_with(is_digit) && text.ends_with(is_digit) && !text.contains(['#', '@']);
    let has_long_number = text
        .split(|character| !is_digit(character))
        .any(|digits| digits.len() > 1);
    let is_outside_border = next.is_all_wall() && line.width() > 1;

    is_numeric && (has_long_number || is_outside_border)
}

fn is_comment(line: &Line) -> bool {
    line.trimmed().starts_with('#') && has_word(line) && !holds_start(line)
}

fn holds_start(line: &Line) -> bool {
    line.has_wall_at_each_end() && line.text.contains('@')
}

/// Whether it is two or more digits, and nothing else.
fn is_number(line: &Line) -> bool {
    line.width() > 1 && line.trimmed().bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it has two letters running, as prose does and a mistyped row seldom does.
fn has_word(line: &Line) -> bool {
    line.text
        .split(|character: char| !character.is_alphabetic())
        .any(|word| word.chars().count() > 1)
}

fn typos(line: &Line) -> usize {
    line.text.matches(|character| !is_cell(character)).count()
}
