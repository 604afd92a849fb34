//! The names that would let a guest pass for a bot.

use ecsnake_core::host::{Kind, Language, Recipe, Registry};

use crate::name::GuestName;

pub(crate) struct BotNames(Vec<GuestName>);

impl BotNames {
    /// Each bot's id, and its title in each language that a guest can choose.
    pub fn of(recipe: &Recipe) -> Self {
        let app = recipe.app();
        let registry = app.world().resource::<Registry>();
        let own_language = Language::spoken();

        let mut names = Vec::new();
        for tag in crate::WORDS.languages() {
            Language::new(tag).speak();
            for bot in registry.entries(Kind::Bot) {
                names.push(bot.id.clone());
                names.push(registry.title(Kind::Bot, &bot.id));
            }
        }
        own_language.speak();

        Self(names.iter().map(|name| GuestName::of_user(name)).collect())
    }

    /// The name that this user name asks for, changed if it is a bot's.
    pub fn name_for(&self, user: &str) -> GuestName {
        let name = GuestName::of_user(user);
        if self.0.contains(&name) {
            name.marked_as_guest()
        } else {
            name
        }
    }
}
