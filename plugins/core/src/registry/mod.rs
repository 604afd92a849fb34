//! What the plugins offer. The command line and the menus are made from this.

pub(crate) mod bot;
pub(crate) mod entry;
pub(crate) mod option;
pub(crate) mod register;
pub(crate) mod rule;
pub(crate) mod specs;
mod titles;

use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::drawing::look::Look;
use crate::language::words::Catalogue;
use crate::level::Level;
use crate::registry::bot::Bot;
use crate::registry::entry::{Entry, Kind, SpecError};
use crate::registry::rule::{Mode, Modifier};
use crate::say;

/// Everything registered, in the order that it was.
#[derive(Resource, Clone, Default)]
pub struct Registry {
    entries: Vec<(Kind, Entry)>,
    modes: Vec<Mode>,
    modifiers: Vec<Modifier>,
    bots: Vec<Bot>,
    levels: Vec<Arc<Level>>,
    looks: Vec<Look>,
    schemes: Vec<Bot>,
    /// Each with whether it is bundled.
    catalogues: Vec<(&'static Catalogue, bool)>,
    faults: Vec<String>,
    bundling: bool,
}

impl Registry {
    /// What was wrong with the registrations. A game with any should not start.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    pub(crate) fn has_bundled(&self) -> bool {
        self.entries.iter().any(|(_, entry)| entry.bundled)
    }

    /// The names of everything of one kind.
    pub fn entries(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.0 == kind)
            .map(|entry| &entry.1)
    }

    /// The names of one thing, whatever the letter case of `id`.
    pub fn entry(&self, kind: Kind, id: &str) -> Result<&Entry, SpecError> {
        self.find(kind, id).map(|(_, entry)| entry)
    }

    /// The level of this id.
    pub fn level(&self, id: &str) -> Result<&Arc<Level>, SpecError> {
        Ok(&self.levels[self.find(Kind::Level, id)?.0])
    }

    /// The look of this id.
    pub fn look(&self, id: &str) -> Option<&Look> {
        self.looks.iter().find(|look| look.id == id)
    }

    pub(crate) fn bot(&self, id: &str) -> Result<&Bot, SpecError> {
        Ok(&self.bots[self.find(Kind::Bot, id)?.0])
    }

    pub(crate) fn stand_in(&self) -> Option<&Bot> {
        self.bots.iter().rfind(|bot| bot.stand_in)
    }

    fn mode(&self, id: &str) -> Result<&Mode, SpecError> {
        Ok(&self.modes[self.find(Kind::Mode, id)?.0])
    }

    fn modifier(&self, id: &str) -> Result<&Modifier, SpecError> {
        Ok(&self.modifiers[self.find(Kind::Modifier, id)?.0])
    }

    fn find(&self, kind: Kind, id: &str) -> Result<(usize, &Entry), SpecError> {
        let is_address = kind == Kind::Bot && self.scheme_of(id).is_some();
        let matches = |known: &str| {
            if is_address {
                known == id
            } else {
                known.eq_ignore_ascii_case(id)
            }
        };
        let found = self
            .entries(kind)
            .enumerate()
            .find(|(_, entry)| matches(&entry.id));
        found.ok_or_else(|| match is_address {
            true => SpecError::Refused(say!("address-not-given", address = id)),
            false => SpecError::Unknown {
                kind,
                id: id.to_owned(),
                known: self.entries(kind).map(|entry| entry.id.clone()).collect(),
            },
        })
    }

    /// Offers a level. One that has the id of another is a fault.
    pub fn add_level(&mut self, level: Arc<Level>) {
        let entry = Entry::new(
            level.id(),
            level.title(),
            &format!("{}, {}", level.title(), level.size()),
        );
        self.admit(Kind::Level, entry, level, |it| &mut it.levels);
    }

    /// Offers a level in place of any of its id, unless that comes with the game.
    pub fn put_level(&mut self, level: Arc<Level>) {
        match self.find(Kind::Level, level.id()) {
            Ok((_, known)) if known.bundled => return,
            Ok((index, _)) => _ = self.levels.remove(index),
            Err(_) => {}
        }
        self.entries.retain(|(kind, known)| {
            *kind != Kind::Level || !known.id.eq_ignore_ascii_case(level.id())
        });
        self.add_level(level);
    }

    /// The schemes, such as `http`, of the addresses at which there can be bots.
    pub fn schemes(&self) -> impl Iterator<Item = &Entry> {
        self.schemes.iter().map(|bot| &bot.entry)
    }

    /// Makes a bot of an address, if a plugin knows its scheme. Pass only what the user typed:
    /// nothing else ever makes an address a bot, so no file can have the game contact one.
    pub fn trust_address(&mut self, address: &str) {
        if let (Some(bot), Err(_)) = (self.scheme_of(address).cloned(), self.bot(address)) {
            let entry = Entry {
                id: address.to_owned(),
                title: address.to_owned(),
                ..bot.entry
            };
            self.entries.push((Kind::Bot, entry.clone()));
            self.bots.push(Bot { entry, ..bot });
        }
    }

    fn scheme_of(&self, address: &str) -> Option<&Bot> {
        let (scheme, _) = address.split_once("://")?;
        self.schemes
            .iter()
            .rfind(|bot| bot.entry.id.eq_ignore_ascii_case(scheme))
    }

    fn admit<T>(
        &mut self,
        kind: Kind,
        mut entry: Entry,
        item: T,
        list: fn(&mut Self) -> &mut Vec<T>,
    ) {
        entry.bundled = self.bundling;
        let id = &entry.id;
        let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
        // A level's id is its file's name, which may be anything.
        if kind != Kind::Level && (id.is_empty() || !id.chars().all(plain)) {
            return self.faults.push(format!(
                "the {kind} id {id:?} must be lower-case letters, digits and dashes"
            ));
        }
        let mut known = self
            .entries
            .iter_mut()
            .filter(|known| known.0 == kind)
            .enumerate();
        match known.find(|(_, known)| known.1.id.eq_ignore_ascii_case(id)) {
            None => {
                self.entries.push((kind, entry));
                list(self).push(item);
            }
            Some((_, known)) if known.1.bundled == entry.bundled => {
                self.faults
                    .push(format!("the {kind} id {id:?} is registered twice"));
            }
            Some(_) if entry.bundled => {}
            Some((index, known)) => {
                known.1 = entry;
                list(self)[index] = item;
            }
        }
    }
}
