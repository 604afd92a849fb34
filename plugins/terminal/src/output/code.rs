//! Our own crossterm commands, for what crossterm lacks or says in more bytes.

use std::fmt::{self, Write};

use crossterm::{Command, cursor};

use super::style::{Color, Style};

#[derive(Clone, Copy)]
pub(crate) enum Code {
    /// Changes the colours and attributes.
    Pen {
        from: Style,
        to: Style,
    },
    /// Moves the cursor right and down, or the other way if negative.
    MoveBy {
        columns: isize,
        rows: isize,
    },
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
    /// crossterm's own also asks for every motion, which would wake an idle game.
    pub const CLICKS_ON: Self = Self::Fixed("\x1b[?1000h\x1b[?1006h");
    pub const DRAGS_ON: Self = Self::Fixed("\x1b[?1002h\x1b[?1006h");
    pub const MOUSE_OFF: Self = Self::Fixed("\x1b[?1006l\x1b[?1002l\x1b[?1000l");
    pub const ASK_CURSOR_POSITION: Self = Self::Fixed("\x1b[6n");
    pub const ASK_DEVICE_ATTRIBUTES: Self = Self::Fixed("\x1b[c");
}

/// Appends a command's sequence.
pub(crate) fn queue(out: &mut String, command: impl Command) {
    command
        .write_ansi(out)
        .expect("writing to a string should not fail");
}

impl Command for Code {
    fn write_ansi(&self, out: &mut impl Write) -> fmt::Result {
        match *self {
            Self::Pen { from, to } if from == to => Ok(()),
            Self::Pen { from, to } => switch_pen(from, to, out),
            Self::MoveBy { columns, rows } => {
                move_down(rows, out)?;
                move_right(columns, out)
            }
            Self::Fixed(sequence) => out.write_str(sequence),
        }
    }

    #[cfg(windows)]
    fn execute_winapi(&self) -> std::io::Result<()> {
        Err(std::io::ErrorKind::Unsupported.into())
    }
}

fn move_down(rows: isize, out: &mut impl Write) -> fmt::Result {
    let distance = rows.unsigned_abs();
    match rows {
        ..-1 => cursor::MoveUp(distance as u16).write_ansi(out),
        -1 => out.write_str("\x1bM"),
        0 => Ok(()),
        // On Windows a line feed also returns the carriage.
        1..=3 if cfg!(unix) => out.write_str(&"\n\n\n"[..distance]),
        _ => cursor::MoveDown(distance as u16).write_ansi(out),
    }
}

fn move_right(columns: isize, out: &mut impl Write) -> fmt::Result {
    let distance = columns.unsigned_abs();
    match columns {
        ..-3 => cursor::MoveLeft(distance as u16).write_ansi(out),
        -3..=0 => out.write_str(&"\x08\x08\x08"[..distance]),
        1 => out.write_str("\x1b[C"),
        _ => cursor::MoveRight(distance as u16).write_ansi(out),
    }
}

/// Writes one Select Graphic Rendition sequence, with only what differs.
fn switch_pen(mut from: Style, to: Style, out: &mut impl Write) -> fmt::Result {
    const FOREGROUND: u8 = 30;
    const BACKGROUND: u8 = 40;
    let mut parameters = Vec::new();

    let switches_off = (from.bold && !to.bold)
        || (from.reverse && !to.reverse)
        || (from.fg != Color::Default && to.fg == Color::Default)
        || to == Style::PLAIN;
    if switches_off {
        // An empty parameter resets everything, in fewer bytes than any one "off" code.
        parameters.push(String::new());
        from = Style::PLAIN;
    }

    if to.bold && !from.bold {
        parameters.push("1".to_owned());
    }
    if to.reverse && !from.reverse {
        parameters.push("7".to_owned());
    }
    if to.fg != from.fg {
        parameters.push(color_parameter(to.fg, FOREGROUND));
    }
    if to.bg != from.bg {
        parameters.push(color_parameter(to.bg, BACKGROUND));
    }
    write!(out, "\x1b[{}m", parameters.join(";"))
}

/// `base` is the code for black, from which the others count.
fn color_parameter(color: Color, base: u8) -> String {
    match color {
        Color::Palette(dark @ ..8) => (base + dark).to_string(),
        Color::Palette(bright @ ..16) => (base + 60 + (bright - 8)).to_string(),
        Color::Palette(index) => format!("{};5;{index}", base + 8),
        Color::Default => (base + 9).to_string(),
    }
}
