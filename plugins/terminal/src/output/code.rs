//! Our own crossterm commands, for what crossterm lacks or says in more bytes.

use std::fmt::{self, Write};

use crossterm::{Command, cursor};

use crate::output::style::{Color, Style};

#[derive(Clone, Copy)]
pub(crate) enum Code {
    /// Changes the colours and attributes.
    Pen {
        from: Style,
        to: Style,
    },
    /// Moves the cursor by columns and rows.
    Travel(isize, isize),
    Fixed(&'static str),
}

impl Code {
    pub const PLAIN: Self = Self::Fixed("\x1b[m");
    /// A terminal that reads UTF-8 as Latin-1 takes some bytes for controls, one of which protects
    /// cells from being cleared. This lifts that.
    pub const UNPROTECT: Self = Self::Fixed("\x1b[0\"q");
    pub const BELL: Self = Self::Fixed("\x07");
    pub const PUSH_TITLE: Self = Self::Fixed("\x1b[22;0t");
    pub const POP_TITLE: Self = Self::Fixed("\x1b[23;0t");
}

/// Appends a command's sequence.
pub(crate) fn queue(out: &mut String, command: impl Command) {
    // Writing to a string cannot fail.
    let _ = command.write_ansi(out);
}

impl Command for Code {
    fn write_ansi(&self, out: &mut impl Write) -> fmt::Result {
        match *self {
            Self::Pen { from, to } if from == to => Ok(()),
            Self::Pen { from, to } => switch_pen(from, to, out),
            Self::Travel(columns, rows) => {
                let (across, down) = (columns.unsigned_abs() as u16, rows.unsigned_abs() as u16);
                match rows {
                    // On Windows a line feed also returns the carriage.
                    0..=3 if cfg!(unix) || rows == 0 => {
                        (0..rows).try_for_each(|_| out.write_char('\n'))
                    }
                    -1 => out.write_str("\x1bM"),
                    ..-1 => cursor::MoveUp(down).write_ansi(out),
                    _ => cursor::MoveDown(down).write_ansi(out),
                }?;
                match columns {
                    -3..=0 => (0..across).try_for_each(|_| out.write_char('\x08')),
                    1 => out.write_str("\x1b[C"),
                    ..-3 => cursor::MoveLeft(across).write_ansi(out),
                    _ => cursor::MoveRight(across).write_ansi(out),
                }
            }
            Self::Fixed(sequence) => out.write_str(sequence),
        }
    }

    #[cfg(windows)]
    fn execute_winapi(&self) -> std::io::Result<()> {
        Err(std::io::ErrorKind::Unsupported.into())
    }
}

fn switch_pen(from: Style, to: Style, out: &mut impl Write) -> fmt::Result {
    let switches_off = (from.bold && !to.bold)
        || (from.reverse && !to.reverse)
        || (from.fg != Color::Default && to.fg == Color::Default)
        || (from.bg != Color::Default && to == Style::PLAIN);
    // An empty parameter resets everything, in fewer bytes than any one "off" code.
    let from = if switches_off { Style::PLAIN } else { from };
    let mut separator = if switches_off { ";" } else { "" };
    out.write_str("\x1b[")?;
    let mut parameter =
        |text: fmt::Arguments| write!(out, "{}{text}", std::mem::replace(&mut separator, ";"));
    if to.bold && !from.bold {
        parameter(format_args!("1"))?;
    }
    if to.reverse && !from.reverse {
        parameter(format_args!("7"))?;
    }
    for (color, was, base) in [(to.fg, from.fg, 30), (to.bg, from.bg, 40)] {
        match color {
            Color::Palette(n @ ..8) if color != was => parameter(format_args!("{}", base + n))?,
            Color::Palette(n @ ..16) if color != was => {
                parameter(format_args!("{}", base + 52 + n))?
            }
            Color::Palette(n) if color != was => parameter(format_args!("{};5;{n}", base + 8))?,
            Color::Default if color != was => parameter(format_args!("{}", base + 9))?,
            _ => {}
        }
    }
    out.write_char('m')
}
