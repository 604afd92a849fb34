//! Turns the terminal's events into the game's keys and gestures.

use ecsnake_core::prelude::{Direction, Key};
use ecsnake_terminal::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

use crate::widgets::mouse::{Gesture, Mouse};

pub(super) fn mouse_of(event: MouseEvent) -> Option<Mouse> {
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

pub(super) fn key_of(event: KeyEvent) -> Option<Key> {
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
