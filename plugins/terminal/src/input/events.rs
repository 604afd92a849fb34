//! What comes from the terminal.

use bevy_ecs::prelude::*;
use terminput::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent};

/// By custom, a process ended by a signal exits with 128 plus its number.
pub(crate) const SIGNALLED: u8 = 128;
pub(crate) const INTERRUPTED: u8 = SIGNALLED + 2;
pub(crate) const HUNG_UP: u8 = SIGNALLED + 1;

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
    /// The app gets this one last frame, and then exits.
    Closing,
}

/// This frame's events, for a system to take.
#[derive(Resource, Default)]
pub struct Inbox(pub Vec<TerminalEvent>);

/// What the terminal is asked to report besides key presses. Not every terminal can.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Reports {
    /// Clicks, drags and the wheel. Meanwhile, selecting text needs Shift.
    pub mouse: bool,
    /// Keys coming up.
    pub releases: bool,
}

/// What wakes the runner.
#[derive(PartialEq, Debug)]
pub(crate) enum Wake {
    Input(Event),
    /// The columns that the terminal gave the sample.
    #[cfg(any(unix, test))]
    Measured(u16),
    Resize,
    Suspend,
    #[cfg(unix)]
    Continue,
    Exit(u8),
}

impl Wake {
    /// In raw mode Ctrl-C and its like come as keys, and under some layouts as other letters.
    pub fn or_control(self, latin: fn(char) -> char) -> Self {
        match self {
            Self::Input(Event::Key(KeyEvent {
                code: KeyCode::Char(typed),
                modifiers,
                kind,
                ..
            })) if modifiers.contains(KeyModifiers::CTRL) && kind != KeyEventKind::Release => {
                // Windows reports AltGr, which types a character, as Ctrl with Alt.
                let types = cfg!(windows) && modifiers.contains(KeyModifiers::ALT);
                match latin(typed) {
                    'c' if !types => Self::Exit(INTERRUPTED),
                    'z' if !types => Self::Suspend,
                    'l' if !types => Self::Resize,
                    _ => self,
                }
            }
            Self::Input(Event::Resize { .. }) => Self::Resize,
            _ => self,
        }
    }
}

impl TerminalEvent {
    pub(crate) fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Key(key) => Self::Key(key),
            Event::Mouse(mouse) => Self::Mouse(mouse),
            Event::Paste(text) => Self::Paste(text),
            Event::FocusLost => Self::FocusLost,
            Event::FocusGained | Event::Resize { .. } => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_interrupts_under_caps_lock_and_any_layout_but_not_on_its_way_up() {
        let latin = |c: char| {
            if c == 'с' {
                'c'
            } else {
                c.to_ascii_lowercase()
            }
        };
        let interrupts = |typed, modifiers, kind| {
            let key = KeyEvent::new(KeyCode::Char(typed))
                .modifiers(modifiers)
                .kind(kind);
            Wake::Input(key.into()).or_control(latin) == Wake::Exit(INTERRUPTED)
        };
        assert!(interrupts(
            'C',
            KeyModifiers::CTRL | KeyModifiers::SHIFT,
            KeyEventKind::Press
        ));
        assert!(interrupts('с', KeyModifiers::CTRL, KeyEventKind::Press));
        assert!(!interrupts('c', KeyModifiers::CTRL, KeyEventKind::Release));
        assert!(!interrupts('c', KeyModifiers::NONE, KeyEventKind::Press));
    }
}
