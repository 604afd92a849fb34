//! Encodes changed cells in few bytes, by remembering the terminal's cursor and pen.

use std::ops::Range;

use crossterm::cursor::MoveTo;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::terminal::{DisableLineWrap, EnableLineWrap};

use super::cell::Cell;
use super::code::{Code, queue};
use super::style::Style;

/// Cells that are side by side, as indices into the canvas.
pub(crate) type Run = Range<usize>;

/// A phrase of uncertain width may run on into this many spaces after it.
pub(crate) const MOST_SPILL: usize = 16;
/// From this size a frame may tear, so it asks the terminal to show it all at once.
const LARGE_FRAME: usize = 1024;

/// What a frame must write, each in reading order.
#[derive(Default)]
pub(crate) struct Damage {
    pub runs: Vec<Run>,
    /// Rows that are written whole, because they hold text of uncertain width.
    pub rows: Vec<Run>,
}

pub(crate) struct Writer {
    columns: usize,
    pub has_cleared: bool,
    /// The index of the cell under the cursor, if that is known.
    cursor: Option<usize>,
    pen: Style,
}

impl Writer {
    pub fn new(columns: usize) -> Self {
        Self {
            columns,
            has_cleared: false,
            cursor: None,
            pen: Style::PLAIN,
        }
    }

    pub fn write(&mut self, cells: &[Cell], mut damage: Damage, out: &mut String) {
        let start = out.len();
        if !self.has_cleared {
            queue(out, Code::PLAIN);
            queue(out, Clear(ClearType::All));
            self.move_to(0, out);
            self.has_cleared = true;
        }

        // Starting at the nearer end saves one of the two jumps between a snake's head and its tail.
        if self.is_nearer_the_end(&damage.runs) {
            damage.runs.reverse();
        }
        for run in damage.runs {
            self.write_run(cells, run, out);
        }
        for row in damage.rows {
            self.rewrite_row(cells, row, out);
        }

        if out.len() - start >= LARGE_FRAME {
            let frame = out.split_off(start);
            queue(out, BeginSynchronizedUpdate);
            out.push_str(&frame);
            queue(out, EndSynchronizedUpdate);
        }
    }

    fn is_nearer_the_end(&self, runs: &[Run]) -> bool {
        let (Some(cursor), [first, .., last]) = (self.cursor, runs) else {
            return false;
        };
        cursor.abs_diff(last.start) < cursor.abs_diff(first.start)
    }

    /// Writes a row so that whatever follows a phrase of uncertain width lands in its own columns.
    fn rewrite_row(&mut self, cells: &[Cell], row: Run, out: &mut String) {
        // Such text must not run on into the next row. Wrapping is on otherwise, because without it
        // tmux drops a space that is written over a space, as is done to wipe beside a block.
        queue(out, DisableLineWrap);

        let mut start = row.start;
        while start < row.end {
            let is_uncertain = cells[start].uncertain_width;
            let length = cells[start..row.end]
                .iter()
                .take_while(|cell| cell.uncertain_width == is_uncertain)
                .count();
            let run = start..start + length;
            start = run.end;

            if is_uncertain {
                // The phrase may not cover what was here before, and may run on into the spaces.
                start += cells[run.end..row.end]
                    .iter()
                    .take(MOST_SPILL - 1)
                    .take_while(|cell| cell.is_space() && !cell.uncertain_width)
                    .count();
                self.erase(cells, run.start..start, out);
            }
            self.write_run(cells, run, out);
        }
        queue(out, EnableLineWrap);
    }

    fn erase(&mut self, cells: &[Cell], run: Run, out: &mut String) {
        self.move_to(run.start, out);
        for cell in &cells[run] {
            self.write_cell(&Cell::new(' ', cell.style), out);
        }
        self.cursor = None;
    }

    fn write_run(&mut self, cells: &[Cell], run: Run, out: &mut String) {
        self.move_to(run.start, out);
        for cell in &cells[run.clone()] {
            self.write_cell(cell, out);
        }

        // Terminals differ on where the cursor stands after the last column.
        let ends_the_row = run.end.is_multiple_of(self.columns);
        self.cursor = if ends_the_row || cells[run.start].uncertain_width {
            None
        } else {
            Some(run.end)
        };
    }

    fn write_cell(&mut self, cell: &Cell, out: &mut String) {
        // A space shows only the background, so the rest of the pen may stay.
        let is_gap = cell.is_space() && !cell.style.reverse && !self.pen.reverse;
        let to = if is_gap {
            self.pen.on(cell.style.bg)
        } else {
            cell.style
        };
        queue(out, Code::Pen { from: self.pen, to });
        self.pen = to;
        out.push_str(&cell.text);
    }

    fn move_to(&mut self, index: usize, out: &mut String) {
        let (x, y) = self.position(index);
        match self.cursor.map(|cursor| self.position(cursor)) {
            Some((from_x, from_y)) => {
                let columns = x - from_x;
                let rows = y - from_y;
                queue(out, Code::MoveBy { columns, rows });
            }
            None => queue(out, MoveTo(x as u16, y as u16)),
        }
        self.cursor = Some(index);
    }

    fn position(&self, index: usize) -> (isize, isize) {
        let x = index % self.columns;
        let y = index / self.columns;
        (x as isize, y as isize)
    }
}
