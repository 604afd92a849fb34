//! What a test's player does at the terminal.

use std::time::Duration;

use ecsnake_core::prelude::*;
use ecsnake_terminal::{
    Canvas, Event, Host, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind, Request,
    ScrollDirection,
};

use super::TestApp;
use crate::widgets::mouse::Gesture;

impl TestApp {
    /// Presses a key.
    pub fn press(&mut self, key: impl Into<Key>) -> &mut Self {
        self.post(Event::Key(code_of(key.into()).into()))
    }

    /// Presses the key of each character in turn.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for typed in text.chars() {
            self.press(typed);
        }
        self
    }

    /// Pastes text.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.post(Event::Paste(text.to_owned()))
    }

    /// Uses the mouse over a column and a row.
    pub fn mouse(&mut self, gesture: Gesture, x: i32, y: i32) -> &mut Self {
        self.post(Event::Mouse(MouseEvent {
            kind: kind_of(gesture),
            column: x.clamp(0, u16::MAX.into()) as u16,
            row: y.clamp(0, u16::MAX.into()) as u16,
            modifiers: KeyModifiers::NONE,
        }))
    }

    /// Sends bytes as a terminal would, all before one frame.
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        let requests = self.session.receive(bytes.as_ref(), self.host.now());
        if requests.contains(&Request::Redraw) {
            let canvas = self.world().resource::<Canvas>();
            self.resize(canvas.columns() as u16, canvas.rows() as u16);
        }
        self.frame(Duration::ZERO);
        if requests.contains(&Request::Interrupt) {
            self.close();
        }
        self
    }

    /// Changes the window's size.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.session.resize((columns, rows));
        self.host.output.clear();
        self.frame(Duration::ZERO)
    }

    /// Moves a menu's cursor down to the row with this label.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..50 {
            if self.text().contains(&format!("▸ {label}")) {
                return self;
            }
            self.press(Key::Down);
        }
        panic!("there is no {label:?} in\n{}", self.text());
    }

    /// Moves a menu's cursor down to the row with this label, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).press(Key::Enter)
    }

    fn post(&mut self, event: Event) -> &mut Self {
        self.session.receive_event(event);
        self.frame(Duration::ZERO)
    }
}

fn code_of(key: Key) -> KeyCode {
    match key {
        Key::Char(typed) => KeyCode::Char(typed),
        Key::Up => KeyCode::Up,
        Key::Down => KeyCode::Down,
        Key::Left => KeyCode::Left,
        Key::Right => KeyCode::Right,
        Key::Enter => KeyCode::Enter,
        Key::Esc => KeyCode::Esc,
        Key::Tab => KeyCode::Tab,
        Key::Backspace => KeyCode::Backspace,
        Key::Home => KeyCode::Home,
        Key::End => KeyCode::End,
        Key::PageUp => KeyCode::PageUp,
        Key::PageDown => KeyCode::PageDown,
        Key::Delete => KeyCode::Delete,
        Key::F1 => KeyCode::F(1),
        other => unreachable!("no terminal sends {other}"),
    }
}

fn kind_of(gesture: Gesture) -> MouseEventKind {
    match gesture {
        Gesture::Click => MouseEventKind::Down(MouseButton::Left),
        Gesture::RightClick => MouseEventKind::Down(MouseButton::Right),
        Gesture::Drag => MouseEventKind::Drag(MouseButton::Left),
        Gesture::Release => MouseEventKind::Up(MouseButton::Left),
        Gesture::Scroll(direction) => MouseEventKind::Scroll(match direction {
            Direction::Up => ScrollDirection::Up,
            Direction::Down => ScrollDirection::Down,
            Direction::Left => ScrollDirection::Left,
            Direction::Right => ScrollDirection::Right,
        }),
    }
}
