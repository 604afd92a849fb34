//! Which key does what.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use strum::VariantArray;

use super::action::RuleAction;
use super::key::Key;
use super::layouts::{physical, stored};
use crate::geometry::Direction;
use crate::say;

/// One of the two sets of steering keys. A lone player may use both.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Hand {
    /// WASD and hjkl, by default.
    First,
    /// The arrows, by default.
    Second,
}

impl Hand {
    /// The name in the settings of this player's key for a plugin's action.
    pub fn setting(self, action: &RuleAction) -> String {
        match self {
            Self::First => action.id().to_owned(),
            Self::Second => format!("second_{}", action.id()),
        }
    }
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

    fn direction(self) -> Option<Direction> {
        self.turn().map(|(_, direction)| direction)
    }

    /// Why the key cannot be bound to it, if it cannot.
    pub fn refuses(self, key: Key) -> Option<String> {
        use Key::{Char, Down, Enter, Esc, Left, Right, Up};
        match (self, key) {
            (_, Esc) => Some(say!("esc-is-fixed")),
            (Self::Quit | Self::Restart, Enter | Char(' ') | Up | Down | Left | Right) => {
                Some(say!("menus-need-key"))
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
pub struct Bindings {
    own: BTreeMap<Action, Vec<Key>>,
    /// The keys that the player gave to plugins' actions, by [`Hand::setting`].
    pub plugins: BTreeMap<String, Vec<Key>>,
}

impl Default for Bindings {
    fn default() -> Self {
        let own = Action::VARIANTS
            .iter()
            .map(|&action| (action, action.default_keys()))
            .collect();
        Self {
            own,
            plugins: BTreeMap::new(),
        }
    }
}

impl Bindings {
    /// What a key does.
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound = |key| self.own.iter().find(|(_, keys)| keys.contains(&key));
        bound(stored(key))
            .or_else(|| bound(physical(key)))
            .map(|(&action, _)| action)
    }

    /// The keys of an action.
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.own[&action]
    }

    /// The keys of a plugin's action, where it is one of `all`. A default gives way to the game's
    /// own keys, to any that the player chose, and to the default of an earlier action.
    pub fn keys_of(&self, action: &RuleAction, hand: Hand, all: &[RuleAction]) -> Vec<Key> {
        let mut keys = match self.plugins.get(&hand.setting(action)) {
            Some(chosen) => chosen.clone(),
            None => Vec::from_iter(self.free_default_key(action, hand, all)),
        };
        keys.retain(|&key| self.action(key).is_none());
        keys
    }

    fn free_default_key(&self, action: &RuleAction, hand: Hand, all: &[RuleAction]) -> Option<Key> {
        let key = stored(action.default_keys()[hand as usize]?);

        let is_chosen = self.plugins.values().flatten().any(|&chosen| chosen == key);
        let is_an_earlier_default = all
            .iter()
            .take_while(|other| other.id() != action.id())
            .flat_map(RuleAction::default_keys)
            .any(|default| default.map(stored) == Some(key));
        (!is_chosen && !is_an_earlier_default).then_some(key)
    }

    /// Which of these actions a key presses, and for whom.
    pub fn rule_action<'a>(
        &self,
        key: Key,
        all: &'a [RuleAction],
    ) -> Option<(&'a RuleAction, Hand)> {
        let mut choices = all
            .iter()
            .filter(|action| action.has_key())
            .flat_map(|action| [(action, Hand::First), (action, Hand::Second)]);
        choices.find(|&(action, hand)| {
            self.keys_of(action, hand, all)
                .iter()
                .any(|&bound| physical(bound) == physical(key))
        })
    }

    /// Replaces the keys of an action.
    pub fn bind(&mut self, action: Action, keys: impl IntoIterator<Item = Key>) {
        self.own
            .insert(action, keys.into_iter().map(stored).collect());
    }

    /// A key of this action that does something else too. Both hands may share a key for one turn.
    pub fn clash(&self, action: Action) -> Option<(Key, Action)> {
        for (&other, other_keys) in &self.own {
            let is_same_turn =
                action.direction().is_some() && action.direction() == other.direction();
            if other == action || is_same_turn {
                continue;
            }
            if let Some(&key) = self
                .keys(action)
                .iter()
                .find(|key| other_keys.contains(key))
            {
                return Some((key, other));
            }
        }
        None
    }
}
