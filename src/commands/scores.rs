//! `ecsnake scores`.

use std::io::Write;

use ecsnake_storage::{ScoreTable, Store};
use ecsnake_terminal::width;
use serde_json::{Value, json};

use crate::cli::Output;
use crate::failure::Failure;

pub(super) fn print(output: Output, out: &mut impl Write) -> Result<(), Failure> {
    let store = super::store()?;
    let tables = store.read_scores()?.tables;
    if output.json {
        return Ok(super::json_line(out, &json_entries(&store, &tables))?);
    }

    if tables.is_empty() {
        writeln!(out, "No scores yet.")?;
    }
    for (index, table) in tables.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        print_table(table, out)?;
    }
    Ok(())
}

fn json_entries(store: &Store, tables: &[ScoreTable]) -> Vec<Value> {
    let replay_path = |name| store.replay_path(name).display().to_string();

    let mut entries = Vec::new();
    for table in tables {
        for (rank, entry) in (1..).zip(&table.entries) {
            entries.push(json!({
                "table": table.name,
                "rank": rank,
                "name": entry.name,
                "score": entry.score,
                "length": entry.length,
                "date": entry.date,
                "replay": entry.replay.as_deref().map(replay_path),
            }));
        }
    }
    entries
}

fn print_table(table: &ScoreTable, out: &mut impl Write) -> Result<(), Failure> {
    let name_widths = table.entries.iter().map(|entry| width(&entry.name));
    let widest = name_widths.fold(width("Name"), i32::max);
    let padded = |name: &str| format!("{name}{}", " ".repeat((widest - width(name)) as usize));

    writeln!(out, "{}", table.name)?;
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
    Ok(())
}
