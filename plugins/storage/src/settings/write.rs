//! Saves settings by changing only what changed, so that the user's comments and layout stay.

use ecsnake_core::host::Action;
use ecsnake_core::prelude::Key;
use strum::VariantArray;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::file::{SettingsFile, spelling};
use super::{Field, Settings, VERSION};
use crate::file::atomic;
use crate::file::error::FileError;
use crate::file::lock::Lock;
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
            Field::Steady => self.steady.into(),
            Field::Board => self.board.to_string().into(),
            Field::Theme => self.theme.as_str().into(),
            Field::Ascii => self.ascii.into(),
            Field::Animations => self.animations.into(),
            Field::Bell => self.bell.into(),
            Field::Look => self.look.to_string().into(),
            Field::Pattern => self.pattern.as_str().into(),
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

        let old_actions = before.map(|before| &before.keys.plugins);
        for (name, keys) in &self.keys.plugins {
            if old_actions.and_then(|old| old.get(name)) != Some(keys) {
                set_keys(document, Field::Actions, name, keys);
            }
        }
        for name in old_actions.iter().flat_map(|old| old.keys()) {
            if !self.keys.plugins.contains_key(name) {
                remove_action(document, name);
            }
        }
    }
}

fn remove_action(document: &mut DocumentMut, name: &str) {
    let actions = slot(document.as_table_mut(), &Field::Actions.to_string());
    if let Some(actions) = actions.as_table_like_mut() {
        actions.remove(name);
    }
}

fn set_keys(document: &mut DocumentMut, field: Field, name: &str, keys: &[Key]) {
    let table = slot(document.as_table_mut(), &field.to_string());
    if !table.is_table_like() {
        *table = toml_edit::table();
    }
    if let Some(table) = table.as_table_like_mut() {
        let list = keys.iter().map(ToString::to_string).collect();
        set(slot(table, name), list);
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
    /// Writes the settings that differ from `before`. A file that cannot be read whole is an
    /// error, and is left for its owner to mend.
    pub fn save_settings(&self, before: &Settings, now: &Settings) -> Result<(), FileError> {
        let _lock = Lock::acquire(&self.config)?;
        let path = self.settings_path();

        let file = match SettingsFile::read(&path) {
            Err(error) if error.is_missing() => {
                let text = format!("{HEADING}{}", now.to_toml());
                return atomic::replace(&path, text.as_bytes());
            }
            other => other?,
        };
        // Bytes that did not decode cannot be written back.
        if let Some(damage) = file.text.damage {
            return Err(damage);
        }

        let mut document = file.document.clone().into_mut();
        now.write_into(&mut document, Some(before));
        atomic::replace(&path, &file.bytes_for(&document.to_string()))
    }
}
