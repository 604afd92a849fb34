//! What the plugins offer. The command line and the menus are made from this.

mod addresses;
pub(crate) mod bot;
mod checks;
mod defaults;
pub(crate) mod entry;
pub(crate) mod option;
pub(crate) mod recipe;
pub(crate) mod register;
pub(crate) mod rule;
mod specs;
pub(crate) mod systems;
mod table;
pub(crate) mod titles;

use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::drawing::look::Look;
use crate::language::words::Catalogue;
use crate::spec::address::without_secrets;
use crate::spec::level::Level;
use bot::Bot;
use entry::{Entry, Kind, SpecError};
use rule::{Common, ListedMode};
use table::Table;

/// Everything registered, in the order that it was.
#[derive(Resource, Clone, Default)]
pub struct Registry {
    modes: Table<ListedMode>,
    modifiers: Table<Common>,
    bots: Table<Bot>,
    levels: Table<Arc<Level>>,
    looks: Table<Look>,
    /// The bots that stand for every address of a scheme, such as `http`.
    schemes: Vec<Bot>,
    translations: Vec<Translations>,
    faults: Vec<String>,
    /// Whether the plugins that are being added come with the game.
    is_bundling: bool,
}

#[derive(Clone, Copy)]
struct Translations {
    catalogue: &'static Catalogue,
    bundled: bool,
}

impl Registry {
    /// What was wrong with the registrations. A game with any should not start.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    pub(crate) fn has_bundled(&self) -> bool {
        self.translations.iter().any(|words| words.bundled)
    }

    /// The names of everything of one kind.
    pub fn entries(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        let entries: Vec<&Entry> = match kind {
            Kind::Mode => self.modes.entries().collect(),
            Kind::Modifier => self.modifiers.entries().collect(),
            Kind::Bot => self.bots.entries().collect(),
            Kind::Level => self.levels.entries().collect(),
            Kind::Look => self.looks.entries().collect(),
        };
        entries.into_iter()
    }

    /// The names of one thing, whatever the letter case of `id`.
    pub fn entry(&self, kind: Kind, id: &str) -> Result<&Entry, SpecError> {
        self.find_entry(kind, id)
            .ok_or_else(|| self.unknown(kind, id))
    }

    /// The level of this id.
    pub fn level(&self, id: &str) -> Result<&Arc<Level>, SpecError> {
        self.find(Kind::Level, &self.levels, id)
    }

    /// The look of this id.
    pub fn look(&self, id: &str) -> Option<&Look> {
        self.looks.items().find(|look| look.id == id)
    }

    pub(crate) fn bot(&self, id: &str) -> Result<&Bot, SpecError> {
        self.find(Kind::Bot, &self.bots, id)
    }

    pub(crate) fn stand_in(&self) -> Option<&Bot> {
        self.bots.items().filter(|bot| bot.stand_in).last()
    }

    fn mode(&self, id: &str) -> Result<&ListedMode, SpecError> {
        self.find(Kind::Mode, &self.modes, id)
    }

    fn modifier(&self, id: &str) -> Result<&Common, SpecError> {
        self.find(Kind::Modifier, &self.modifiers, id)
    }

    fn find<'a, T>(&self, kind: Kind, table: &'a Table<T>, id: &str) -> Result<&'a T, SpecError> {
        match table.get(id) {
            Some((_, item)) => Ok(item),
            None => Err(self.unknown(kind, id)),
        }
    }

    fn find_entry(&self, kind: Kind, id: &str) -> Option<&Entry> {
        Some(match kind {
            Kind::Mode => self.modes.get(id)?.0,
            Kind::Modifier => self.modifiers.get(id)?.0,
            Kind::Bot => self.bots.get(id)?.0,
            Kind::Level => self.levels.get(id)?.0,
            Kind::Look => self.looks.get(id)?.0,
        })
    }

    fn unknown(&self, kind: Kind, id: &str) -> SpecError {
        let mut id = id.to_owned();
        if kind == Kind::Bot {
            if let Some(refusal) = self.refusal_of_address(&id) {
                return refusal;
            }
            id = without_secrets(&id);
        }
        SpecError::Unknown {
            kind,
            id,
            known: self.entries(kind).map(|entry| entry.id.clone()).collect(),
        }
    }

    /// Offers a level. One that has the id of another is a fault.
    pub fn add_level(&mut self, level: Arc<Level>) {
        let help = format!("{}, {}", level.title(), level.size());
        let entry = Entry::new(level.id(), level.title(), &help);
        self.add(Kind::Level, entry, level, |registry| &mut registry.levels);
    }

    /// Offers a level in place of any of its id, unless that comes with the game.
    pub fn put_level(&mut self, level: Arc<Level>) {
        self.remove_level(level.id());
        if self.levels.get(level.id()).is_none() {
            self.add_level(level);
        }
    }

    /// Stops offering a level, unless it comes with the game.
    pub fn remove_level(&mut self, id: &str) {
        if self.levels.get(id).is_some_and(|(entry, _)| !entry.bundled) {
            self.levels.remove(id);
        }
    }

    fn add<T>(
        &mut self,
        kind: Kind,
        mut entry: Entry,
        item: T,
        table: fn(&mut Self) -> &mut Table<T>,
    ) {
        let id = entry.id.clone();
        entry.bundled = self.is_bundling;

        // A level's id is its file's name, which may be anything.
        if kind != Kind::Level && !suits_a_command_line(&id) {
            let fault =
                format!("the {kind} id {id:?} must be lower-case letters, digits and dashes");
            self.faults.push(fault);
        } else if table(self).add(entry, item).is_err() {
            let fault = format!("the {kind} id {id:?} is registered twice");
            self.faults.push(fault);
        }
    }
}

fn suits_a_command_line(id: &str) -> bool {
    let is_plain = |character| matches!(character, 'a'..='z' | '0'..='9' | '-' | '_');
    !id.is_empty() && id.chars().all(is_plain)
}
