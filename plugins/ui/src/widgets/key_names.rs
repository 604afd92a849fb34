//! Keys and their actions, in words.

use ecsnake_core::host::{Action, Bindings, Hand, Registry};
use ecsnake_core::prelude::*;

/// A key as its cap shows it, such as `R` or `Enter`, in the player's language.
pub fn cap(key: Key) -> String {
    match key {
        Key::Char(typed) if typed != ' ' => typed.to_uppercase().collect(),
        named => say!(&format!("key-{}", named.to_string().to_lowercase())),
    }
}

/// The cap of the first key that the player has for an action.
pub fn cap_of(bindings: &Bindings, action: Action) -> String {
    let first = bindings.keys(action).first();
    first.map(|&key| cap(key)).unwrap_or_default()
}

pub(crate) fn caps(keys: &[Key], separator: &str) -> String {
    let caps: Vec<String> = keys.iter().map(|&key| cap(key)).collect();
    caps.join(separator)
}

pub(crate) fn action_title(registry: &Registry, action: &RuleAction, hand: Hand) -> String {
    let title = registry.phrase(&format!("action-{}", action.id()), action.title());
    match hand {
        Hand::First => title,
        Hand::Second => say!("second-players", action = title),
    }
}
