//! The buttons that stand for keys on a touch screen.

use ecsnake_core::host::{Action, Bindings};
use ecsnake_core::prelude::*;

/// A button beside the game on a touch screen.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Button {
    /// The key that the screen gets.
    pub key: Key,
    /// A word or two.
    pub label: String,
    /// Whether its key is down for as long as the finger is, as an action's is. Any other waits for
    /// a whole tap, so that a swipe which begins on it does nothing.
    pub is_held: bool,
}

impl Button {
    /// One that presses this key.
    pub fn new(key: Key, label: impl ToString) -> Self {
        Self {
            key,
            label: label.to_string(),
            is_held: false,
        }
    }

    /// The one that presses Esc.
    pub fn back() -> Self {
        Self::new(Key::Esc, say!("back"))
    }

    /// One that presses the player's key for an action, if they have one.
    pub fn for_action(bindings: &Bindings, action: Action, label: String) -> Option<Self> {
        let &key = bindings.keys(action).first()?;
        Some(Self::new(key, label))
    }
}
