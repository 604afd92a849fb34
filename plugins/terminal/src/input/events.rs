//! What comes from the terminal, for the app and for its host.

use bevy_ecs::prelude::*;
use ecsnake_core::host::latin;
use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent};

/// Something that happened at the terminal.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum TerminalEvent {
    /// A key went down or repeated, or came up.
    Key(KeyEvent),
    /// The mouse was clicked, dragged or scrolled.
    Mouse(MouseEvent),
    /// Text was pasted.
    Paste(String),
    /// The window lost the focus.
    FocusLost,
    /// The canvas was reset, after a resize or a suspension.
    Reset,
}

/// This frame's events, for a system to take.
#[derive(Resource, Default)]
pub struct Inbox(pub Vec<TerminalEvent>);

/// What the player asks of the host. In raw mode these come as keys, not as signals.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Request {
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// Ctrl-L: find the window's size again, and draw everything.
    Redraw,
}

impl Request {
    /// What a key asks for, under any layout.
    pub(crate) fn of(key: KeyEvent) -> Option<Self> {
        let KeyCode::Char(typed) = key.code else {
            return None;
        };
        let modifiers = key.modifiers - KeyModifiers::SHIFT;
        if modifiers != KeyModifiers::CTRL || key.kind == KeyEventKind::Release {
            return None;
        }

        match latin(typed) {
            'c' => Some(Self::Interrupt),
            'z' => Some(Self::Suspend),
            'l' => Some(Self::Redraw),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_ctrl(typed: char) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(typed)).modifiers(KeyModifiers::CTRL)
    }

    #[test]
    fn ctrl_c_interrupts_under_caps_lock_and_any_layout_but_not_on_its_way_up() {
        for typed in ['c', 'C', 'с'] {
            assert_eq!(Request::of(with_ctrl(typed)), Some(Request::Interrupt));
        }
        let release = with_ctrl('c').kind(KeyEventKind::Release);
        assert_eq!(Request::of(release), None);
        assert_eq!(Request::of(KeyCode::Char('c').into()), None);
    }
}
