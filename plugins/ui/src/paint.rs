//! Drawing helpers: rectangles, frames and aligned text.

use ecsnake_terminal::{Canvas, Style, fit, width};

use crate::skin::{Skin, Sprite};

/// A part of the screen.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// A rectangle in the middle of this one, and no larger.
    pub fn centred(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Self {
            x: self.x + (self.width - width) / 2,
            y: self.y + (self.height - height) / 2,
            width,
            height,
        }
    }

    pub fn inset(self, columns: i32, rows: i32) -> Self {
        let (width, height) = ((self.width - 2 * columns).max(0), (self.height - 2 * rows).max(0));
        Self { x: self.x + columns, y: self.y + rows, width, height }
    }

    /// Cuts rows off the top and returns them.
    pub fn take_top(&mut self, rows: i32) -> Self {
        let taken = Self { height: rows.min(self.height), ..*self };
        self.y += taken.height;
        self.height -= taken.height;
        taken
    }

    /// Cuts rows off the bottom and returns them.
    pub fn take_bottom(&mut self, rows: i32) -> Self {
        let height = rows.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    /// Cuts columns off the left and returns them.
    pub fn take_left(&mut self, columns: i32) -> Self {
        let taken = Self { width: columns.min(self.width), ..*self };
        self.x += taken.width;
        self.width -= taken.width;
        taken
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }
}

/// The lines of a frame.
#[derive(Clone, Copy)]
pub(crate) enum Border {
    Solid,
    /// For edges that a snake can cross.
    Dashed,
    Double,
}

pub(crate) struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub skin: Skin,
    /// Text that a dialog clears away, rather than cover a part of it.
    pub fragile: Option<Rect>,
}

impl Painter<'_> {
    pub fn screen(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.canvas.columns(), height: self.canvas.rows() }
    }

    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        self.canvas.print(x, y, glyph.encode_utf8(&mut [0; 4]), style);
    }

    pub fn sprite(&mut self, x: i32, y: i32, sprite: Sprite) {
        self.put(x, y, sprite.glyphs[0], sprite.style);
        self.put(x + 1, y, sprite.glyphs[1], sprite.style);
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        for y in area.y..area.bottom() {
            (area.x..area.right()).for_each(|x| self.put(x, y, ' ', style));
        }
    }

    /// Text on the first row of an area, from its left.
    pub fn left(&mut self, area: Rect, text: &str, style: Style) {
        if area.height > 0 {
            self.canvas.print(area.x, area.y, &fit(text, area.width), style);
        }
    }

    pub fn right(&mut self, area: Rect, text: &str, style: Style) {
        let width = width(text).min(area.width);
        self.left(Rect { x: area.right() - width, width, ..area }, text, style);
    }

    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.left(area.centred(width(text), area.height), text, style);
    }

    /// A label on the left and a value on the right. The label gives way if they meet.
    pub fn pair(&mut self, area: Rect, label: (&str, Style), value: (&str, Style)) {
        let gap = i32::from(!value.0.is_empty());
        self.left(
            Rect { width: (area.width - width(value.0) - gap).max(0), ..area },
            label.0,
            label.1,
        );
        self.right(area, value.0, value.1);
    }

    /// Text wrapped to an area, each line centred.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) {
        for line in textwrap::wrap(text, area.width.max(1) as usize) {
            self.centre(area.take_top(1), &line, style);
        }
    }

    pub fn frame(&mut self, area: Rect, border: Border, style: Style) {
        let [across, down, corners @ ..] = match border {
            Border::Solid => self.skin.pick(['─', '│', '╭', '╮', '╰', '╯'], ['#'; 6]),
            Border::Dashed => {
                self.skin.pick(['╌', '╎', '╭', '╮', '╰', '╯'], ['.', ':', '.', '.', ':', ':'])
            }
            Border::Double => {
                self.skin.pick(['═', '║', '╔', '╗', '╚', '╝'], ['-', '|', '+', '+', '+', '+'])
            }
        };
        let (columns, rows) = ([area.x, area.right() - 1], [area.y, area.bottom() - 1]);
        for y in rows {
            (area.x..area.right()).for_each(|x| self.put(x, y, across, style));
        }
        for x in columns {
            (area.y..area.bottom()).for_each(|y| self.put(x, y, down, style));
        }
        for (index, corner) in corners.into_iter().enumerate() {
            self.put(columns[index % 2], rows[index / 2], corner, style);
        }
    }

    /// Clears and frames a titled box, and returns the room inside.
    pub fn dialog(&mut self, area: Rect, title: &str) -> Rect {
        if let Some(text) = self.fragile.filter(|text| text.overlaps(area)) {
            self.fill(text, Style::PLAIN);
        }
        self.fill(area, Style::PLAIN);
        self.frame(area, Border::Double, Style { bold: false, ..self.skin.accent() });
        self.centre(area.inset(1, 0), &format!(" {title} "), self.skin.accent());
        area.inset(2, 1)
    }

    /// Lays out a full screen with a title and a line of key help, and returns the room between.
    pub fn page(&mut self, title: &str, help: &str) -> Rect {
        let mut area = self.screen().centred(78, 24);
        if area.height >= 8 {
            let rule = self.skin.pick("─", "-").repeat(area.width as usize);
            self.left(area, &rule, self.skin.faint());
            self.centre(area.take_top(2), &format!("  {title}  "), self.skin.accent());
            self.centre(area.take_bottom(1), help, self.skin.faint());
        }
        area
    }
}
