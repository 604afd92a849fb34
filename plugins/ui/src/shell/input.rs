//! Routes the terminal's events to the top screen.

use crate::base::frame::now;
use std::time::Duration;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Bindings, physical, state, strike};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{
    Inbox, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection, TerminalEvent,
};

use super::router::{save_everything, with_top};
use super::stack::Stack;
use crate::base::frame::repaint;
use crate::base::menu::action;
use crate::base::shown::{ReplayWorld, shown_world};
use crate::round::hint::clear_hint;
use crate::round::pause;
use crate::screen::{Gesture, Go, Mouse};
use crate::screens::help::Help;

/// How long after a death keys are taken as meant for the snake. It outlasts the usual delay
/// before a held key repeats.
const GRACE: Duration = Duration::from_millis(700);
/// The same key again within this time is being held or hammered.
const REPEAT: Duration = Duration::from_millis(250);

/// Keeps the keys of a lost game from answering the game-over menu.
#[derive(Resource, Default)]
pub(crate) struct KeyGuard {
    since: Option<Duration>,
    last: Option<(Key, Duration)>,
}

impl KeyGuard {
    pub fn raise(world: &mut World) {
        world.resource_mut::<Self>().since = Some(now(world));
    }

    pub fn lower(mut guard: ResMut<Self>) {
        guard.since = None;
    }

    /// Quit and restart are `deliberate`: nobody plays with them, so they wait only if held.
    fn swallows(&mut self, key: Key, deliberate: bool, now: Duration) -> bool {
        let held = self
            .last
            .replace((key, now))
            .is_some_and(|(last, at)| last == key && now - at < REPEAT);
        let swallowed = self
            .since
            .is_some_and(|since| held || (!deliberate && now - since < GRACE));
        self.since = self.since.filter(|_| swallowed);
        swallowed
    }
}

pub(super) fn read_inbox(world: &mut World, mut releases_come: Local<bool>) {
    for event in std::mem::take(&mut world.resource_mut::<Inbox>().0) {
        match event {
            TerminalEvent::Key(event) => {
                // Only a release shows that the terminal reports them.
                *releases_come |= event.kind == KeyEventKind::Release;
                let Some(key) = key_of(event) else { continue };
                match event.kind {
                    KeyEventKind::Release => strike(world, key, KeyPhase::Release),
                    _ if *releases_come && is_playing(world) => {
                        strike(world, key, KeyPhase::Press);
                        route_key(world, key);
                    }
                    _ => route_key(world, key),
                }
            }
            TerminalEvent::Mouse(event) => mouse_of(event)
                .into_iter()
                .for_each(|it| route_mouse(world, it)),
            TerminalEvent::Paste(text) => {
                world
                    .resource_mut::<Stack>()
                    .0
                    .last_mut()
                    .into_iter()
                    .for_each(|top| top.paste(&text));
                repaint(world);
            }
            TerminalEvent::FocusLost | TerminalEvent::Reset => pause(world),
            TerminalEvent::Closing => {
                pause(world);
                save_everything(world);
            }
        }
    }
}

fn is_playing(world: &World) -> bool {
    let shows_round = world
        .resource::<Stack>()
        .top()
        .is_some_and(|top| top.status(world).is_some());
    shows_round && !world.contains_resource::<ReplayWorld>()
}

pub(crate) fn route_key(world: &mut World, key: Key) {
    let (action, now) = (action(world, key), now(world));
    let is_bound = |round: &Round| {
        world
            .resource::<Bindings>()
            .rule_action(key, round.actions())
            .is_some()
    };
    let asks_help = action.is_none()
        && physical(key) == Key::Char('?')
        && !world.get_resource().is_some_and(is_bound);
    let deliberate =
        matches!(action, Some(Action::Quit | Action::Restart)) || asks_help || key == Key::F1;
    if world
        .resource_mut::<KeyGuard>()
        .swallows(key, deliberate, now)
    {
        return;
    }
    let was_running = state(shown_world(world)) == GameState::Running;
    if !was_running || action == Some(Action::Pause) {
        clear_hint(world);
    }
    with_top(world, |screen, world| match screen.takes_every_key() {
        false if action == Some(Action::Quit) => Go::Quit,
        greedy
            if (key == Key::F1 || asks_help && !screen.takes_text())
                && !screen.keys(world).is_empty() =>
        {
            let help = Help::new(world, screen.keys(world), !greedy);
            pause(world);
            Go::open(help)
        }
        _ => screen.key(world, key),
    });
    // Steering changes nothing on screen by itself, so it must not cost a whole repaint.
    if !was_running || action.is_some_and(|action| action.turn().is_none()) {
        repaint(world);
    }
}

pub(crate) fn route_mouse(world: &mut World, mouse: Mouse) {
    with_top(world, |screen, world| screen.mouse(world, mouse));
    repaint(world);
}

fn mouse_of(event: MouseEvent) -> Option<Mouse> {
    let gesture = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::Drag(_) => Gesture::Drag,
        MouseEventKind::Up(_) => Gesture::Release,
        MouseEventKind::Scroll(ScrollDirection::Up) => Gesture::Scroll(Direction::Up),
        MouseEventKind::Scroll(ScrollDirection::Down) => Gesture::Scroll(Direction::Down),
        _ => return None,
    };
    Some(Mouse {
        x: event.column.into(),
        y: event.row.into(),
        gesture,
    })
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
        KeyCode::Delete => Key::Delete,
        KeyCode::F(1) => Key::F1,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
