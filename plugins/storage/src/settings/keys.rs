//! Reads the `[keys]` and `[actions]` tables of the settings file.

use ecsnake_core::host::{Action, Bindings};
use ecsnake_core::prelude::{Key, say};
use toml_edit::{Item, TableLike, Value};

use super::file::scalar;
use super::problems::{Entry, Problems, span_of};

/// The game's own actions. Where two lines clash, the later one gives way.
pub(super) fn read_keys(table: &dyn TableLike, bindings: &mut Bindings, problems: &mut Problems) {
    let defaults = bindings.clone();
    let mut rebound = Vec::new();
    for entry in problems.known_entries::<Action>(table) {
        match keys_for(entry.key, entry.item) {
            Ok(keys) => {
                bindings.bind(entry.key, keys);
                rebound.push(entry);
            }
            Err(cause) => problems.report(entry.span, format!("{}: {cause}", entry.key)),
        }
    }

    // An action's default keys may clash in turn, so look again each time.
    while let Some((entry, message)) = last_clash(&rebound, bindings, &defaults) {
        problems.report(entry.span.clone(), message);
        bindings.bind(entry.key, defaults.keys(entry.key).iter().copied());
    }
}

fn last_clash<'a, 't>(
    rebound: &'a [Entry<'t, Action>],
    bindings: &Bindings,
    defaults: &Bindings,
) -> Option<(&'a Entry<'t, Action>, String)> {
    for entry in rebound.iter().rev() {
        let action = entry.key;
        if bindings.keys(action) != defaults.keys(action)
            && let Some((key, other)) = bindings.clash(action)
        {
            return Some((entry, say!("key-clash", key, action, other)));
        }
    }
    None
}

/// Plugins' actions. Any name is taken, since the plugin that has it may be in another build.
pub(super) fn read_actions(
    table: &dyn TableLike,
    bindings: &mut Bindings,
    problems: &mut Problems,
) {
    for (name, item) in table.iter() {
        // They may have any key that pausing may.
        match keys_for(Action::Pause, item) {
            Ok(keys) => {
                bindings.plugins.insert(name.trim().to_lowercase(), keys);
            }
            Err(cause) => problems.report(span_of(table, name), format!("{name}: {cause}")),
        }
    }
}

/// One key, or a list of them.
fn keys_for(action: Action, item: &Item) -> Result<Vec<Key>, String> {
    match item.as_value() {
        Some(Value::Array(values)) if !values.is_empty() => {
            values.iter().map(|value| key_for(action, value)).collect()
        }
        Some(value) => Ok(vec![key_for(action, value)?]),
        None => Err(say!("keys-shape")),
    }
}

fn key_for(action: Action, value: &Value) -> Result<Key, String> {
    let text = scalar(value).ok_or_else(|| say!("keys-shape"))?;
    let key = text
        .parse()
        .map_err(|cause| say!("not-allowed", text = format!("{text:?}"), cause))?;

    match action.refuses(key) {
        Some(reason) => Err(reason),
        None => Ok(key),
    }
}
