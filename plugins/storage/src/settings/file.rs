//! The settings file as TOML, and as the text that its owner typed.

use std::collections::{HashMap, VecDeque};
use std::{ops::Range, path::Path};

use ecsnake_core::prelude::say;
use toml_edit::{Document, TomlError, Value};

use super::{Field, MOST_BYTES, VERSION};
use crate::file::error::{Fault, FileError};
use crate::file::text::Text;

pub(super) struct SettingsFile {
    pub text: Text,
    pub document: Document<String>,
}

impl SettingsFile {
    /// The file, if it is TOML and is not from a newer release.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = Text::read(path, MOST_BYTES)?;
        let plain: String = lines(&text.lossy)
            .map(|(line, _)| plain(line) + "\n")
            .collect();

        let document = match Document::parse(plain.clone()) {
            Ok(document) => document,
            Err(error) => {
                let line = line_of(&plain, error.span());
                // Bytes that did not decode are the likelier cause, if they are on that line.
                let damage = text.damage.filter(|damage| damage.line == Some(line));
                let explained = FileError::on_line(path, line, explain(&plain, &error));
                return Err(damage.unwrap_or(explained));
            }
        };

        match version_of(&document) {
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
        let usual_end = lines(&self.text.lossy)
            .map(|(_, end)| end)
            .find(|end| !end.is_empty())
            .unwrap_or("\n");

        let mut text = String::new();
        let mut edited = edited.lines().peekable();
        while let Some(line) = edited.next() {
            let as_typed = typed.get_mut(line).and_then(VecDeque::pop_front);
            let (line, end) = as_typed.unwrap_or((line, usual_end));
            // The old last line may have had no end, and may now have another after it.
            let needs_end = end.is_empty() && edited.peek().is_some();
            text += line;
            text += if needs_end { usual_end } else { end };
        }
        self.text.encode_alike(&text)
    }
}

fn version_of(document: &Document<String>) -> Option<i64> {
    let (_, item) = document
        .iter()
        .find(|(key, _)| spelling(key).parse() == Ok(Field::Version))?;
    scalar(item.as_value()?)?.parse().ok()
}

/// Each line, and its end. TOML alone would not take a lone carriage return for one.
fn lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let length = text.find(['\r', '\n']).unwrap_or(text.len());
        let (line, rest) = text.split_at(length);
        let end = ["\r\n", "\r", "\n"]
            .into_iter()
            .find(|end| rest.starts_with(end))
            .unwrap_or("");
        text = &rest[end.len()..];
        Some((line, end))
    })
}

/// Without the no-break spaces of pasted text, which TOML does not allow.
fn plain(line: &str) -> String {
    line.replace('\u{a0}', " ")
}

/// The parser takes a word with no quotes for a bad number, which helps nobody.
fn explain(text: &str, error: &TomlError) -> String {
    let offset = error.span().map_or(0, |span| span.start);
    match unquoted_setting_at(text, offset) {
        Some((key, value)) => say!("needs-quotes", key, value = with_quotes(value)),
        None => say!("not-toml", cause = error.message().trim()),
    }
}

/// The key and the value, if this offset is in a value that has no quotes.
fn unquoted_setting_at(text: &str, offset: usize) -> Option<(&str, &str)> {
    let before = text.get(..offset)?.rsplit('\n').next()?;
    let line = text[offset - before.len()..].lines().next()?;
    let without_comment = line.split('#').next()?;
    let (key, value) = without_comment.split_once('=')?;
    let value = value.trim();

    let is_in_value = before.contains('=');
    let is_unquoted = !value.is_empty() && !value.contains(['"', '\'']);
    (is_in_value && is_unquoted).then_some((key.trim(), value))
}

fn with_quotes(value: &str) -> String {
    let quoted = |word: &str| format!("\"{}\"", word.trim_matches([' ', '“', '”', '‘', '’']));
    match value.strip_prefix('[') {
        Some(list) => {
            let words: Vec<_> = list.trim_end_matches(']').split(',').map(quoted).collect();
            format!("[{}]", words.join(", "))
        }
        None => quoted(value),
    }
}

/// A key as we spell it, however it was typed.
pub(super) fn spelling(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

pub(super) fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    let offset = span.map_or(0, |span| span.start);
    let line_ends = text.bytes().take(offset).filter(|&byte| byte == b'\n');
    1 + line_ends.count()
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
