//! The commands that take a terminal over, and give it back.

use bevy_ecs::prelude::*;
use crossterm::event::{self, KeyboardEnhancementFlags};
use crossterm::{cursor, terminal};

use super::code::{Code, queue};

/// What the terminal is asked to report besides key presses. Not every terminal can.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Reports {
    /// Clicks, drags and the wheel. Meanwhile, selecting text needs Shift.
    pub mouse: bool,
    /// Keys coming up.
    pub releases: bool,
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
    match (from.mouse, to.mouse) {
        (false, true) => queue(out, Code::MOUSE_ON),
        (true, false) => queue(out, Code::MOUSE_OFF),
        _ => {}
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
