//! Encodes changed cells in few bytes, by remembering the terminal's cursor and pen.

use std::ops::Range;

use crossterm::cursor::MoveTo;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};

use crate::output::cell::Cell;
use crate::output::code::{Code, queue};
use crate::output::style::Style;

/// Cells that are side by side, as indices into the canvas.
pub(crate) type Run = Range<usize>;

/// A loose phrase may run on into this many spaces after it.
pub(crate) const MOST_SPILL: usize = 16;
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
        Self {
            columns,
            cleared: false,
            cursor: None,
            pen: Style::PLAIN,
        }
    }

    /// Writes the changed `runs`, and the `mended` rows whole.
    pub fn write(
        &mut self,
        cells: &[Cell],
        runs: &mut Vec<Run>,
        any_order: bool,
        mended: &[Run],
        out: &mut String,
    ) {
        let start = out.len();
        if !std::mem::replace(&mut self.cleared, true) {
            queue(out, Code::PLAIN);
            queue(out, Clear(ClearType::All));
            self.move_to(0, out);
        }
        if any_order && runs.len() <= MOST_REORDERED {
            split_by_style(cells, runs);
            for first in 0..runs.len() {
                let (_, best) = self.cheapest(cells, &mut runs[first..], out);
                runs.swap(first, first + best);
                self.write_run(cells, &runs[first], out);
            }
        } else {
            runs.iter().for_each(|run| self.write_run(cells, run, out));
        }
        mended
            .iter()
            .for_each(|row| self.mend(cells, row.clone(), out));
        if out.len() - start >= LARGE_FRAME {
            let frame = out.split_off(start);
            queue(out, BeginSynchronizedUpdate);
            *out += &frame;
            queue(out, EndSynchronizedUpdate);
        }
    }

    /// Writes a row so that whatever follows a loose phrase lands in its own columns.
    fn mend(&mut self, cells: &[Cell], mut row: Run, out: &mut String) {
        while !row.is_empty() {
            let (rest, loose) = (&cells[row.clone()], cells[row.start].loose);
            let length = rest.iter().take_while(|cell| cell.loose == loose).count();
            let run = row.start..row.start + length;
            row.start = run.end;
            if loose {
                let spaces = rest[length..].iter().take(MOST_SPILL - 1);
                row.start += spaces
                    .take_while(|cell| cell.is_space() && !cell.loose)
                    .count();
                // The phrase may not cover what was here before.
                self.move_to(run.start, out);
                for cell in &cells[run.start..row.start] {
                    self.write_cell(&Cell::new(' ', cell.style), out);
                }
                self.cursor = None;
            }
            self.write_run(cells, &run, out);
        }
    }

    /// The fewest bytes that these runs take, and which to write first. `scratch` is left as found.
    fn cheapest(&self, cells: &[Cell], runs: &mut [Run], scratch: &mut String) -> (usize, usize) {
        let start = scratch.len();
        // On a tie the lowest run goes first, which leaves the cursor high: down is cheaper than up.
        let trials = (0..runs.len()).rev().map(|first| {
            runs.swap(0, first);
            let mut trial = *self;
            trial.write_run(cells, &runs[0], scratch);
            let bytes = scratch.len() - start + trial.cheapest(cells, &mut runs[1..], scratch).0;
            scratch.truncate(start);
            runs.swap(0, first);
            (bytes, first)
        });
        trials.min_by_key(|&(bytes, _)| bytes).unwrap_or((0, 0))
    }

    fn write_run(&mut self, cells: &[Cell], run: &Run, out: &mut String) {
        self.move_to(run.start, out);
        cells[run.clone()]
            .iter()
            .for_each(|cell| self.write_cell(cell, out));
        // Terminals differ on where the cursor stands after the last column.
        let (x, y) = (
            run.start % self.columns + run.len(),
            run.start / self.columns,
        );
        self.cursor = (x < self.columns && !cells[run.start].loose).then_some((x, y));
    }

    fn write_cell(&mut self, cell: &Cell, out: &mut String) {
        // A space shows only the background, so the rest of the pen may stay.
        let is_gap = cell.is_space() && !cell.style.reverse && !self.pen.reverse;
        let to = if is_gap {
            self.pen.on(cell.style.bg)
        } else {
            cell.style
        };
        queue(
            out,
            Code::Pen {
                from: std::mem::replace(&mut self.pen, to),
                to,
            },
        );
        *out += &cell.text;
    }

    fn move_to(&mut self, index: usize, out: &mut String) {
        let (x, y, start) = (index % self.columns, index / self.columns, out.len());
        if let Some((from_x, from_y)) = self.cursor.replace((x, y)) {
            queue(
                out,
                Code::Travel(x as isize - from_x as isize, y as isize - from_y as isize),
            );
            let digits = |n: usize| (n + 1).ilog10() as usize + 1;
            if out.len() - start <= "\x1b[;H".len() + digits(x) + digits(y) {
                return;
            }
        }
        out.truncate(start);
        queue(out, MoveTo(x as u16, y as u16));
    }
}

/// Splits runs where the style changes, for as long as they stay few enough to reorder.
fn split_by_style(cells: &[Cell], runs: &mut Vec<Run>) {
    let mut at = 0;
    while at < runs.len() && runs.len() < MOST_REORDERED {
        let run = runs[at].clone();
        if let Some(change) = run
            .clone()
            .find(|&index| cells[index].style != cells[run.start].style)
        {
            runs[at].end = change;
            runs.push(change..run.end);
        }
        at += 1;
    }
}
