//! What a key from the terminal means, before any screen hears of it.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use bevy_time::{Real, Time};
use ecsnake_core::host::{Action, Bindings, Keyboard};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{KeyEvent, KeyEventKind};

use super::events::key_of;
use super::guard::KeyGuard;
use crate::navigation::stack::Stack;

pub(super) struct Keystroke {
    pub key: Key,
    /// It is a tap unless the terminal reports releases.
    pub phase: KeyPhase,
    pub action: Option<Action>,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// It came up, or was meant for a snake that has just died.
    Nothing,
    Quit,
    Help,
    /// Whatever the top screen makes of it.
    ForScreen,
}

#[derive(SystemParam)]
pub(super) struct KeyReader<'w, 's> {
    bindings: Res<'w, Bindings>,
    stack: Res<'w, Stack>,
    round: Option<Res<'w, Round>>,
    time: Res<'w, Time<Real>>,
    guard: ResMut<'w, KeyGuard>,
    /// What the keys so far have shown of the player's layout.
    keyboard: Local<'s, Keyboard>,
    /// Only a release shows that the terminal reports them.
    releases_come: Local<'s, bool>,
}

pub(super) fn read_key(In(event): In<KeyEvent>, mut reader: KeyReader) -> Option<Keystroke> {
    let is_release = event.kind == KeyEventKind::Release;
    *reader.releases_come |= is_release;
    let key = reader.key_for_screen(key_of(event)?);
    let action = reader.bindings.action(key);

    let (phase, meaning) = if is_release {
        (KeyPhase::Release, Meaning::Nothing)
    } else if *reader.releases_come {
        (KeyPhase::Press, reader.meaning_of(key, action))
    } else {
        (KeyPhase::Tap, reader.meaning_of(key, action))
    };
    Some(Keystroke {
        key,
        phase,
        action,
        meaning,
    })
}

impl KeyReader<'_, '_> {
    /// A screen gets the key that was pressed, whatever the layout, unless it takes text.
    fn key_for_screen(&mut self, typed: Key) -> Key {
        let physical = self.keyboard.physical(typed);

        // The player may have bound the letter itself.
        let own_action = self.bindings.action(typed);
        let has_own_meaning = own_action.is_some() && own_action != self.bindings.action(physical);

        if self.stack.top_flags().takes_text || has_own_meaning {
            typed
        } else {
            physical
        }
    }

    fn meaning_of(&mut self, key: Key, action: Option<Action>) -> Meaning {
        let asks_for_help = self.asks_for_help(key);
        let is_deliberate = asks_for_help || matches!(action, Some(Action::Quit | Action::Restart));

        if self.guard.swallows(key, is_deliberate, self.time.elapsed()) {
            Meaning::Nothing
        } else if action == Some(Action::Quit) && !self.stack.top_flags().takes_every_key {
            Meaning::Quit
        } else if asks_for_help {
            Meaning::Help
        } else {
            Meaning::ForScreen
        }
    }

    /// F1 always does. So does `?`, unless it is text or is bound to something.
    fn asks_for_help(&self, key: Key) -> bool {
        if key != Key::Char('?') {
            return key == Key::F1;
        }

        let rule_actions = self.round.as_deref().map(Round::actions);
        let rule_action = self
            .bindings
            .rule_action(key, rule_actions.unwrap_or_default());
        let is_bound = self.bindings.action(key).is_some() || rule_action.is_some();
        !is_bound && !self.stack.top_flags().takes_text
    }
}
