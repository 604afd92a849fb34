//! Boards as text, in both directions.

mod draw;
mod parse;

pub(super) use draw::{draw, draw_seen};
pub(super) use parse::Picture;

use crate::spec::seat::Seat;

/// In the order of [`Direction::ALL`](crate::prelude::Direction::ALL).
const HEADS: [char; 4] = ['^', '>', 'v', '<'];
const BODIES: [char; Seat::COUNT] = ['o', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

pub(super) struct Comparison {
    /// Both pictures, with the rows that differ marked.
    pub side_by_side: String,
    pub differs: bool,
}

pub(super) fn compare(headings: [&str; 2], expected: &str, actual: &str) -> Comparison {
    let [left_heading, right_heading] = headings;
    let expected = rows(expected);
    let actual = rows(actual);
    let width = expected
        .iter()
        .map(Vec::len)
        .fold(left_heading.len(), usize::max);

    let mut side_by_side = format!("{left_heading:width$}   {right_heading}");
    let mut differs = false;
    for y in 0..expected.len().max(actual.len()) {
        let left = expected.get(y).cloned().unwrap_or_default();
        let right = actual.get(y).cloned().unwrap_or_default();
        let is_same = rows_agree(&left, &right);

        let left = String::from_iter(left);
        let right = String::from_iter(right);
        side_by_side += &format!("\n{left:width$}   {right}");
        if !is_same {
            side_by_side += "   <- differs";
            differs = true;
        }
    }
    Comparison {
        side_by_side,
        differs,
    }
}

fn rows_agree(expected: &[char], actual: &[char]) -> bool {
    let agrees = |(&wanted, &found): (&char, &char)| {
        wanted == '?' || wanted == found || unnumbered(wanted) == found
    };
    expected.len() == actual.len() && expected.iter().zip(actual).all(agrees)
}

/// The characters of each line, without spaces or blank lines.
fn rows(text: &str) -> Vec<Vec<char>> {
    text.lines()
        .map(|line| line.split_whitespace().flat_map(str::chars).collect())
        .filter(|row: &Vec<char>| !row.is_empty())
        .collect()
}

/// A digit is a numbered segment of the first snake.
fn unnumbered(glyph: char) -> char {
    if glyph.is_ascii_digit() {
        BODIES[0]
    } else {
        glyph
    }
}
