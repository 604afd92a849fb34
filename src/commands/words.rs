//! `ecsnake words`.

use std::io::Write;

use ecsnake_core::host::{Kind, Registry};
use strum::VariantArray;

use crate::failure::Failure;

pub(super) fn print(registry: &Registry, out: &mut impl Write) -> Result<(), Failure> {
    writeln!(
        out,
        "# Translate this, and save it in the config folder under its language's tag: de.ftl"
    )?;
    let catalogues = registry.catalogues().chain([&ecsnake_ui::WORDS]);
    let files: Vec<_> = catalogues.filter_map(|words| words.file("en")).collect();
    files.iter().try_for_each(|file| writeln!(out, "{file}"))?;
    writeln!(out, "## What the plugins offer\n")?;
    let mut names = Vec::new();
    for (&kind, entry) in Kind::VARIANTS
        .iter()
        .flat_map(|kind| registry.entries(*kind).map(move |it| (kind, it)))
    {
        names.push((format!("{kind}-{}", entry.id), entry.title.as_str()));
        if !matches!(kind, Kind::Level | Kind::Look) {
            names.push((format!("{kind}-{}-help", entry.id), &entry.help));
        }
        for option in registry.options_of(kind, &entry.id) {
            names.push((format!("option-{}", option.name()), option.name()));
            names.push((format!("option-{}-help", option.name()), option.help()));
        }
    }
    names.extend(
        registry
            .all_actions()
            .iter()
            .map(|it| (format!("action-{}", it.id()), it.title())),
    );
    let is_listed = |key: &str| {
        files
            .iter()
            .any(|file| file.contains(&format!("\n{key} =")))
    };
    let mut unlisted = names.iter().filter(|(key, _)| !is_listed(key));
    Ok(unlisted.try_for_each(|(key, english)| writeln!(out, "{key} = {english}"))?)
}
