//! Taking the terminal over, and giving it back whatever happens.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyboardEnhancementFlags as Keyboard};
use crossterm::{cursor, terminal};

use crate::device;
use crate::input::events::Reports;
use crate::output::code::{Code, queue};

/// How long a terminal that takes no output may delay the exit.
const PATIENCE: Duration = Duration::from_millis(500);

// Global, so that the panic hook can see them.
static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);
static RELEASES: AtomicBool = AtomicBool::new(false);

pub(crate) fn restore_on_panic() {
    let report = std::panic::take_hook();
    // First, or the message would vanish with the alternate screen.
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
}

/// Sets the terminal up afresh, whatever was done to it meanwhile.
pub(crate) fn take(title: &str, out: &mut String) -> io::Result<()> {
    restore();
    terminal::enable_raw_mode()?;
    TAKEN.store(true, SeqCst);
    queue(out, terminal::EnterAlternateScreen);
    queue(out, terminal::DisableLineWrap);
    queue(out, cursor::Hide);
    queue(out, event::EnableFocusChange);
    queue(out, event::EnableBracketedPaste);
    queue(out, Code::PUSH_TITLE);
    queue(out, terminal::SetTitle(title));
    Ok(())
}

/// Asks for these reports, where they differ from those in force.
pub(crate) fn ask_for(reports: Reports, out: &mut String) {
    if MOUSE.swap(reports.mouse, SeqCst) != reports.mouse {
        device::report_mouse(reports.mouse, out);
    }
    // Windows reports releases unasked.
    let keyboard = Keyboard::DISAMBIGUATE_ESCAPE_CODES | Keyboard::REPORT_EVENT_TYPES;
    match (
        RELEASES.swap(reports.releases, SeqCst),
        reports.releases && cfg!(unix),
    ) {
        (false, true) => queue(out, event::PushKeyboardEnhancementFlags(keyboard)),
        (true, false) if cfg!(unix) => queue(out, event::PopKeyboardEnhancementFlags),
        _ => {}
    }
}

/// Gives the terminal back, and returns whether it took all that there was to write.
pub(crate) fn restore() -> bool {
    if !TAKEN.swap(false, SeqCst) || !device::is_in_front() {
        return true;
    }
    let mut out = String::new();
    ask_for(Reports::default(), &mut out);
    queue(&mut out, terminal::EndSynchronizedUpdate);
    queue(&mut out, Code::POP_TITLE);
    queue(&mut out, Code::PLAIN);
    queue(&mut out, event::DisableBracketedPaste);
    queue(&mut out, event::DisableFocusChange);
    // Where there is no alternate screen, the last frame would stay.
    queue(&mut out, terminal::Clear(terminal::ClearType::All));
    queue(&mut out, cursor::MoveTo(0, 0));
    queue(&mut out, terminal::EnableLineWrap);
    queue(&mut out, terminal::LeaveAlternateScreen);
    queue(&mut out, cursor::Show);
    device::unblock();
    let (began, mut rest) = (Instant::now(), out.as_bytes());
    while !rest.is_empty() && began.elapsed() < PATIENCE {
        // After a hang-up there is nobody to write to.
        rest = &rest[device::write(rest, PATIENCE / 10).unwrap_or(rest.len())..];
    }
    let _ = terminal::disable_raw_mode();
    rest.is_empty()
}
