//! Writes a new grid into a level's text.

use std::collections::BTreeSet;

use super::error::ParseError;
use super::{find_sections, lines, repair, strict};

/// The text with these rows for its grid, and with `name` for its name if that is given.
/// Every other line stays as it was.
pub(crate) fn rewrite(
    text: &str,
    name: Option<&str>,
    rows: &[String],
) -> Result<String, ParseError> {
    let plain = repair::plain_characters(text);
    let sections = find_sections(lines::split(&plain)?)?;

    let mut replaced = BTreeSet::new();
    let drawn = sections.grid.iter().filter(|line| !line.is_blank());
    replaced.extend(drawn.map(|line| line.number));
    if let Some(keywords) = sections.keywords {
        replaced.extend([keywords.start.number, keywords.end.number]);
    }
    let grid_begins = replaced.first().copied().unwrap_or(usize::MAX);

    for line in &sections.header {
        if name.is_some() && strict::name_on(line).is_some() {
            replaced.insert(line.number);
        }
    }

    let mut above = Vec::new();
    let mut below = Vec::new();
    let original = text.replace("\r\n", "\n");
    for (number, line) in (1..).zip(original.split_terminator(repair::is_line_break)) {
        if replaced.contains(&number) {
            continue;
        }
        if number < grid_begins {
            above.push(line.to_owned());
        } else {
            below.push(line.to_owned());
        }
    }
    above.extend(name.map(|name| format!("name = {name}")));

    let line_break = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let lines = [above, grid_lines(rows), below].concat();
    Ok(lines.join(line_break) + line_break)
}

/// The rows in a border, between `start` and `end`.
fn grid_lines(rows: &[String]) -> Vec<String> {
    let width = rows.first().map_or(0, String::len);
    let border = "#".repeat(width + 2);

    let mut lines = vec!["start".to_owned(), border.clone()];
    lines.extend(rows.iter().map(|row| format!("#{row}#")));
    lines.extend([border, "end".to_owned()]);
    lines
}
