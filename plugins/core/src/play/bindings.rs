//! Which key does what.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use strum::VariantArray;

use super::keys::Key;
use super::layouts::{physical, stored};
use crate::geometry::Direction;

/// One of the two sets of steering keys. A lone player may use both.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Hand {
    /// WASD and hjkl, by default.
    First,
    /// The arrows, by default.
    Second,
}

/// What a key can be bound to. Esc always opens the menu.
#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Debug,
    strum::Display,
    strum::EnumString,
    VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    /// Turn up.
    Up,
    /// Turn down.
    Down,
    /// Turn left.
    Left,
    /// Turn right.
    Right,
    /// The second player turns up.
    SecondUp,
    /// The second player turns down.
    SecondDown,
    /// The second player turns left.
    SecondLeft,
    /// The second player turns right.
    SecondRight,
    /// Pause or resume.
    Pause,
    /// Run one tick while paused.
    Step,
    /// Hand the snake to a bot, or take it back.
    Handover,
    /// Watch faster.
    Faster,
    /// Watch slower.
    Slower,
    /// Play again.
    Restart,
    /// Leave the game.
    Quit,
}

impl Action {
    /// The turn that it asks for, if it steers.
    pub fn turn(self) -> Option<(Hand, Direction)> {
        Some(match self {
            Self::Up => (Hand::First, Direction::Up),
            Self::Down => (Hand::First, Direction::Down),
            Self::Left => (Hand::First, Direction::Left),
            Self::Right => (Hand::First, Direction::Right),
            Self::SecondUp => (Hand::Second, Direction::Up),
            Self::SecondDown => (Hand::Second, Direction::Down),
            Self::SecondLeft => (Hand::Second, Direction::Left),
            Self::SecondRight => (Hand::Second, Direction::Right),
            _ => return None,
        })
    }

    /// Why the key cannot be bound to it, if it cannot.
    pub fn refuses(self, key: Key) -> Option<&'static str> {
        use Key::{Char, Down, Enter, Esc, Left, Right, Up};
        match (self, key) {
            (_, Esc) => Some("Esc always opens the menu, so choose another key"),
            (Self::Quit | Self::Restart, Enter | Char(' ') | Up | Down | Left | Right) => {
                Some("the menus need Enter, Space and the arrows, so choose another key")
            }
            _ => None,
        }
    }

    fn default_keys(self) -> Vec<Key> {
        let typed = |keys: &str| keys.chars().map(Key::Char).collect();
        match self {
            Self::Up => typed("wk"),
            Self::Down => typed("sj"),
            Self::Left => typed("ah"),
            Self::Right => typed("dl"),
            Self::SecondUp => vec![Key::Up],
            Self::SecondDown => vec![Key::Down],
            Self::SecondLeft => vec![Key::Left],
            Self::SecondRight => vec![Key::Right],
            Self::Pause => typed(" p"),
            Self::Step => typed("n"),
            Self::Handover => vec![Key::Tab],
            Self::Faster => typed("+="),
            Self::Slower => typed("-_"),
            Self::Restart => typed("r"),
            Self::Quit => typed("q"),
        }
    }
}

/// The keys of every action.
#[derive(Resource, Clone, PartialEq, Eq, Debug)]
pub struct Bindings(BTreeMap<Action, Vec<Key>>);

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::VARIANTS.iter().map(|&action| (action, action.default_keys())).collect())
    }
}

impl Bindings {
    /// What a key does.
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound = |key| self.0.iter().find(|(_, keys)| keys.contains(&key));
        bound(stored(key)).or_else(|| bound(physical(key))).map(|(&action, _)| action)
    }

    /// The keys of an action.
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[&action]
    }

    /// Replaces the keys of an action.
    pub fn bind(&mut self, action: Action, keys: impl IntoIterator<Item = Key>) {
        self.0.insert(action, keys.into_iter().map(stored).collect());
    }

    /// A key of this action that does something else too. Both hands may share a key for one turn.
    pub fn clash(&self, action: Action) -> Option<(Key, Action)> {
        let direction = |action: Action| action.turn().map(|turn| turn.1);
        let differs = |other: Action| {
            other != action && direction(other).is_none_or(|way| Some(way) != direction(action))
        };
        let mut others = self.0.iter().filter(|&(&other, _)| differs(other));
        others.find_map(|(&other, keys)| {
            Some((*self.keys(action).iter().find(|key| keys.contains(key))?, other))
        })
    }
}
