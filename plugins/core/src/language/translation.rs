//! A Fluent file that a player wrote, and what is wrong with it.
//!
//! Fluent's parser trusts its input, so each entry is checked before that sees it, and parsed alone.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::Arc;

use fluent_bundle::FluentResource;

use super::bundle::{self, Bundle, FUNCTIONS, LONGEST_NUMBER};
use super::references::References;
use super::words::Language;
use crate::say;

const LONGEST_ENTRY: usize = 4096;
/// The parser recurses at each opening brace or parenthesis.
const MOST_BRACKETS: usize = 40;

/// What is wrong with one entry of a translation.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
pub enum TranslationFault {
    /// It is not Fluent, for the reason that the parser gives.
    #[error("{0}")]
    Syntax(String),
    /// It is past a limit.
    #[error("{}", say!("translation-too-large", bytes = LONGEST_ENTRY, brackets = MOST_BRACKETS, digits = LONGEST_NUMBER))]
    TooLarge,
    /// `\u` or `\U` lacks its digits.
    #[error("{}", say!("translation-bad-escape"))]
    BadEscape,
    /// The game never says this.
    #[error("{}", say!("translation-unknown-key", name = .0))]
    UnknownKey(String),
    /// The game does not give the message this variable.
    #[error("{}", say!("translation-unknown-variable", name = .0))]
    UnknownVariable(String),
    /// It names a message, a term or a function that the file does not have.
    #[error("{}", say!("translation-undefined", name = .0))]
    Undefined(String),
    /// It cannot be written out, as when it refers to itself.
    #[error("{}", say!("translation-unusable"))]
    Unusable,
}

/// The keys of the messages that a game may say, each with its variables.
#[derive(Default)]
pub struct Vocabulary {
    variables: BTreeMap<String, BTreeSet<String>>,
    retired: BTreeSet<&'static str>,
}

impl Vocabulary {
    /// Adds the messages of one of the game's own files.
    pub fn add_file(&mut self, file: &str) {
        let parsed = FluentResource::try_new(file.to_owned());
        let resource = parsed.unwrap_or_else(|(good_part, _)| good_part);
        for (key, references) in resource.entries().filter_map(References::of) {
            self.variables
                .entry(key)
                .or_default()
                .extend(references.variables);
        }
    }

    /// Adds a message that has no variables.
    pub fn add_key(&mut self, key: String) {
        self.variables.entry(key).or_default();
    }

    /// Adds a message that is gone, or has lost a variable. It is no fault to translate it.
    pub fn retire(&mut self, key: &'static str) {
        self.retired.insert(key);
    }
}

struct Entry {
    line: usize,
    key: String,
    references: References,
}

/// A player's own messages. Those that are wrong are left to the game's.
pub struct Translation {
    tag: String,
    bundle: Arc<Bundle>,
    entries: Vec<Entry>,
    unparsed: Vec<(usize, TranslationFault)>,
}

impl Translation {
    /// Reads the file for the language of this tag. Its lines end with `\n`.
    pub fn parse(tag: &str, text: &str) -> Self {
        let mut bundle = bundle::new(tag);
        bundle.set_transform(Some(join_lines));
        let mut entries = Vec::new();
        let mut unparsed = Vec::new();

        for (line, source) in split_entries(text) {
            match parse_entry(source) {
                Ok((resource, found)) => {
                    for (key, references) in found {
                        entries.push(Entry {
                            line,
                            key,
                            references,
                        });
                    }
                    bundle.add_resource_overriding(resource);
                }
                Err(fault) => unparsed.push((line, fault)),
            }
        }

        Self {
            tag: tag.to_owned(),
            bundle: Arc::new(bundle),
            entries,
            unparsed,
        }
    }

    /// The language that says these messages, and the game's own for any other.
    pub fn language(&self) -> Language {
        Language::with_own(&self.tag, self.bundle.clone())
    }

    /// The keys that it defines.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.key.as_str())
    }

    /// The first line of each entry that is wrong, in order, and how it is wrong.
    pub fn faults(&self, vocabulary: &Vocabulary) -> Vec<(usize, TranslationFault)> {
        let defined: BTreeSet<&str> = self.keys().collect();
        let referred_to: BTreeSet<&String> = self
            .entries
            .iter()
            .flat_map(|entry| &entry.references.entries)
            .collect();

        let mut faults = self.unparsed.clone();
        for entry in &self.entries {
            if vocabulary.retired.contains(entry.key.as_str()) {
                continue;
            }
            let is_helper = entry.key.starts_with('-') || referred_to.contains(&entry.key);
            let fault = match (
                undefined_name(entry, &defined),
                vocabulary.variables.get(&entry.key),
            ) {
                (Some(name), _) => Some(TranslationFault::Undefined(name.clone())),
                (None, Some(variables)) => self.try_out(entry, variables),
                (None, None) if is_helper => None,
                (None, None) => Some(TranslationFault::UnknownKey(entry.key.clone())),
            };
            faults.extend(fault.map(|fault| (entry.line, fault)));
        }
        faults.sort_by_key(|&(line, _)| line);
        faults
    }

    /// Says a message with the variables that the game would give it.
    fn try_out(&self, entry: &Entry, variables: &BTreeSet<String>) -> Option<TranslationFault> {
        if let Some(name) = entry.references.variables.difference(variables).next() {
            return Some(TranslationFault::UnknownVariable(name.clone()));
        }

        let arguments: Vec<(&str, &dyn Display)> = variables
            .iter()
            .map(|name| (name.as_str(), &1 as &dyn Display))
            .collect();
        let said = bundle::format(&self.bundle, &entry.key, None, &arguments);
        said.is_none().then_some(TranslationFault::Unusable)
    }
}

fn undefined_name<'a>(entry: &'a Entry, defined: &BTreeSet<&str>) -> Option<&'a String> {
    let References {
        entries, functions, ..
    } = &entry.references;
    let missing_entry = entries.iter().find(|name| !defined.contains(name.as_str()));
    let missing_function = functions
        .iter()
        .find(|name| !FUNCTIONS.contains(&name.as_str()));
    missing_entry.or(missing_function)
}

/// The screens wrap text to their own width.
fn join_lines(text: &str) -> Cow<'_, str> {
    if text.contains('\n') {
        text.replace('\n', " ").into()
    } else {
        text.into()
    }
}

/// Each entry with the number of its first line. It goes on until a line that starts another.
fn split_entries(text: &str) -> Vec<(usize, &str)> {
    let starts_entry = |first: char| first.is_ascii_alphabetic() || first == '-' || first == '#';
    let mut entries = Vec::new();
    let mut first_line = 1;
    let mut start = 0;
    let mut end = 0;

    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if line.starts_with(starts_entry) {
            entries.push((first_line, &text[start..end]));
            first_line = number;
            start = end;
        }
        end += line.len();

        if line.starts_with('#') {
            first_line = number + 1;
            start = end;
        }
    }
    entries.push((first_line, &text[start..]));
    entries.retain(|(_, source)| !source.trim().is_empty());
    entries
}

fn parse_entry(
    source: &str,
) -> Result<(FluentResource, Vec<(String, References)>), TranslationFault> {
    if source.len() > LONGEST_ENTRY || source.matches(['{', '(']).count() > MOST_BRACKETS {
        return Err(TranslationFault::TooLarge);
    }
    if has_bad_escape(source) {
        return Err(TranslationFault::BadEscape);
    }

    let resource = FluentResource::try_new(source.to_owned())
        .map_err(|(_, errors)| TranslationFault::Syntax(errors[0].to_string()))?;
    let found: Vec<_> = resource.entries().filter_map(References::of).collect();
    if found
        .iter()
        .any(|(_, references)| references.longest_number > LONGEST_NUMBER)
    {
        return Err(TranslationFault::TooLarge);
    }
    Ok((resource, found))
}

/// The parser panics where a character outside ASCII cuts an escape's digits short.
fn has_bad_escape(source: &str) -> bool {
    [("\\u", 4), ("\\U", 6)]
        .into_iter()
        .any(|(escape, digits)| {
            source.split(escape).skip(1).any(|rest| {
                let first_other = rest
                    .chars()
                    .take(digits)
                    .find(|next| !next.is_ascii_hexdigit());
                first_other.is_some_and(|other| !other.is_ascii())
            })
        })
}
