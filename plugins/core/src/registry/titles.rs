//! What registered things are called in the player's language.

use super::Registry;
use super::entry::{Entry, Kind, SpecError};
use crate::language::words::Catalogue;
use crate::level::Level;
use crate::say;

impl Registry {
    /// The title of a thing, from the message `KIND-ID`. An unknown id stands for itself.
    pub fn title(&self, kind: Kind, id: &str) -> String {
        self.entry(kind, id).map_or(id.to_owned(), |entry| {
            self.translated(&format!("{kind}-{}", entry.id), Some(entry))
                .unwrap_or(entry.title.clone())
        })
    }

    /// Its line of help, from the message `KIND-ID-help`.
    pub fn help(&self, kind: Kind, id: &str) -> String {
        self.entry(kind, id).map_or(String::new(), |entry| {
            self.translated(&format!("{kind}-{}-help", entry.id), Some(entry))
                .unwrap_or(entry.help.clone())
        })
    }

    /// The title of a level, which need not be a registered one.
    pub fn level_title(&self, level: &Level) -> String {
        match self.level(level.id()) {
            Ok(known) if known.title() == level.title() => self.title(Kind::Level, level.id()),
            _ => level.title().to_owned(),
        }
    }

    /// A label of the panel, from a message such as `label-p1-wins` for "P1 wins".
    pub fn label(&self, english: &str) -> String {
        self.phrase(
            &format!("label-{}", english.to_lowercase().replace(' ', "-")),
            english,
        )
    }

    /// The message of this key in any plugin's catalogue, or else the English that is given.
    pub fn phrase(&self, key: &str, english: &str) -> String {
        self.translated(key, None)
            .unwrap_or_else(|| english.to_owned())
    }

    pub(crate) fn refusal(&self, kind: Kind, id: &str, reason: &str) -> SpecError {
        SpecError::Refused(say!(
            "refused-by",
            kind,
            id,
            title = self.title(kind, id),
            reason
        ))
    }

    /// Every catalogue that was registered.
    pub fn catalogues(&self) -> impl Iterator<Item = &'static Catalogue> {
        self.catalogues.iter().map(|catalogue| catalogue.0)
    }

    fn translated(&self, key: &str, of: Option<&Entry>) -> Option<String> {
        // An outsider's `fog` is not ours, so it must not get our name for it.
        let fitting = self
            .catalogues
            .iter()
            .rev()
            .filter(|it| of.is_none_or(|of| of.bundled == it.1));
        fitting
            .filter_map(|catalogue| catalogue.0.translated(key, &[]))
            .next()
    }
}
