//! Reads the settings file. A wrong line is reported and skipped, and the rest still counts.

use std::{fmt::Display, num::NonZeroU64, path::Path, str::FromStr};

use ecsnake_core::prelude::say;
use strum::VariantNames;
use toml_edit::{Item, TableLike};

use super::file::{SettingsFile, scalar};
use super::keys::{read_actions, read_keys};
use super::problems::Problems;
use super::{Field, Settings, VERSION};
use crate::file::error::FileError;
use crate::store::{KnownLooks, Store};

impl Store {
    /// The user's settings, and what was wrong with their file. With no file, the defaults.
    pub fn load_settings(&self) -> (Settings, Vec<FileError>) {
        let (settings, mut problems) = self.read_settings(&self.settings_path());
        problems.retain(|problem| !problem.is_missing());
        (settings, problems)
    }

    /// As [`read_settings`], with this user's name as the default one.
    pub fn read_settings(&self, path: &Path) -> (Settings, Vec<FileError>) {
        let defaults = Settings {
            name: self.default_name.clone(),
            ..Settings::default()
        };
        let (mut settings, problems) = read_over(defaults, path, self.known_looks.as_ref());
        if let Some(name) = self.fixed_name() {
            settings.name = name.clone();
        }
        (settings, problems)
    }
}

/// The settings in a file, and what it gets wrong. What it leaves out or gets wrong has its default.
pub fn read_settings(path: &Path) -> (Settings, Vec<FileError>) {
    read_over(Settings::default(), path, None)
}

/// With no known looks, any id will do.
fn read_over(
    mut settings: Settings,
    path: &Path,
    looks: Option<&KnownLooks>,
) -> (Settings, Vec<FileError>) {
    let document = match SettingsFile::read(path) {
        Ok(file) => file.document,
        Err(problem) => return (settings, vec![problem]),
    };

    let mut problems = Problems {
        path,
        text: document.raw(),
        found: Vec::new(),
    };
    for entry in problems.known_entries::<Field>(document.as_table()) {
        if let Err(cause) = read_field(entry.key, entry.item, looks, &mut settings, &mut problems) {
            problems.report(entry.span, format!("{}: {cause}", entry.key));
        }
    }
    (settings, problems.found)
}

fn read_field(
    field: Field,
    item: &Item,
    looks: Option<&KnownLooks>,
    settings: &mut Settings,
    problems: &mut Problems,
) -> Result<(), String> {
    match field {
        Field::Version => {
            parsed::<NonZeroU64>(item).map_err(|_| say!("use-version", version = VERSION))?;
        }
        Field::Name => settings.name = parsed(item)?,
        Field::Difficulty => settings.difficulty = one_of(item)?,
        Field::Steady => settings.steady = switch(item)?,
        Field::Board => settings.board = parsed(item)?,
        Field::Theme => settings.theme = id_among(item, looks.map(|looks| &looks.themes))?,
        Field::Pattern => settings.pattern = id_among(item, looks.map(|looks| &looks.patterns))?,
        Field::Look => settings.look = one_of(item)?,
        Field::Language => settings.language = parsed(item)?,
        Field::Ascii => settings.ascii = switch(item)?,
        Field::Animations => settings.animations = switch(item)?,
        Field::Bell => settings.bell = switch(item)?,
        Field::Keys => read_keys(table(field, item)?, &mut settings.keys, problems),
        Field::Actions => read_actions(table(field, item)?, &mut settings.keys, problems),
    }
    Ok(())
}

fn table(field: Field, item: &Item) -> Result<&dyn TableLike, String> {
    item.as_table_like()
        .ok_or_else(|| say!("is-a-table", field))
}

fn parsed<T: FromStr<Err: Display>>(item: &Item) -> Result<T, String> {
    let Some(text) = item.as_value().and_then(scalar) else {
        return Err(say!("one-value"));
    };
    text.trim()
        .parse()
        .map_err(|cause| say!("not-allowed", text = format!("{text:?}"), cause))
}

fn one_of<T: FromStr + VariantNames>(item: &Item) -> Result<T, String> {
    let text = text_or_type(item);
    let known = T::VARIANTS.join(", ");
    text.trim()
        .parse()
        .map_err(|_| say!("use-one-of", text = format!("{text:?}"), known))
}

fn id_among(item: &Item, ids: Option<&Vec<String>>) -> Result<String, String> {
    let text = text_or_type(item);
    let id = text.trim().to_lowercase();
    match ids {
        Some(ids) if !ids.contains(&id) => {
            let known = ids.join(", ");
            Err(say!("use-one-of", text = format!("{text:?}"), known))
        }
        _ => Ok(id),
    }
}

fn switch(item: &Item) -> Result<bool, String> {
    let text = text_or_type(item);
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(say!("use-true-or-false", text = format!("{text:?}"))),
    }
}

/// A single value as text. Anything else goes by its type, such as "array".
fn text_or_type(item: &Item) -> String {
    let text = item.as_value().and_then(scalar);
    text.unwrap_or_else(|| item.type_name().to_owned())
}
