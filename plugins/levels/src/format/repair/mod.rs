//! Undoes what editors, chat programs and habit do to a level's text.
//!
//! Some of this is guesswork. Players' levels were accepted by these guesses, so a change must
//! leave each such file the same level. A file that could be read two ways is refused.

mod bare_grid;
mod characters;
mod white_space;

pub(super) use bare_grid::sections_of_bare_grid;
pub(super) use characters::{is_line_break, plain_characters, plain_title};
pub(super) use white_space::exact_rows;

use super::lines::Line;

/// Whether it is Markdown's mark for code, which comes along when a level is copied from a page.
pub(super) fn is_code_fence(line: &Line) -> bool {
    line.trimmed().starts_with("```") || line.trimmed().starts_with("~~~")
}
