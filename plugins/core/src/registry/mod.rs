//! What the plugins offer. The command line and the menus are made from this.

pub(crate) mod bot;
pub(crate) mod look;
pub(crate) mod option;
pub(crate) mod rule;
mod specs;

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;

use crate::level::Level;
use bot::Bot;
use look::{Look, Role};
use rule::{Mode, Modifier};
pub use specs::SpecError;

pub(crate) fn plugin(app: &mut App) {
    app.register_mode(Mode::new("classic", "Classic", "Eat, grow, and fill the board if you can"))
        .register_look(Look::new("wall", "Wall", Role::Wall).glyphs("▒▒", "##"))
        .register_look(Look::new("food", "Food", Role::Food).glyphs("● ", "**"))
        .register_look(Look::new("portal", "Portal", Role::Portal).glyphs("◊◊", "%%"));
}

/// The kinds of thing that have ids.
#[derive(Clone, Copy, PartialEq, Eq, Debug, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// See [`Mode`].
    Mode,
    /// See [`Modifier`].
    Modifier,
    /// See [`Bot`].
    Bot,
    /// See [`Level`].
    Level,
    /// See [`Look`].
    Look,
}

/// How a registered thing is named and explained.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name on the command line and in files.
    pub id: String,
    /// The name in menus.
    pub title: String,
    /// One line about it.
    pub help: String,
}

impl Entry {
    fn new(id: &str, title: &str, help: &str) -> Self {
        Self { id: id.to_owned(), title: title.to_owned(), help: help.to_owned() }
    }
}

/// Everything registered, in the order that it was.
#[derive(Resource, Default)]
pub struct Registry {
    entries: Vec<(Kind, Entry)>,
    modes: Vec<Mode>,
    modifiers: Vec<Modifier>,
    bots: Vec<Bot>,
    levels: Vec<Arc<Level>>,
    looks: Vec<Look>,
    faults: Vec<String>,
}

impl Registry {
    /// What was wrong with the registrations. A game with any should not start.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// The names of everything of one kind.
    pub fn entries(&self, kind: Kind) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.0 == kind).map(|entry| &entry.1)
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
        let found =
            self.entries(kind).enumerate().find(|(_, entry)| entry.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| SpecError::Unknown {
            kind,
            id: id.to_owned(),
            known: self.entries(kind).map(|entry| entry.id.clone()).collect(),
        })
    }

    /// Lists the entry, and returns whether its id was good.
    fn admit(&mut self, kind: Kind, entry: Entry) -> bool {
        let id = &entry.id;
        let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
        // A level's id is its file's name, which may be anything.
        let fault = if kind != Kind::Level && (id.is_empty() || !id.chars().all(plain)) {
            format!("the {kind} id {id:?} must be lower-case letters, digits and dashes")
        } else if self.entries(kind).any(|other| other.id.eq_ignore_ascii_case(id)) {
            format!("the {kind} id {id:?} is registered twice")
        } else {
            self.entries.push((kind, entry));
            return true;
        };
        self.faults.push(fault);
        false
    }
}

/// Methods of `App` that offer something to players. A duplicate id stops the game at start-up.
pub trait Register: sealed::Sealed {
    /// Offers a way to play, chosen with `--mode`.
    fn register_mode(&mut self, mode: Mode) -> &mut Self;
    /// Offers a rule that stacks with others, chosen with `--with`.
    fn register_modifier(&mut self, modifier: Modifier) -> &mut Self;
    /// Offers a bot, chosen with `--bot`.
    fn register_bot(&mut self, bot: Bot) -> &mut Self;
    /// Offers a drawn board, chosen with `--level`.
    fn register_level(&mut self, level: impl Into<Arc<Level>>) -> &mut Self;
    /// Says how to draw entities with this [`LookId`](crate::prelude::LookId).
    fn register_look(&mut self, look: Look) -> &mut Self;
}

/// Keeps the trait ours to extend.
mod sealed {
    pub trait Sealed {}
    impl Sealed for bevy_app::App {}
}

fn register(app: &mut App, kind: Kind, entry: Entry, keep: impl FnOnce(&mut Registry)) -> &mut App {
    let mut registry = app.world_mut().get_resource_or_init::<Registry>();
    if registry.admit(kind, entry) {
        keep(&mut registry);
    }
    app
}

impl Register for App {
    fn register_mode(&mut self, mode: Mode) -> &mut Self {
        register(self, Kind::Mode, mode.shared.entry.clone(), |registry| registry.modes.push(mode))
    }

    fn register_modifier(&mut self, modifier: Modifier) -> &mut Self {
        let entry = modifier.shared.entry.clone();
        register(self, Kind::Modifier, entry, |registry| registry.modifiers.push(modifier))
    }

    fn register_bot(&mut self, bot: Bot) -> &mut Self {
        register(self, Kind::Bot, bot.entry.clone(), |registry| registry.bots.push(bot))
    }

    fn register_level(&mut self, level: impl Into<Arc<Level>>) -> &mut Self {
        let level = level.into();
        let entry =
            Entry::new(level.id(), level.title(), &format!("{}, {}", level.title(), level.size()));
        register(self, Kind::Level, entry, |registry| registry.levels.push(level))
    }

    fn register_look(&mut self, look: Look) -> &mut Self {
        register(self, Kind::Look, Entry::new(look.id, look.title(), look.title()), |registry| {
            registry.faults.extend(look.fault());
            registry.looks.push(look);
        })
    }
}
