//! Routes the terminal's events to the top screen.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_state::prelude::*;
use bevy_time::{Real, Time};
use ecsnake_core::host::{Action, KeyRouter, set_state, state};
use ecsnake_core::prelude::{GameState, Key};
use ecsnake_terminal::{Inbox, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, TerminalEvent};

use crate::menu::action;
use crate::render::Repaint;
use crate::round::hint;
use crate::screens::farewell;
use crate::stack::{Go, with_top};

/// How long after a death keys are taken as meant for the snake. It outlasts the usual delay
/// before a held key repeats.
const GRACE: Duration = Duration::from_millis(700);
/// The same key again within this time is being held or hammered.
const REPEAT: Duration = Duration::from_millis(250);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<KeyGuard>()
        .insert_resource(KeyRouter(press))
        .add_systems(PreUpdate, read_inbox)
        .add_systems(OnExit(GameState::Over), |mut guard: ResMut<KeyGuard>| guard.since = None);
}

/// Keeps the keys of a lost game from answering the game-over menu.
#[derive(Resource, Default)]
pub(crate) struct KeyGuard {
    since: Option<Duration>,
    last: Option<(Key, Duration)>,
}

impl KeyGuard {
    pub fn raise(world: &mut World) {
        let now = now(world);
        world.resource_mut::<Self>().since = Some(now);
    }

    /// Quit and restart are `deliberate`: nobody plays with them, so they wait only if held.
    fn swallows(&mut self, key: Key, deliberate: bool, now: Duration) -> bool {
        let held = self
            .last
            .replace((key, now))
            .is_some_and(|(last, at)| last == key && now - at < REPEAT);
        let swallowed =
            self.since.is_some_and(|since| held || (!deliberate && now - since < GRACE));
        self.since = self.since.filter(|_| swallowed);
        swallowed
    }
}

pub(crate) fn now(world: &World) -> Duration {
    world.resource::<Time<Real>>().elapsed()
}

fn read_inbox(world: &mut World) {
    for event in std::mem::take(&mut world.resource_mut::<Inbox>().0) {
        match event {
            TerminalEvent::Key(KeyEvent { kind: KeyEventKind::Release, .. })
            | TerminalEvent::Mouse(_) => {}
            TerminalEvent::Key(event) => {
                key_of(event).into_iter().for_each(|key| press(world, key))
            }
            TerminalEvent::Paste(text) => with_top(world, |screen, world| {
                screen.paste(&text);
                Repaint::request(world);
                Go::Stay
            }),
            TerminalEvent::FocusLost | TerminalEvent::Reset => pause(world),
            TerminalEvent::Closing => {
                pause(world);
                farewell::save_everything(world);
            }
        }
    }
}

pub(crate) fn pause(world: &mut World) {
    if state(world) == GameState::Running {
        hint::clear(world);
        set_state(world, GameState::Paused);
    }
    Repaint::request(world);
}

fn press(world: &mut World, key: Key) {
    let (action, now) = (action(world, key), now(world));
    let deliberate = matches!(action, Some(Action::Quit | Action::Restart));
    if world.resource_mut::<KeyGuard>().swallows(key, deliberate, now) {
        return;
    }
    let was_running = state(world) == GameState::Running;
    if !was_running || action == Some(Action::Pause) {
        hint::clear(world);
    }
    with_top(world, |screen, world| match action {
        Some(Action::Quit) if !screen.takes_every_key() => Go::Quit,
        _ => screen.key(world, key),
    });
    // Steering changes nothing on screen by itself, so it must not cost a whole repaint.
    if !was_running {
        Repaint::request(world);
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        KeyCode::Char('h') if event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CTRL => {
            Key::Backspace
        }
        KeyCode::Char('j') if event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CTRL => {
            Key::Enter
        }
        KeyCode::Char(_) if event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CTRL => {
            return None;
        }
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
