//! The settings file as TOML, and as the text that its owner typed.

use std::collections::{HashMap, VecDeque};
use std::{ops::Range, path::Path};

use ecsnake_core::prelude::say;
use toml_edit::{Document, TomlError, Value};

use super::{Field, MOST_BYTES, VERSION};
use crate::error::{Fault, FileError};
use crate::text::Text;

pub(super) struct SettingsFile {
    pub text: Text,
    pub document: Document<String>,
}

impl SettingsFile {
    /// The file, if it is TOML and is not from a newer release.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let mut text = Text::read(path, MOST_BYTES)?;
        let plain: String = lines(&text.lossy)
            .map(|(line, _)| plain(line) + "\n")
            .collect();
        let document = Document::parse(plain.clone()).map_err(|error| {
            let line = line_of(&plain, error.span());
            let damage = text
                .damage
                .take()
                .filter(|damage| damage.line == Some(line));
            damage.unwrap_or_else(|| FileError::on_line(path, line, explain(&plain, &error)))
        })?;
        let version = document
            .iter()
            .find(|(key, _)| spelling(key).parse() == Ok(Field::Version));
        match version.and_then(|(_, item)| scalar(item.as_value()?)?.parse::<i64>().ok()) {
            Some(version) if version > VERSION => {
                Err(FileError::new(path, Fault::Newer(version as u64)))
            }
            _ => Ok(Self { text, document }),
        }
    }

    /// The bytes for an edit of the document. Each line that it leaves alone stays as it was typed.
    pub fn bytes_for(&self, edited: &str) -> Vec<u8> {
        let mut typed: HashMap<_, VecDeque<_>> = HashMap::new();
        for (line, end) in lines(&self.text.lossy) {
            typed.entry(plain(line)).or_default().push_back((line, end));
        }
        let first_end = lines(&self.text.lossy)
            .map(|(_, end)| end)
            .find(|end| !end.is_empty());
        let usual_end = first_end.unwrap_or("\n");
        let (mut text, mut edited) = (String::new(), edited.lines().peekable());
        while let Some(line) = edited.next() {
            let (line, end) = typed
                .get_mut(line)
                .and_then(VecDeque::pop_front)
                .unwrap_or((line, usual_end));
            text += line;
            text += if end.is_empty() && edited.peek().is_some() {
                usual_end
            } else {
                end
            };
        }
        self.text.encode_alike(&text)
    }
}

/// Each line, and its end. TOML alone would not take a lone carriage return for one.
fn lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (line, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(text.len()));
        let end = ["\r\n", "\r", "\n"]
            .into_iter()
            .find(|end| rest.starts_with(end))
            .unwrap_or("");
        text = &rest[end.len()..];
        (!line.is_empty() || !end.is_empty()).then_some((line, end))
    })
}

/// Without the no-break spaces of pasted text, which TOML does not allow.
fn plain(line: &str) -> String {
    line.replace('\u{a0}', " ")
}

/// The parser takes a word with no quotes for a bad number, which helps nobody.
fn explain(text: &str, error: &TomlError) -> String {
    let at = error.span().map_or(0, |span| span.start);
    let line = text
        .lines()
        .nth(line_of(text, error.span()) - 1)
        .unwrap_or_default();
    let is_in_value = text
        .get(..at)
        .and_then(|before| before.rsplit('\n').next())
        .is_some_and(|before| before.contains('='));
    let setting = line.split('#').next().and_then(|code| code.split_once('='));
    match setting.map(|(key, value)| (key.trim(), value.trim())) {
        Some((key, value)) if is_in_value && !value.is_empty() && !value.contains(['"', '\'']) => {
            let quoted =
                |word: &str| format!("\"{}\"", word.trim_matches([' ', '“', '”', '‘', '’']));
            let value = match value.strip_prefix('[') {
                Some(list) => {
                    let words: Vec<_> = list.trim_end_matches(']').split(',').map(quoted).collect();
                    format!("[{}]", words.join(", "))
                }
                None => quoted(value),
            };
            say!("needs-quotes", key, value)
        }
        _ => say!("not-toml", cause = error.message().trim()),
    }
}

/// A key as we spell it, however it was typed.
pub(super) fn spelling(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

pub(super) fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text
        .bytes()
        .take(span.map_or(0, |span| span.start))
        .filter(|&byte| byte == b'\n')
        .count()
}

/// A single value as text, so that `"true"` reads as `true` does, and `1` as `"1"`.
pub(super) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Boolean(flag) => Some(flag.value().to_string()),
        _ => None,
    }
}
