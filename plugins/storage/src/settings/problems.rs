//! What is wrong in the settings file, line by line.

use std::{fmt::Display, ops::Range, path::Path, str::FromStr};

use ecsnake_core::prelude::say;
use strum::VariantNames;
use toml_edit::{Item, TableLike};

use super::Field;
use super::file::{line_of, spelling};
use crate::file::error::FileError;

/// Past this many, more messages would only bury the first.
const MOST_PROBLEMS: usize = 20;

/// Where something stands in the file, in bytes.
pub(super) type Span = Option<Range<usize>>;

pub(super) struct Problems<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub found: Vec<FileError>,
}

/// A line of a table whose key is known.
pub(super) struct Entry<'t, K> {
    pub key: K,
    pub item: &'t Item,
    pub span: Span,
}

pub(super) fn span_of(table: &dyn TableLike, key: &str) -> Span {
    table.key(key)?.span()
}

impl Problems<'_> {
    pub fn report(&mut self, span: Span, cause: String) {
        if self.found.len() < MOST_PROBLEMS {
            let line = line_of(self.text, span);
            self.found.push(FileError::on_line(self.path, line, cause));
        }
    }

    /// The entries of a table, less those that it reports: unknown keys, and keys given twice.
    pub fn known_entries<'t, K>(&mut self, table: &'t dyn TableLike) -> Vec<Entry<'t, K>>
    where
        K: FromStr + VariantNames + PartialEq + Display,
    {
        let mut entries: Vec<Entry<K>> = Vec::new();
        for (typed, item) in table.iter() {
            let span = span_of(table, typed);
            let Ok(key) = spelling(typed).parse() else {
                self.report(span, unknown_key(typed, K::VARIANTS));
                continue;
            };

            if entries.iter().any(|earlier| earlier.key == key) {
                self.report(span, say!("set-twice", key));
            } else {
                entries.push(Entry { key, item, span });
            }
        }
        entries
    }
}

fn unknown_key(typed: &str, known: &[&str]) -> String {
    let belongs_at_the_top = spelling(typed).parse::<Field>().is_ok();
    if belongs_at_the_top {
        return say!("not-an-action", key = typed);
    }
    say!(
        "unknown-setting",
        key = format!("{typed:?}"),
        known = known.join(", ")
    )
}
