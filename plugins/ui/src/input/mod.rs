//! Routes the terminal's events to the top screen.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use bevy_app::AppExit;
use bevy_ecs::prelude::*;
use ecsnake_core::host::{Action, Bindings, Keyboard, send_action_key, state};
use ecsnake_core::prelude::*;
use ecsnake_storage::WriteQueue;
use ecsnake_terminal::{
    Inbox, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection, TerminalEvent,
};

use crate::frame::{now, repaint};
use crate::hud::hint::clear_hint;
use crate::navigation::screen::{Gesture, Go, Mouse};
use crate::navigation::stack::Stack;
use crate::round::pause;
use crate::router::{save_everything, with_top};
use crate::screens::help::Help;
use crate::shown::{ReplayWorld, shown_world};
use crate::widgets::menu::action;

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
        let is_held = self
            .last
            .is_some_and(|(last, at)| last == key && now - at < REPEAT);
        self.last = Some((key, now));

        let Some(since) = self.since else {
            return false;
        };
        let is_too_soon = !deliberate && now - since < GRACE;
        if !is_held && !is_too_soon {
            self.since = None;
        }
        is_held || is_too_soon
    }
}

/// What the keys so far have shown about the player's keyboard and terminal.
#[derive(Default)]
pub(crate) struct KeyReader {
    keyboard: Keyboard,
    /// Only a release shows that the terminal reports them.
    releases_come: bool,
}

impl KeyReader {
    fn route(&mut self, world: &mut World, event: KeyEvent) {
        let is_release = event.kind == KeyEventKind::Release;
        self.releases_come |= is_release;
        let Some(typed) = key_of(event) else { return };
        let key = self.key_for_screen(world, typed);

        if is_release {
            send_action_key(world, key, KeyPhase::Release);
            return;
        }
        if self.releases_come && is_playing(world) {
            send_action_key(world, key, KeyPhase::Press);
        }
        route_key(world, key);
    }

    /// A screen gets the key that was pressed, whatever the layout, unless it takes text.
    fn key_for_screen(&mut self, world: &World, typed: Key) -> Key {
        let physical = self.keyboard.physical(typed);
        let top = world.resource::<Stack>().top();
        let takes_text = top.is_some_and(|top| top.takes_text());
        // The player may have bound the letter itself.
        let has_own_meaning =
            action(world, typed).is_some_and(|own| Some(own) != action(world, physical));

        if takes_text || has_own_meaning {
            typed
        } else {
            physical
        }
    }
}

pub(crate) fn read_inbox(world: &mut World, mut keys: Local<KeyReader>) {
    for event in std::mem::take(&mut world.resource_mut::<Inbox>().0) {
        match event {
            TerminalEvent::Key(event) => keys.route(world, event),
            TerminalEvent::Mouse(event) => route_mouse(world, event),
            TerminalEvent::Paste(text) => route_paste(world, &text),
            TerminalEvent::FocusLost | TerminalEvent::Reset => pause(world),
        }
    }
}

/// Keeps the round and any draft, and waits for the disk.
pub(crate) fn save_on_shutdown(world: &mut World) {
    let has_quit = !world.resource::<Messages<AppExit>>().is_empty();
    if !has_quit {
        // After a panic a screen may panic again, and what was queued before must still be written.
        panic::catch_unwind(AssertUnwindSafe(|| save_everything(world))).ok();
    }
    WriteQueue::collect(world, Duration::MAX);
}

fn is_playing(world: &World) -> bool {
    let shows_round = world
        .resource::<Stack>()
        .top()
        .is_some_and(|top| top.status(world).is_some());
    shows_round && !world.contains_resource::<ReplayWorld>()
}

fn route_key(world: &mut World, key: Key) {
    let action = action(world, key);
    let asks_for_help = asks_for_help(world, key);
    let deliberate = asks_for_help || matches!(action, Some(Action::Quit | Action::Restart));
    let now = now(world);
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

    with_top(world, |screen, world| {
        let can_quit = !screen.takes_every_key();
        if can_quit && action == Some(Action::Quit) {
            return Go::Quit;
        }
        if asks_for_help && !screen.keys(world).is_empty() {
            let help = Help::new(world, screen.keys(world), can_quit);
            pause(world);
            return Go::open(help);
        }
        screen.key(world, key)
    });

    // Steering changes nothing on screen by itself, so it must not cost a whole repaint.
    if !was_running || action.is_some_and(|action| action.turn().is_none()) {
        repaint(world);
    }
}

/// F1 always does. So does `?`, unless it is text or is bound to something.
fn asks_for_help(world: &World, key: Key) -> bool {
    if key != Key::Char('?') {
        return key == Key::F1;
    }

    let bindings = world.resource::<Bindings>();
    let rule_actions = world
        .get_resource::<Round>()
        .map_or(&[][..], Round::actions);
    let is_bound =
        bindings.action(key).is_some() || bindings.rule_action(key, rule_actions).is_some();
    let top = world.resource::<Stack>().top();
    !is_bound && !top.is_some_and(|top| top.takes_text())
}

fn route_mouse(world: &mut World, event: MouseEvent) {
    if let Some(mouse) = mouse_of(event) {
        with_top(world, |screen, world| screen.mouse(world, mouse));
        repaint(world);
    }
}

fn route_paste(world: &mut World, text: &str) {
    if let Some(top) = world.resource_mut::<Stack>().0.last_mut() {
        top.paste(text);
    }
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
    let modifiers = event.modifiers - KeyModifiers::SHIFT;
    // A key that comes up must be let go of, whatever else is down by then.
    let is_press = event.kind != KeyEventKind::Release;
    // Windows reports AltGr, which types a character, as Ctrl with Alt.
    let is_alt_gr = cfg!(windows) && modifiers.contains(KeyModifiers::ALT);
    let has_ctrl = is_press && modifiers.contains(KeyModifiers::CTRL) && !is_alt_gr;
    // These belong to the desktop: Command and Q is not Q.
    let desktop_keys = KeyModifiers::SUPER | KeyModifiers::HYPER | KeyModifiers::META;
    if is_press && modifiers.intersects(desktop_keys) {
        return None;
    }

    Some(match event.code {
        KeyCode::Char('h') if has_ctrl => Key::Backspace,
        KeyCode::Char('j') if has_ctrl => Key::Enter,
        KeyCode::Char(_) if has_ctrl => return None,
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
