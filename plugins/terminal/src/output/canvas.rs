//! A grid of what should be on screen, which remembers what is.

use bevy_ecs::prelude::*;
use crossterm::terminal::SetSize;

use super::cell::Cell;
use super::code::{Code, queue};
use super::style::{Color, Style};
use super::text::{glyphs, has_certain_width, stand_in};
use super::writer::{Damage, MOST_SPILL, Run, Writer};
use crate::abilities::{Abilities, Charset, Colours};

/// Larger than any real window, and small enough to allocate whatever size is reported.
const MOST_COLUMNS: u16 = 2100;
const MOST_ROWS: u16 = 1100;

/// The screen. Drawing and [writing](Self::write_changes) cost in step with the cells that change.
#[derive(Resource)]
pub struct Canvas {
    columns: usize,
    wanted: Vec<Cell>,
    shown: Vec<Cell>,
    /// Cells that may differ between the two, perhaps more than once.
    dirty: Vec<usize>,
    writer: Writer,
    limits: Abilities,
    /// What stands in for the terminal's own two colours.
    default_colors: Style,
    bell: bool,
    /// The columns and rows that the terminal reported.
    window: (i32, i32),
    /// Whether the size is one that the app chose, which the terminal is then told.
    has_own_grid: bool,
}

impl Canvas {
    /// A blank canvas, whose first write clears the terminal.
    pub fn new(columns: u16, rows: u16) -> Self {
        let columns = usize::from(columns.clamp(1, MOST_COLUMNS));
        let rows = usize::from(rows.clamp(1, MOST_ROWS));
        Self {
            columns,
            wanted: vec![Cell::blank(); columns * rows],
            shown: vec![Cell::blank(); columns * rows],
            dirty: Vec::new(),
            writer: Writer::new(columns),
            limits: Abilities::default(),
            default_colors: Style::PLAIN,
            bell: false,
            window: (columns as i32, rows as i32),
            has_own_grid: false,
        }
    }

    /// The columns and rows that the terminal reported, whatever it has since been asked for.
    pub fn window(&self) -> (i32, i32) {
        self.window
    }

    /// Has a terminal that scales its characters, as the server's page does, show this many columns
    /// and rows. Returns whether that is a change, which blanks the canvas.
    pub fn ask_for_grid(&mut self, (columns, rows): (i32, i32)) -> bool {
        if self.has_own_grid && (columns, rows) == (self.columns(), self.rows()) {
            return false;
        }

        *self = Self {
            window: self.window,
            has_own_grid: true,
            bell: self.bell,
            ..Self::new(columns as u16, rows as u16)
        };
        true
    }

    /// Makes the next write clear the terminal and send everything.
    pub(crate) fn invalidate(&mut self) {
        self.shown.fill(Cell::blank());
        self.dirty = (0..self.wanted.len()).collect();
        self.writer = Writer::new(self.columns);
    }

    /// Limits what is drawn from now on, and gives the colours that `Color::Default` stands for.
    pub fn prepare(&mut self, limits: Abilities, default_colors: Style) {
        self.limits = limits;
        self.default_colors = default_colors;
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
        let blank = Cell::new(' ', self.resolve_colors(Style::PLAIN));
        for index in 0..self.wanted.len() {
            self.set(index, blank);
        }
    }

    /// Draws text, clipped to the canvas, and returns the column after it.
    /// Nothing in the text can reach the terminal as a control, or move any other cell.
    pub fn print(&mut self, mut x: i32, y: i32, text: &str, style: Style) -> i32 {
        let style = self.resolve_colors(style);
        let charset = self.limits.charset;
        let mut last_index = None;
        let mut last_glyph = ' ';
        let mut uncertain_width = false;

        for (glyph, columns) in glyphs(text) {
            let glyph = stand_in(glyph, charset);
            // A phrase ends at a gap, so that the next column of a table lines up.
            if last_glyph == ' ' && glyph == ' ' {
                uncertain_width = false;
            }
            last_glyph = glyph;

            if charset == Charset::Ascii && !glyph.is_ascii() {
                for column in x..x + columns {
                    self.put(column, y, Cell::new('?', style), 1);
                }
            } else {
                uncertain_width |= !has_certain_width(glyph, charset);
                if columns > 0 {
                    let mut cell = Cell::new(glyph, style);
                    cell.uncertain_width = uncertain_width;
                    last_index = self.put(x, y, cell, columns);
                } else if let Some(index) = last_index {
                    self.add_combining_mark(index, glyph);
                }
            }
            x += columns;
        }
        x
    }

    /// The text with its symbols as they would be drawn, to be printed elsewhere.
    pub fn with_stand_ins(&self, text: &str) -> String {
        let charset = self.limits.charset;
        text.chars().map(|glyph| stand_in(glyph, charset)).collect()
    }

    /// What has been drawn, a line a row.
    pub fn text(&self) -> String {
        let lines: Vec<String> = self
            .wanted
            .chunks(self.columns)
            .map(|row| row.iter().map(|cell| cell.text.as_str()).collect())
            .collect();
        lines.join("\n")
    }

    /// What has been drawn in a row, to be put back later with [`Self::set_row`].
    pub fn row(&self, y: usize) -> &[Cell] {
        &self.wanted[self.row_of(y * self.columns)]
    }

    /// Draws a whole row, taken from a canvas as wide as this one.
    pub fn set_row(&mut self, y: usize, cells: &[Cell]) {
        assert_eq!(cells.len(), self.columns, "the row should be whole");
        for (index, &cell) in self.row_of(y * self.columns).zip(cells) {
            self.set(index, cell);
        }
    }

    /// Rings the bell with the next write.
    pub fn ring(&mut self) {
        self.bell = true;
    }

    /// Appends the commands that bring the terminal up to date: none, if it is.
    pub fn write_changes(&mut self, out: &mut String) {
        self.dirty.sort_unstable();
        self.dirty.dedup();
        self.dirty
            .retain(|&index| self.wanted[index] != self.shown[index]);

        if self.has_own_grid && !self.writer.has_cleared {
            queue(out, SetSize(self.columns() as u16, self.rows() as u16));
        }
        let damage = self.damage();
        self.writer.write(&self.wanted, damage, out);
        for index in self.dirty.drain(..) {
            self.shown[index] = self.wanted[index];
        }

        if self.bell {
            queue(out, Code::BELL);
            self.bell = false;
        }
    }

    /// Gathers the dirty cells into runs and rows.
    fn damage(&self) -> Damage {
        let mut damage = Damage::default();
        for &index in &self.dirty {
            let row = self.row_of(index);
            if damage.rows.last() == Some(&row) {
                continue;
            }

            if self.touches_uncertain_text(index) {
                damage.runs.retain(|run| run.start < row.start);
                damage.rows.push(row);
            } else if !self.wanted[index].is_second_column() {
                let new = self.run_for(index);
                match damage.runs.last_mut() {
                    Some(run) if run.end >= new.start && row.contains(&run.start) => {
                        run.end = run.end.max(new.end);
                    }
                    _ => damage.runs.push(new),
                }
            }
        }
        damage
    }

    /// Where such text lies, or spills over, only the terminal knows.
    fn touches_uncertain_text(&self, index: usize) -> bool {
        let before = &self.wanted[self.row_of(index).start..index];
        let may_be_spilled_on = before
            .iter()
            .rev()
            .take(MOST_SPILL)
            .take_while(|cell| cell.uncertain_width || cell.is_space())
            .any(|cell| cell.uncertain_width);
        may_be_spilled_on || self.wanted[index].uncertain_width || self.shown[index].uncertain_width
    }

    /// The cells to write because this one changed.
    fn run_for(&self, index: usize) -> Run {
        let row = self.row_of(index);
        let mut run = index..index + 1;
        if self.is_second_column(index + 1) {
            run.end += 1;
        }

        // Some fonts draw a block a hair into the cells beside it, where it stays until wiped.
        if self.shown[index].is_block() {
            if index > row.start && self.wanted[index - 1].is_space() {
                run.start -= 1;
            }
            if index + 1 < row.end && self.wanted[index + 1].is_space() {
                run.end += 1;
            }
        }
        run
    }

    fn row_of(&self, index: usize) -> Run {
        let start = index - index % self.columns;
        start..start + self.columns
    }

    fn is_second_column(&self, index: usize) -> bool {
        self.wanted.get(index).is_some_and(Cell::is_second_column)
    }

    fn resolve_colors(&self, style: Style) -> Style {
        let resolve = |color, default| match color {
            _ if self.limits.colours == Colours::None => Color::Default,
            Color::Default => default,
            _ => color,
        };
        Style {
            fg: resolve(style.fg, self.default_colors.fg),
            bg: resolve(style.bg, self.default_colors.bg),
            ..style
        }
    }

    /// Returns the cell's index, unless it is off the canvas.
    fn put(&mut self, x: i32, y: i32, cell: Cell, columns: i32) -> Option<usize> {
        if x < 0 || x + columns > self.columns() || !(0..self.rows()).contains(&y) {
            return None;
        }
        let index = y as usize * self.columns + x as usize;
        let end = index + columns as usize;

        // Half of a wide character cannot stay.
        if self.is_second_column(index) {
            self.set(index - 1, Cell::new(' ', self.wanted[index].style));
        }
        if self.is_second_column(end) {
            self.set(end, Cell::new(' ', self.wanted[end].style));
        }

        self.set(index, cell);
        if columns == 2 {
            self.set(index + 1, cell.second_column());
        }
        Some(index)
    }

    /// Marks past the cell's room are dropped.
    fn add_combining_mark(&mut self, index: usize, mark: char) {
        let mut cell = self.wanted[index];
        if cell.text.try_push(mark).is_err() {
            return;
        }
        cell.uncertain_width = true;

        self.set(index, cell);
        if self.is_second_column(index + 1) {
            self.set(index + 1, cell.second_column());
        }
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
