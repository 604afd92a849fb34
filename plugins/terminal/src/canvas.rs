//! A grid of what should be on screen, which remembers what is.

use arrayvec::ArrayString;
use bevy_ecs::prelude::*;

use crate::style::{Color, Style};
use crate::text::shape;
use crate::writer::{Run, Writer};

/// Larger than any real window, and small enough to allocate whatever size is reported.
const MOST_COLUMNS: u16 = 2100;
const MOST_ROWS: u16 = 1100;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Cell {
    /// A character and its combining marks. Empty in the second column of a wide character.
    pub text: ArrayString<12>,
    pub style: Style,
}

impl Cell {
    fn new(c: char, style: Style) -> Self {
        let mut text = ArrayString::new();
        text.push(c);
        // Blank cells are all alike, whatever pen drew them.
        Self {
            text,
            style: if c == ' ' && style.leaves_spaces_blank() { Style::PLAIN } else { style },
        }
    }

    pub fn blank() -> Self {
        Self::new(' ', Style::PLAIN)
    }

    fn continues_wide(&self) -> bool {
        self.text.is_empty()
    }
}

/// The screen. Drawing and [flushing](Self::flush) cost in step with the cells that change.
#[derive(Resource)]
pub struct Canvas {
    columns: usize,
    wanted: Vec<Cell>,
    shown: Vec<Cell>,
    /// Cells that may differ between the two, perhaps more than once.
    dirty: Vec<usize>,
    runs: Vec<Run>,
    writer: Writer,
    ascii: bool,
    colour: bool,
    bell: bool,
}

impl Canvas {
    /// A blank canvas, whose first flush clears the terminal.
    pub fn new(columns: u16, rows: u16) -> Self {
        let mut canvas = Self {
            columns: 1,
            wanted: Vec::new(),
            shown: Vec::new(),
            dirty: Vec::new(),
            runs: Vec::new(),
            writer: Writer::new(1),
            ascii: false,
            colour: true,
            bell: false,
        };
        canvas.reset(columns, rows);
        canvas
    }

    /// Makes it blank and of this size, and forgets what the terminal shows.
    pub fn reset(&mut self, columns: u16, rows: u16) {
        self.columns = columns.clamp(1, MOST_COLUMNS).into();
        for cells in [&mut self.wanted, &mut self.shown] {
            cells.clear();
            cells.resize(self.columns * usize::from(rows.clamp(1, MOST_ROWS)), Cell::blank());
        }
        self.dirty.clear();
        self.writer = Writer::new(self.columns);
    }

    /// Limits what is drawn from now on: to ASCII characters, or to no colour.
    pub fn restrict(&mut self, ascii: bool, colour: bool) {
        (self.ascii, self.colour) = (ascii, colour);
    }

    /// The width.
    pub fn columns(&self) -> i32 {
        self.columns as i32
    }

    /// The height.
    pub fn rows(&self) -> i32 {
        (self.wanted.len() / self.columns) as i32
    }

    /// Blanks every cell. What is then drawn as it was before is not written again.
    pub fn clear(&mut self) {
        (0..self.wanted.len()).for_each(|index| self.set(index, Cell::blank()));
    }

    /// Draws text, clipped to the canvas, and returns the column after it.
    /// Nothing in the text can reach the terminal as a control.
    pub fn print(&mut self, mut x: i32, y: i32, text: &str, mut style: Style) -> i32 {
        if !self.colour {
            (style.fg, style.bg) = (Color::Default, Color::Default);
        }
        let mut last = None;
        for (c, columns) in text.chars().filter_map(shape) {
            if self.ascii && !c.is_ascii() {
                for column in x..x + columns {
                    self.put(column, y, if c == '…' { '~' } else { '?' }, 1, style);
                }
            } else if columns > 0 {
                last = self.put(x, y, c, columns, style);
            } else if let Some(index) = last {
                let mut cell: Cell = self.wanted[index];
                // Marks past the cell's room are dropped.
                let _ = cell.text.try_push(c);
                self.set(index, cell);
            }
            x += columns;
        }
        x
    }

    /// Rings the bell with the next flush.
    pub fn ring(&mut self) {
        self.bell = true;
    }

    /// Appends the bytes that bring the terminal up to date: none, if it is.
    pub fn flush(&mut self, out: &mut Vec<u8>) {
        self.dirty.sort_unstable();
        self.dirty.dedup();
        self.runs.clear();
        let mut any_wide = false;
        for index in self.dirty.drain(..) {
            let (cell, was) =
                (self.wanted[index], std::mem::replace(&mut self.shown[index], self.wanted[index]));
            if cell == was {
                continue;
            }
            let is_wide = self.wanted.get(index + 1).is_some_and(Cell::continues_wide);
            any_wide |= is_wide || was.continues_wide() || cell.continues_wide();
            if cell.continues_wide() {
                continue;
            }
            let end = index + 1 + usize::from(is_wide);
            match self.runs.last_mut() {
                Some(run)
                    if run.end == index
                        && index % self.columns > 0
                        && self.wanted[run.start].style == cell.style =>
                {
                    run.end = end
                }
                _ => self.runs.push(index..end),
            }
        }
        // Writing over half of a wide character erases the other half, so there order matters.
        self.writer.write(&self.wanted, &mut self.runs, !any_wide, out);
        if std::mem::take(&mut self.bell) {
            out.push(0x07);
        }
    }

    fn put(&mut self, x: i32, y: i32, c: char, columns: i32, style: Style) -> Option<usize> {
        if x < 0 || x + columns > self.columns() || !(0..self.rows()).contains(&y) {
            return None;
        }
        let index = y as usize * self.columns + x as usize;
        let end = index + columns as usize;
        if self.wanted[index].continues_wide() {
            self.set(index - 1, Cell::blank());
        }
        if self.wanted.get(end).is_some_and(Cell::continues_wide) {
            self.set(end, Cell::blank());
        }
        self.set(index, Cell::new(c, style));
        if columns == 2 {
            self.set(index + 1, Cell { text: ArrayString::new(), style });
        }
        Some(index)
    }

    fn set(&mut self, index: usize, cell: Cell) {
        if self.wanted[index] != cell {
            self.wanted[index] = cell;
            self.dirty.push(index);
        }
    }
}

#[cfg(test)]
mod tests;
