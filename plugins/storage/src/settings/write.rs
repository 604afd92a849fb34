//! Saves settings by changing only what changed, so that the user's comments and layout stay.

use ecsnake_core::host::Action;
use ecsnake_core::prelude::Key;
use strum::VariantArray;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::file::{SettingsFile, spelling};
use super::{Field, Settings, VERSION};
use crate::disk::{self, Lock};
use crate::error::FileError;
use crate::store::Store;

const HEADING: &str =
    "# ecsnake settings. `ecsnake settings` checks this file and prints every key.\n";

impl Settings {
    /// Every setting, as a file that would give them.
    pub fn to_toml(&self) -> String {
        let mut document = DocumentMut::new();
        self.write_into(&mut document, None);
        document.to_string()
    }

    fn value(&self, field: Field) -> Option<Value> {
        Some(match field {
            Field::Version => VERSION.into(),
            Field::Name => self.name.as_str().into(),
            Field::Difficulty => self.difficulty.to_string().into(),
            Field::Board => self.board.to_string().into(),
            Field::Theme => self.theme.to_string().into(),
            Field::Ascii => self.ascii.into(),
            Field::Animations => self.animations.into(),
            Field::Bell => self.bell.into(),
            Field::Look => self.look.to_string().into(),
            Field::Language => self.language.to_string().into(),
            Field::Keys | Field::Actions => return None,
        })
    }

    /// Writes what differs from `before`, or everything.
    fn write_into(&self, document: &mut DocumentMut, before: Option<&Self>) {
        for &field in Field::VARIANTS {
            let Some(value) = self.value(field) else {
                continue;
            };
            let old = before.and_then(|before| before.value(field));
            if old.is_none_or(|old| old.to_string() != value.to_string()) {
                set(slot(document.as_table_mut(), &field.to_string()), value);
            }
        }
        for &action in Action::VARIANTS {
            let keys = self.keys.keys(action);
            if before.is_none_or(|before| before.keys.keys(action) != keys) {
                set_keys(document, Field::Keys, &action.to_string(), keys);
            }
        }
        let stored = before.map(|before| &before.keys.plugins);
        for (name, keys) in &self.keys.plugins {
            if stored.and_then(|stored| stored.get(name)) != Some(keys) {
                set_keys(document, Field::Actions, name, keys);
            }
        }
        for name in stored
            .into_iter()
            .flatten()
            .map(|it| it.0)
            .filter(|&it| !self.keys.plugins.contains_key(it))
        {
            let table =
                slot(document.as_table_mut(), &Field::Actions.to_string()).as_table_like_mut();
            table.into_iter().for_each(|table| _ = table.remove(name));
        }
    }
}

fn set_keys(document: &mut DocumentMut, field: Field, name: &str, keys: &[Key]) {
    let table = slot(document.as_table_mut(), &field.to_string());
    if !table.is_table_like() {
        *table = toml_edit::table();
    }
    if let Some(table) = table.as_table_like_mut() {
        set(
            slot(table, name),
            keys.iter().map(ToString::to_string).collect(),
        );
    }
}

/// The item under a key, in whatever spelling the file has it.
fn slot<'t>(table: &'t mut dyn TableLike, key: &str) -> &'t mut Item {
    let typed = table
        .iter()
        .map(|(typed, _)| typed)
        .find(|typed| spelling(typed) == spelling(key))
        .unwrap_or(key)
        .to_owned();
    table.entry(&typed).or_insert(toml_edit::value(""))
}

fn set(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

impl Store {
    /// Writes the settings that differ from `before`. A file that is not TOML is set aside.
    pub fn save_settings(
        &self,
        before: &Settings,
        now: &Settings,
        notices: &mut Vec<String>,
    ) -> Result<(), FileError> {
        let (lock, path) = (Lock::acquire(&self.config)?, self.settings_path());
        let bytes = match SettingsFile::read(&path) {
            Ok(file) => {
                // Bytes that did not decode cannot be written back, so the old file is kept.
                if let Some(damage) = &file.text.damage {
                    notices.push(lock.set_aside(damage)?);
                }
                let mut document = file.document.clone().into_mut();
                now.write_into(&mut document, Some(before));
                file.bytes_for(&document.to_string())
            }
            Err(error) if error.is_missing() || error.is_damage() => {
                if error.is_damage() {
                    notices.push(lock.set_aside(&error)?);
                }
                format!("{HEADING}{}", now.to_toml()).into()
            }
            Err(error) => return Err(error),
        };
        disk::replace(&path, &bytes)
    }
}
