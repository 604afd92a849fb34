//! Encodes changed cells in few bytes, by remembering the terminal's cursor and pen.

use std::{io::Write, ops::Range};

use crate::canvas::Cell;
use crate::style::Style;

/// Changed cells that are side by side and in one style, as indices into the canvas.
pub(crate) type Run = Range<usize>;

/// A moving snake changes three runs. Up to this many, every order is tried.
const MOST_REORDERED: usize = 4;
/// From this size a frame may tear, so it asks the terminal to show it all at once.
const LARGE_FRAME: usize = 1024;

#[derive(Clone, Copy)]
pub(crate) struct Writer {
    columns: usize,
    cleared: bool,
    /// Column and row, if known.
    cursor: Option<(usize, usize)>,
    pen: Style,
}

impl Writer {
    pub fn new(columns: usize) -> Self {
        Self { columns, cleared: false, cursor: None, pen: Style::PLAIN }
    }

    pub fn write(&mut self, cells: &[Cell], runs: &mut [Run], any_order: bool, out: &mut Vec<u8>) {
        let start = out.len();
        if !std::mem::replace(&mut self.cleared, true) {
            out.extend(b"\x1b[m\x1b[2J\x1b[H");
            self.cursor = Some((0, 0));
        }
        if any_order && runs.len() <= MOST_REORDERED {
            for first in 0..runs.len() {
                let (_, best) = self.cheapest(cells, &mut runs[first..], out);
                runs.swap(first, first + best);
                self.write_run(cells, &runs[first], out);
            }
        } else {
            runs.iter().for_each(|run| self.write_run(cells, run, out));
        }
        if out.len() - start >= LARGE_FRAME {
            out.splice(start..start, *b"\x1b[?2026h");
            out.extend(b"\x1b[?2026l");
        }
    }

    /// The fewest bytes that these runs take, and which to write first. `scratch` is left as found.
    fn cheapest(&self, cells: &[Cell], runs: &mut [Run], scratch: &mut Vec<u8>) -> (usize, usize) {
        let start = scratch.len();
        let trials = (0..runs.len()).map(|first| {
            runs.swap(0, first);
            let mut trial = *self;
            trial.write_run(cells, &runs[0], scratch);
            let bytes = scratch.len() - start + trial.cheapest(cells, &mut runs[1..], scratch).0;
            scratch.truncate(start);
            runs.swap(0, first);
            (bytes, first)
        });
        trials.min().unwrap_or((0, 0))
    }

    fn write_run(&mut self, cells: &[Cell], run: &Run, out: &mut Vec<u8>) {
        let (x, y) = (run.start % self.columns, run.start / self.columns);
        self.move_to(x, y, out);
        let cells = &cells[run.clone()];
        if !(self.pen.leaves_spaces_blank() && cells.iter().all(|cell| *cell == Cell::blank())) {
            cells[0].style.switch_from(self.pen, out);
            self.pen = cells[0].style;
        }
        cells.iter().for_each(|cell| out.extend(cell.text.as_bytes()));
        // Terminals differ on where the cursor stands after the last column, and on the width of
        // characters past the alphabets and symbols.
        let sure = cells.iter().all(|cell| cell.text.chars().all(|c| c < '\u{2e80}'));
        self.cursor = Some((x + cells.len(), y)).filter(|&(x, _)| sure && x < self.columns);
    }

    fn move_to(&self, x: usize, y: usize, out: &mut Vec<u8>) {
        let start = out.len();
        if let Some((from_x, from_y)) = self.cursor {
            // Elsewhere a line feed may also return the carriage.
            let down: &[u8] = if cfg!(unix) { b"\n" } else { b"" };
            step(y.saturating_sub(from_y), down, 'B', out);
            step(from_y.saturating_sub(y), b"\x1bM", 'A', out);
            step(x.saturating_sub(from_x), b"", 'C', out);
            step(from_x.saturating_sub(x), b"\x08", 'D', out);
            let digits = |n: usize| (n + 1).ilog10() as usize + 1;
            if out.len() - start <= "\x1b[;H".len() + digits(x) + digits(y) {
                return;
            }
        }
        out.truncate(start);
        let _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
    }
}

/// Moves the cursor `count` cells one way, by repeating a `short` code if there is one and that is less.
fn step(count: usize, short: &[u8], letter: char, out: &mut Vec<u8>) {
    if count == 0 || (!short.is_empty() && count * short.len() < 4) {
        (0..count).for_each(|_| out.extend(short));
    } else if count == 1 {
        let _ = write!(out, "\x1b[{letter}");
    } else {
        let _ = write!(out, "\x1b[{count}{letter}");
    }
}
