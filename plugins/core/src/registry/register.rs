//! The way in for plugins.

use std::sync::Arc;

use bevy_app::{App, Plugins};

use super::bot::Bot;
use super::entry::{Entry, Kind};
use super::rule::{Common, ListedMode, Mode, Modifier};
use super::systems::{OfferedSystems, SlotSystems};
use super::{Registry, Translations};
use crate::drawing::built_in;
use crate::drawing::look::Look;
use crate::language::words::Catalogue;
use crate::spec::level::Level;

pub(crate) fn plugin(app: &mut App) {
    let help = "Eat, grow, and fill the board if you can";
    app.register_mode(Mode::new("classic", "Classic", help))
        .register_look(built_in::wall())
        .register_look(built_in::food())
        .register_look(built_in::portal())
        .register_words(&crate::WORDS);
}

/// Adds plugins that come with the game. Their ids and option names give way to any outsider's.
pub fn add_bundled<M>(app: &mut App, plugins: impl Plugins<M>) {
    registry(app).is_bundling = true;
    app.add_plugins(plugins);
    registry(app).is_bundling = false;
}

/// Methods of `App` that offer something to players.
///
/// Your id wins over one that the game bundles. Any other duplicate stops the game at start-up.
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
    /// Offers translations of your titles, helps and panel labels.
    fn register_words(&mut self, words: &'static Catalogue) -> &mut Self;
}

/// Keeps the trait ours to extend.
mod sealed {
    pub trait Sealed {}
    impl Sealed for bevy_app::App {}
}

fn registry(app: &mut App) -> &mut Registry {
    app.world_mut()
        .get_resource_or_init::<Registry>()
        .into_inner()
}

impl Register for App {
    fn register_mode(&mut self, mode: Mode) -> &mut Self {
        let common = offer_rule(self, Kind::Mode, mode.common, mode.systems);
        let entry = common.entry.clone();
        let kind = mode.kind;
        let mode = ListedMode { common, kind };
        registry(self).add(Kind::Mode, entry, mode, |registry| &mut registry.modes);
        self
    }

    fn register_modifier(&mut self, modifier: Modifier) -> &mut Self {
        let common = offer_rule(self, Kind::Modifier, modifier.common, modifier.systems);
        let entry = common.entry.clone();
        registry(self).add(Kind::Modifier, entry, common, |registry| {
            &mut registry.modifiers
        });
        self
    }

    fn register_bot(&mut self, bot: Bot) -> &mut Self {
        let registry = registry(self);
        if bot.is_scheme {
            registry.schemes.push(bot);
        } else {
            let entry = bot.entry.clone();
            registry.add(Kind::Bot, entry, bot, |registry| &mut registry.bots);
        }
        self
    }

    fn register_level(&mut self, level: impl Into<Arc<Level>>) -> &mut Self {
        registry(self).add_level(level.into());
        self
    }

    fn register_look(&mut self, look: Look) -> &mut Self {
        let registry = registry(self);
        let entry = Entry::new(look.id, look.title(), look.title());
        registry.faults.extend(look.fault());
        registry.add(Kind::Look, entry, look, |registry| &mut registry.looks);
        self
    }

    fn register_words(&mut self, words: &'static Catalogue) -> &mut Self {
        let registry = registry(self);
        registry.translations.push(Translations {
            catalogue: words,
            bundled: registry.is_bundling,
        });
        self
    }
}

/// Notes where a rule comes from and what is wrong with it, and hands its systems to any round that
/// this app is being built for.
fn offer_rule(app: &mut App, kind: Kind, mut rule: Common, systems: SlotSystems) -> Common {
    let registry = registry(app);
    rule.entry.bundled = registry.is_bundling;
    if let Some(method) = rule.repeated_method {
        let id = &rule.entry.id;
        let fault = format!("the {kind} {id:?} calls `{method}` twice: give it one function");
        registry.faults.push(fault);
    }

    if let Some(mut offered) = app.world_mut().get_non_send_mut::<OfferedSystems>() {
        offered.add(kind, rule.entry.clone(), systems);
    }
    rule
}
