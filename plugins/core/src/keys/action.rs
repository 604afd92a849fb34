//! Keys that a mode or a modifier adds to the game.

use super::key::Key;

/// Something that a player can do besides turning. Systems ask the
/// [`Snake`](crate::prelude::Snake::pressed) about it, by its id.
#[derive(Clone, Debug)]
#[must_use]
pub struct RuleAction {
    id: &'static str,
    title: &'static str,
    keys: [Option<Key>; 2],
}

impl RuleAction {
    /// An action with its default key, which gives way to any that the player has bound.
    /// The title goes beside the key in the panel, so keep it to a word.
    pub fn new(id: &'static str, title: &'static str, key: impl Into<Key>) -> Self {
        Self {
            id,
            title,
            keys: [Some(key.into()), None],
        }
    }

    /// An action with no key, which only a program can send, as a room's server does.
    pub fn signal(id: &'static str) -> Self {
        Self {
            id,
            title: id,
            keys: [None; 2],
        }
    }

    /// Whether players press it. A [signal](Self::signal) is in no list of keys.
    pub fn has_key(&self) -> bool {
        self.keys[0].is_some()
    }

    /// Gives the second person at the keyboard a default key too.
    pub fn second_key(self, key: impl Into<Key>) -> Self {
        Self {
            keys: [self.keys[0], Some(key.into())],
            ..self
        }
    }

    /// Its name in systems, settings and replays.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Its name for players.
    pub fn title(&self) -> &'static str {
        self.title
    }

    pub(crate) fn default_keys(&self) -> [Option<Key>; 2] {
        self.keys
    }
}

/// What happened to an action's key.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum KeyPhase {
    /// It was pressed, on a terminal that does not report releases.
    Tap,
    /// It went down, and is held until its release.
    Press,
    /// It came up.
    Release,
}

/// One action of one snake.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Button {
    pub id: &'static str,
    /// What happened to it on this tick.
    pub phase: Option<KeyPhase>,
    pub is_held: bool,
}

impl Button {
    pub fn new(action: &RuleAction) -> Self {
        Self {
            id: action.id,
            phase: None,
            is_held: false,
        }
    }

    pub fn set_phase(&mut self, phase: Option<KeyPhase>) {
        self.phase = phase;
        if let Some(phase) = phase {
            self.is_held = phase == KeyPhase::Press;
        }
    }
}
