//! Reads the settings file. A wrong line is reported and skipped, and the rest still counts.

use std::{collections::BTreeMap, fmt::Display, ops::Range, path::Path, str::FromStr};

use ecsnake_core::host::Action;
use ecsnake_core::prelude::{Key, say};
use strum::VariantNames;
use toml_edit::{Item, TableLike, Value};

use super::file::{SettingsFile, line_of, scalar, spelling};
use super::{Field, Settings, VERSION};
use crate::error::FileError;
use crate::store::Store;

/// Past this many, more messages would only bury the first.
const MOST_PROBLEMS: usize = 20;

impl Store {
    /// The user's settings, and what was wrong with their file. With no file, the defaults.
    pub fn load_settings(&self) -> (Settings, Vec<FileError>) {
        let (settings, mut problems) = read_settings(&self.settings_path());
        problems.retain(|problem| !problem.is_missing());
        (settings, problems)
    }
}

/// The settings in a file, with defaults for what it leaves out or gets wrong, and what it got wrong.
pub fn read_settings(path: &Path) -> (Settings, Vec<FileError>) {
    match SettingsFile::read(path) {
        Ok(SettingsFile { document, .. }) => {
            let mut reader = Reader {
                path,
                text: document.raw(),
                settings: Settings::default(),
                problems: Vec::new(),
            };
            reader.read_fields(document.as_table());
            (reader.settings, reader.problems)
        }
        Err(problem) => (Settings::default(), vec![problem]),
    }
}

fn parsed<T: FromStr<Err: Display>>(item: &Item) -> Result<T, String> {
    let text = item
        .as_value()
        .and_then(scalar)
        .ok_or_else(|| say!("one-value"))?;
    text.trim()
        .parse()
        .map_err(|cause| say!("not-allowed", text = format!("{text:?}"), cause))
}

fn one_of<T: FromStr + VariantNames>(item: &Item) -> Result<T, String> {
    let text = item
        .as_value()
        .and_then(scalar)
        .unwrap_or_else(|| item.type_name().to_owned());
    text.trim().parse().map_err(|_| {
        say!(
            "use-one-of",
            text = format!("{text:?}"),
            known = T::VARIANTS.join(", ")
        )
    })
}

fn switch(item: &Item) -> Result<bool, String> {
    let text = item
        .as_value()
        .and_then(scalar)
        .unwrap_or_else(|| item.type_name().to_owned());
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(say!("use-true-or-false", text = format!("{text:?}"))),
    }
}

fn keys(action: Action, item: &Item) -> Result<Vec<Key>, String> {
    let shape = || say!("keys-shape");
    let values = match item.as_value().ok_or_else(shape)? {
        Value::Array(values) if !values.is_empty() => values.iter().collect(),
        value => vec![value],
    };
    let key = |value| {
        let text = scalar(value).ok_or_else(shape)?;
        let key = text
            .parse()
            .map_err(|cause| say!("not-allowed", text = format!("{text:?}"), cause))?;
        action.refuses(key).map_or(Ok(key), Err)
    };
    values.into_iter().map(key).collect()
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
    settings: Settings,
    problems: Vec<FileError>,
}

impl Reader<'_> {
    fn report(&mut self, span: Option<Range<usize>>, cause: impl ToString) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(FileError::on_line(
                self.path,
                line_of(self.text, span),
                cause,
            ));
        }
    }

    /// The entries whose keys are known and are not another spelling of an earlier one.
    fn known<'t, K: FromStr + VariantNames + PartialEq + Display>(
        &mut self,
        table: &'t dyn TableLike,
    ) -> Vec<(K, &'t Item, Option<Range<usize>>)> {
        let mut found: Vec<(K, _, _)> = Vec::new();
        for (typed, item) in table.iter() {
            let span = table.key(typed).and_then(toml_edit::Key::span);
            match spelling(typed).parse() {
                Ok(key) if found.iter().any(|entry| entry.0 == key) => {
                    self.report(span, say!("set-twice", key))
                }
                Ok(key) => found.push((key, item, span)),
                Err(_)
                    if K::VARIANTS != Field::VARIANTS
                        && spelling(typed).parse::<Field>().is_ok() =>
                {
                    self.report(span, say!("not-an-action", key = typed));
                }
                Err(_) => self.report(
                    span,
                    say!(
                        "unknown-setting",
                        key = format!("{typed:?}"),
                        known = K::VARIANTS.join(", ")
                    ),
                ),
            }
        }
        found
    }

    fn read_fields(&mut self, table: &dyn TableLike) {
        for (field, item, span) in self.known(table) {
            let settings = &mut self.settings;
            let read = match field {
                Field::Version => parsed::<std::num::NonZeroU64>(item)
                    .map(drop)
                    .map_err(|_| say!("use-version", version = VERSION)),
                Field::Name => parsed(item).map(|name| settings.name = name),
                Field::Difficulty => {
                    one_of(item).map(|difficulty| settings.difficulty = difficulty)
                }
                Field::Board => parsed(item).map(|board| settings.board = board),
                Field::Theme => one_of(item).map(|theme| settings.theme = theme),
                Field::Ascii => switch(item).map(|ascii| settings.ascii = ascii),
                Field::Animations => {
                    switch(item).map(|animations| settings.animations = animations)
                }
                Field::Bell => switch(item).map(|bell| settings.bell = bell),
                Field::Look => one_of(item).map(|look| settings.look = look),
                Field::Language => parsed(item).map(|language| settings.language = language),
                Field::Keys | Field::Actions => {
                    let read = if field == Field::Keys {
                        Self::read_keys
                    } else {
                        Self::read_actions
                    };
                    item.as_table_like()
                        .map(|table| read(self, table))
                        .ok_or_else(|| say!("is-a-table", field))
                }
            };
            if let Err(cause) = read {
                self.report(span, format!("{field}: {cause}"));
            }
        }
    }

    /// Any name is taken, since the plugin that has the action may be in another build.
    fn read_actions(&mut self, table: &dyn TableLike) {
        for (name, item) in table.iter() {
            match keys(Action::Pause, item) {
                Ok(keys) => {
                    _ = self
                        .settings
                        .keys
                        .plugins
                        .insert(name.trim().to_lowercase(), keys)
                }
                Err(cause) => self.report(
                    table.key(name).and_then(toml_edit::Key::span),
                    format!("{name}: {cause}"),
                ),
            }
        }
    }

    fn read_keys(&mut self, table: &dyn TableLike) {
        let defaults = self.settings.keys.clone();
        let mut rebound = BTreeMap::new();
        for (action, item, span) in self.known::<Action>(table) {
            match keys(action, item) {
                Ok(keys) => {
                    self.settings.keys.bind(action, keys);
                    rebound.insert(span.map_or(0, |span| span.start), action);
                }
                Err(cause) => self.report(span, format!("{action}: {cause}")),
            }
        }
        // The later line gives way. Its default keys may clash in turn, so look again each time.
        loop {
            let bindings = &self.settings.keys;
            let changed = rebound
                .iter()
                .rev()
                .filter(|&(_, &action)| bindings.keys(action) != defaults.keys(action));
            let Some((start, action, (key, other))) = changed
                .map(|(&start, &action)| (start, action))
                .find_map(|(start, action)| Some((start, action, bindings.clash(action)?)))
            else {
                return;
            };
            self.report(Some(start..start), say!("key-clash", key, action, other));
            self.settings
                .keys
                .bind(action, defaults.keys(action).iter().copied());
        }
    }
}
