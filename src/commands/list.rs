//! `ecsnake list`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use bevy_app::App;
use ecsnake_core::host::{Kind, Registry, printable};
use ecsnake_ui::Themes;
use strum::VariantArray;

use crate::cli::Output;
use crate::failure::{Failure, tell};
use crate::levels;

const NARROWEST_ID_COLUMN: usize = 12;

/// Everything of one kind, such as the modes.
struct Group {
    heading: String,
    rows: Vec<Row>,
}

struct Row {
    id: String,
    help: String,
}

pub(super) fn print(mut app: App, output: Output, out: &mut impl Write) -> Result<(), Failure> {
    for problem in levels::register_folder(&mut app) {
        tell(problem);
    }

    let registry = app.world().resource::<Registry>();
    let mut groups: Vec<Group> = Kind::VARIANTS
        .iter()
        .map(|&kind| registered(registry, kind))
        .collect();
    groups.push(themes(app.world().resource(), registry));

    if output.json {
        print_json(&groups, out)?;
    } else {
        print_text(&groups, out)?;
    }
    Ok(())
}

fn registered(registry: &Registry, kind: Kind) -> Group {
    let rows = registry.entries(kind).map(|entry| Row {
        id: entry.id.clone(),
        help: entry.help.clone(),
    });
    Group {
        heading: format!("{kind}s"),
        rows: rows.collect(),
    }
}

fn themes(themes: &Themes, registry: &Registry) -> Group {
    let rows = themes
        .list(registry)
        .into_iter()
        .map(|(id, help)| Row { id, help });
    Group {
        heading: "themes".to_owned(),
        rows: rows.collect(),
    }
}

fn print_json(groups: &[Group], out: &mut impl Write) -> io::Result<()> {
    let mut ids_by_heading = BTreeMap::new();
    for group in groups {
        let ids: Vec<&String> = group.rows.iter().map(|row| &row.id).collect();
        ids_by_heading.insert(&group.heading, ids);
    }
    super::json_line(out, &ids_by_heading)
}

fn print_text(groups: &[Group], out: &mut impl Write) -> io::Result<()> {
    for group in groups {
        let widths = group.rows.iter().map(|row| row.id.chars().count());
        let width = widths.fold(NARROWEST_ID_COLUMN, usize::max);

        writeln!(out, "{}", group.heading)?;
        for row in &group.rows {
            let id = printable(&row.id);
            writeln!(out, "  {id:width$} {}", printable(&row.help))?;
        }
    }
    Ok(())
}
