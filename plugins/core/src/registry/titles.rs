//! What registered things are called in the player's language.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::Registry;
use super::entry::{Entry, Kind, SpecError};
use crate::language::words::Catalogue;
use crate::say;
use crate::spec::level::Level;

/// What any plugin's modifiers and bots are called, in the player's language.
#[derive(SystemParam)]
pub struct Titles<'w> {
    registry: Res<'w, Registry>,
}

impl Titles<'_> {
    /// The title of a modifier. An unknown id stands for itself.
    pub fn modifier(&self, id: &str) -> String {
        self.registry.title(Kind::Modifier, id)
    }

    /// The line of help of a modifier.
    pub fn modifier_help(&self, id: &str) -> String {
        self.registry.help(Kind::Modifier, id)
    }

    /// The title of a bot. An unknown id stands for itself.
    pub fn bot(&self, id: &str) -> String {
        self.registry.title(Kind::Bot, id)
    }
}

impl Registry {
    /// The title of a thing, from the message `KIND-ID`. An unknown id stands for itself.
    pub fn title(&self, kind: Kind, id: &str) -> String {
        let Some(entry) = self.find_entry(kind, id) else {
            return id.to_owned();
        };
        let key = format!("{kind}-{}", entry.id);
        self.translated(&key, Some(entry))
            .unwrap_or_else(|| entry.title.clone())
    }

    /// Its line of help, from the message `KIND-ID-help`.
    pub fn help(&self, kind: Kind, id: &str) -> String {
        let Some(entry) = self.find_entry(kind, id) else {
            return String::new();
        };
        let key = format!("{kind}-{}-help", entry.id);
        self.translated(&key, Some(entry))
            .unwrap_or_else(|| entry.help.clone())
    }

    /// The title of a level, which need not be a registered one.
    pub fn level_title(&self, level: &Level) -> String {
        match self.levels.get(level.id()) {
            Some((_, known)) if known.title() == level.title() => {
                self.title(Kind::Level, level.id())
            }
            _ => level.title().to_owned(),
        }
    }

    /// A label of the panel, from a message such as `label-first-to` for "First to".
    pub fn label(&self, english: &str) -> String {
        let key = format!("label-{}", english.to_lowercase().replace(' ', "-"));
        self.phrase(&key, english)
    }

    /// The message of this key in any plugin's catalogue, or else the English that is given.
    pub fn phrase(&self, key: &str, english: &str) -> String {
        self.translated(key, None)
            .unwrap_or_else(|| english.to_owned())
    }

    pub(crate) fn refusal(&self, kind: Kind, id: &str, reason: &str) -> SpecError {
        let title = self.title(kind, id);
        SpecError::Refused(say!("refused-by", kind, id, title, reason))
    }

    /// Every catalogue that was registered.
    pub fn catalogues(&self) -> impl Iterator<Item = &'static Catalogue> {
        self.translations.iter().map(|words| words.catalogue)
    }

    fn translated(&self, key: &str, subject: Option<&Entry>) -> Option<String> {
        self.translations
            .iter()
            .rev()
            // An outsider's `fog` is not ours, so it must not get our name for it.
            .filter(|words| subject.is_none_or(|entry| entry.bundled == words.bundled))
            .find_map(|words| words.catalogue.translated(key, &[]))
    }
}
