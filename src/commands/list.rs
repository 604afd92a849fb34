//! `ecsnake list`.

use std::{collections::BTreeMap, io::Write};

use bevy_app::App;
use ecsnake_core::host::{Kind, Registry, printable};
use ecsnake_storage::Theme;
use strum::VariantArray;

use crate::cli::Output;
use crate::failure::{Failure, tell};
use crate::levels;

pub(super) fn print(mut app: App, output: Output, out: &mut impl Write) -> Result<(), Failure> {
    levels::register_folder(&mut app).into_iter().for_each(tell);
    let registry = app.world().resource::<Registry>();
    let registered = Kind::VARIANTS.iter().map(|&kind| {
        (
            format!("{kind}s"),
            registry
                .entries(kind)
                .map(|entry| (entry.id.clone(), entry.help.clone()))
                .collect(),
        )
    });
    let themes = Theme::VARIANTS
        .iter()
        .map(|theme| (theme.to_string(), theme.help()))
        .collect();
    let groups: Vec<(String, Vec<(String, String)>)> =
        registered.chain([("themes".to_owned(), themes)]).collect();
    if output.json {
        let ids = groups.iter().map(|(kind, entries)| {
            (
                kind,
                entries.iter().map(|entry| &entry.0).collect::<Vec<_>>(),
            )
        });
        return Ok(super::json_line(out, &ids.collect::<BTreeMap<_, _>>())?);
    }
    for (kind, entries) in groups {
        writeln!(out, "{kind}")?;
        let width = entries
            .iter()
            .map(|entry| entry.0.chars().count())
            .fold(12, usize::max);
        for (id, help) in entries {
            writeln!(out, "  {:width$} {}", printable(&id), printable(&help))?;
        }
    }
    Ok(())
}
