//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::{cursor, event, execute, queue, style, terminal};

const PUSH_TITLE: &str = "\x1b[22;0t";
const POP_TITLE: &str = "\x1b[23;0t";

/// Global, so that the panic hook can see it.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped.
pub(crate) struct Session {
    title: &'static str,
}

impl Session {
    pub fn begin(title: &'static str) -> io::Result<Self> {
        let report = std::panic::take_hook();
        // First, or the message would vanish with the alternate screen.
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let session = Self { title };
        session.take()?;
        Ok(session)
    }

    /// Sets the terminal up afresh, whatever was done to it meanwhile.
    pub fn take(&self) -> io::Result<()> {
        restore();
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide,
            event::EnableFocusChange,
            event::EnableBracketedPaste,
            style::Print(PUSH_TITLE),
            terminal::SetTitle(self.title),
        )
    }

    /// Gives the terminal back and stops, as Ctrl-Z would outside raw mode, until `fg`.
    #[cfg(unix)]
    pub fn suspend(&self) -> io::Result<()> {
        use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
        restore();
        // Without a job-control shell above us, nothing would ever wake us.
        if getsid(None)? != getpgrp() {
            kill_current_process_group(Signal::STOP)?;
        }
        self.take()
    }

    #[cfg(not(unix))]
    pub fn suspend(&self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step goes on past an error in the one before: after a hang-up, some will fail.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = queue!(out, style::Print(POP_TITLE), style::SetAttribute(style::Attribute::Reset));
        let _ = queue!(out, event::DisableBracketedPaste);
        let _ = queue!(out, event::DisableFocusChange);
        let _ = queue!(out, terminal::EnableLineWrap, terminal::LeaveAlternateScreen, cursor::Show);
        let _ = out.flush();
        let _ = terminal::disable_raw_mode();
    }
}

/// Standard output without its line buffer, which would split a frame at each line feed.
#[cfg(unix)]
pub(crate) fn screen() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from)
}

#[cfg(not(unix))]
pub(crate) fn screen() -> io::Result<impl Write> {
    Ok(io::stdout())
}
