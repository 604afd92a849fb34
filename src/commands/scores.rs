//! `ecsnake scores`.

use std::io::Write;

use ecsnake_terminal::width;
use serde_json::json;

use crate::cli::Output;
use crate::failure::Failure;

pub(super) fn print(output: Output, out: &mut impl Write) -> Result<(), Failure> {
    let store = super::store()?;
    let tables = store.read_scores()?.tables;
    if output.json {
        let entries = tables
            .iter()
            .flat_map(|table| (1..).zip(&table.entries).map(move |entry| (table, entry)));
        let entries = entries.map(|(table, (rank, entry))| {
            let replay = entry
                .replay
                .as_deref()
                .map(|name| store.replay_path(name).display().to_string());
            json!({
                "table": table.name, "rank": rank, "name": entry.name, "score": entry.score,
                "length": entry.length, "date": entry.date, "replay": replay,
            })
        });
        return Ok(super::json_line(out, &entries.collect::<Vec<_>>())?);
    }
    if tables.is_empty() {
        writeln!(out, "No scores yet.")?;
    }
    for (index, table) in tables.iter().enumerate() {
        let widest = table
            .entries
            .iter()
            .map(|entry| width(&entry.name))
            .fold(width("Name"), i32::max);
        let padded = |name: &str| format!("{name}{}", " ".repeat((widest - width(name)) as usize));
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, table.name)?;
        writeln!(out, "     {}    Score  Length  Date", padded("Name"))?;
        for (rank, entry) in (1..).zip(&table.entries) {
            writeln!(
                out,
                "{rank:>3}  {} {:>8} {:>7}  {}",
                padded(&entry.name),
                entry.score,
                entry.length,
                entry.date
            )?;
        }
    }
    Ok(())
}
