//! The commands that take a terminal over, and give it back.

use bevy_ecs::prelude::*;
use crossterm::event::{self, KeyboardEnhancementFlags};
use crossterm::{cursor, terminal};

use super::code::{Code, queue};

/// What the terminal is asked to report besides key presses. Not every terminal can.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Reports {
    /// While it reports any of it, selecting text needs Shift.
    pub mouse: MouseReports,
    /// Keys coming up.
    pub releases: bool,
}

/// How much of what the mouse does is reported.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum MouseReports {
    /// None of it.
    #[default]
    Off,
    /// The buttons and the wheel.
    Clicks,
    /// Those, and every move with a button down.
    Drags,
}

pub(crate) fn enter(title: &str, out: &mut String) {
    queue(out, terminal::EnterAlternateScreen);
    queue(out, terminal::EnableLineWrap);
    queue(out, cursor::Hide);
    queue(out, event::EnableFocusChange);
    queue(out, event::EnableBracketedPaste);
    queue(out, Code::PUSH_TITLE);
    queue(out, terminal::SetTitle(title));
}

pub(crate) fn change_reports(from: Reports, to: Reports, out: &mut String) {
    if from.mouse != to.mouse {
        if from.mouse != MouseReports::Off {
            queue(out, Code::MOUSE_OFF);
        }
        match to.mouse {
            MouseReports::Off => {}
            MouseReports::Clicks => queue(out, Code::CLICKS_ON),
            MouseReports::Drags => queue(out, Code::DRAGS_ON),
        }
    }

    let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES;
    match (from.releases, to.releases) {
        (false, true) => queue(out, event::PushKeyboardEnhancementFlags(flags)),
        (true, false) => queue(out, event::PopKeyboardEnhancementFlags),
        _ => {}
    }
}

/// Undoes [`enter`], and the reports that are in force.
pub(crate) fn leave(reports: Reports, out: &mut String) {
    change_reports(reports, Reports::default(), out);
    queue(out, terminal::EndSynchronizedUpdate);
    queue(out, Code::POP_TITLE);
    queue(out, Code::PLAIN);
    queue(out, event::DisableBracketedPaste);
    queue(out, event::DisableFocusChange);
    // Where there is no alternate screen, the last frame would stay.
    queue(out, terminal::Clear(terminal::ClearType::All));
    queue(out, cursor::MoveTo(0, 0));
    queue(out, terminal::EnableLineWrap);
    queue(out, terminal::LeaveAlternateScreen);
    queue(out, cursor::Show);
}
