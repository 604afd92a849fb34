//! Level files: nSnake's format, with digits for portals.
//!
//! [`strict`] is the format, and reads only what it defines. [`repair`] turns a file as people
//! really save it into that form, and holds every guess. [`parse_level`] runs the two in turn.

mod error;
mod lines;
mod repair;
mod rewrite;
mod strict;

use ecsnake_core::prelude::*;

pub use error::ParseError;
pub(crate) use rewrite::rewrite;

use lines::Line;
use strict::Sections;

/// The level that `text` draws. Its title is its `name` key, or else `id`.
///
/// ```
/// let level = ecsnake_levels::parse_level("hall", "######\n# @  #\n######")?;
/// assert_eq!(level.size().to_string(), "4x1");
/// # Ok::<(), ecsnake_levels::ParseError>(())
/// ```
pub fn parse_level(id: &str, text: &str) -> Result<Level, ParseError> {
    let text = repair::plain_characters(text);
    let sections = find_sections(lines::split(&text)?)?;

    let name = strict::name(&sections.header)?.unwrap_or(id);
    let rows = repair::exact_rows(&sections)?;

    strict::level(id, &repair::plain_title(name), &rows)
}

/// Tells the grid from the header: by `start` and `end`, or else by how the lines look.
fn find_sections(mut lines: Vec<Line>) -> Result<Sections, ParseError> {
    lines.retain(|line| !strict::is_comment(line) && !repair::is_code_fence(line));

    match strict::sections(&lines)? {
        Some(sections) => Ok(sections),
        None => repair::sections_of_bare_grid(&lines),
    }
}
