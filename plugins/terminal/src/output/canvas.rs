//! A grid of what should be on screen, which remembers what is.

use arrayvec::ArrayString;
use bevy_ecs::prelude::*;

use crate::abilities::{Abilities, Charset, Colours};
use crate::output::cell::Cell;
use crate::output::code::{Code, queue};
use crate::output::style::{Color, Style};
use crate::output::text::{is_sure, shape};
use crate::output::writer::{MOST_SPILL, Run, Writer};

/// Larger than any real window, and small enough to allocate whatever size is reported.
const MOST_COLUMNS: u16 = 2100;
const MOST_ROWS: u16 = 1100;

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
    limits: Abilities,
    /// What stands in for the terminal's own two colours.
    paper: Style,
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
            limits: Abilities::default(),
            paper: Style::PLAIN,
            bell: false,
        };
        canvas.reset(columns, rows);
        canvas
    }

    /// Makes it blank and of this size, and forgets what the terminal shows.
    pub fn reset(&mut self, columns: u16, rows: u16) {
        self.columns = columns.clamp(1, MOST_COLUMNS).into();
        self.wanted.clear();
        self.wanted.resize(
            self.columns * usize::from(rows.clamp(1, MOST_ROWS)),
            Cell::blank(),
        );
        self.forget();
    }

    /// Makes the next flush clear the terminal and write everything.
    pub(crate) fn forget(&mut self) {
        self.shown.clear();
        self.shown.resize(self.wanted.len(), Cell::blank());
        self.dirty.clear();
        self.dirty
            .extend((0..self.wanted.len()).filter(|&at| self.wanted[at] != Cell::blank()));
        self.writer = Writer::new(self.columns);
    }

    /// Limits what is drawn from now on, and gives the colours that `Color::Default` stands for.
    pub fn prepare(&mut self, limits: Abilities, paper: Style) {
        (self.limits, self.paper) = (limits, paper);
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
        let blank = Cell::new(' ', self.inked(Style::PLAIN));
        (0..self.wanted.len()).for_each(|index| self.set(index, blank));
    }

    /// Draws text, clipped to the canvas, and returns the column after it.
    /// Nothing in the text can reach the terminal as a control, or move any other cell.
    pub fn print(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        let (style, charset) = (self.inked(style), self.limits.charset);
        let (mut last, mut loose, mut before) = (None, false, ' ');
        for (c, columns) in text.chars().filter_map(shape) {
            // A phrase ends at a gap, so that the next column of a table lines up.
            loose = !is_sure(c, charset) || loose && (before, c) != (' ', ' ');
            before = c;
            if c == '…' && charset < Charset::Full {
                self.put(
                    x,
                    y,
                    Cell {
                        loose,
                        ..Cell::new('~', style)
                    },
                    1,
                );
            } else if charset == Charset::Ascii && !c.is_ascii() {
                (x..x + columns).for_each(|x| _ = self.put(x, y, Cell::new('?', style), 1));
                loose = false;
            } else if columns > 0 {
                last = self.put(
                    x,
                    y,
                    Cell {
                        loose,
                        ..Cell::new(c, style)
                    },
                    columns,
                );
            } else if let Some(index) = last {
                let mut cell = Cell {
                    loose,
                    ..self.wanted[index]
                };
                // Marks past the cell's room are dropped.
                let _ = cell.text.try_push(c);
                self.set(index, cell);
                if self.wanted.get(index + 1).is_some_and(Cell::continues_wide) {
                    self.set(
                        index + 1,
                        Cell {
                            loose,
                            ..self.wanted[index + 1]
                        },
                    );
                }
            }
            x += columns;
        }
        x
    }

    /// What has been drawn, a line a row.
    pub fn text(&self) -> String {
        let row = |cells: &[Cell]| {
            cells
                .iter()
                .map(|cell| cell.text.as_str())
                .collect::<String>()
        };
        self.wanted
            .chunks(self.columns)
            .map(row)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Rings the bell with the next flush.
    pub fn ring(&mut self) {
        self.bell = true;
    }

    /// Appends the commands that bring the terminal up to date: none, if it is.
    pub fn flush(&mut self, out: &mut String) {
        self.dirty.sort_unstable();
        self.dirty.dedup();
        self.dirty
            .retain(|&index| self.wanted[index] != self.shown[index]);
        self.runs.clear();
        let (mut any_wide, mut mended) = (false, Vec::<Run>::new());
        for &index in &self.dirty {
            let cell = self.wanted[index];
            let was = std::mem::replace(&mut self.shown[index], cell);
            if mended.last().is_some_and(|row| row.contains(&index)) {
                continue;
            }
            let is_wide = self.wanted.get(index + 1).is_some_and(Cell::continues_wide);
            any_wide |= is_wide || was.continues_wide() || cell.continues_wide();
            let column = index % self.columns;
            let row = index - column..index - column + self.columns;
            // Where a loose phrase lies, or spills over, only the terminal knows.
            let before = self.wanted[row.start..index].iter().rev().take(MOST_SPILL);
            let mut before = before.take_while(|it| it.loose || it.is_space());
            if cell.loose || was.loose || before.any(|it| it.loose) {
                self.runs.retain(|run| run.start < row.start);
                mended.push(row);
            } else if !cell.continues_wide() {
                // Some fonts draw a block a hair into the cells beside it, where it stays until wiped.
                let is_smudged =
                    |at: usize| was.is_block() && row.contains(&at) && self.wanted[at].is_space();
                let start = index - usize::from(is_smudged(index.wrapping_sub(1)));
                let end = index + 1 + usize::from(is_wide || is_smudged(index + 1));
                match self.runs.last_mut() {
                    Some(run) if run.end >= start && run.start >= row.start => {
                        run.end = end.max(run.end)
                    }
                    _ => self.runs.push(start..end),
                }
            }
        }
        self.dirty.clear();
        // Writing over half of a wide character erases the other half, so there order matters.
        self.writer
            .write(&self.wanted, &mut self.runs, !any_wide, &mended, out);
        if std::mem::take(&mut self.bell) {
            queue(out, Code::BELL);
        }
    }

    fn inked(&self, style: Style) -> Style {
        let ink = |color, paper| match color {
            _ if self.limits.colours == Colours::None => Color::Default,
            Color::Default => paper,
            _ => color,
        };
        Style {
            fg: ink(style.fg, self.paper.fg),
            bg: ink(style.bg, self.paper.bg),
            ..style
        }
    }

    fn put(&mut self, x: i32, y: i32, cell: Cell, columns: i32) -> Option<usize> {
        if x < 0 || x + columns > self.columns() || !(0..self.rows()).contains(&y) {
            return None;
        }
        let index = y as usize * self.columns + x as usize;
        let end = index + columns as usize;
        if self.wanted[index].continues_wide() {
            self.set(index - 1, Cell::new(' ', self.wanted[index].style));
        }
        if self.wanted.get(end).is_some_and(Cell::continues_wide) {
            self.set(end, Cell::new(' ', self.wanted[end].style));
        }
        self.set(index, cell);
        if columns == 2 {
            self.set(
                index + 1,
                Cell {
                    text: ArrayString::new(),
                    ..cell
                },
            );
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
