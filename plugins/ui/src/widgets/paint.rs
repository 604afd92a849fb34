//! The only way onto the screen: frames and aligned text, which can never act as a control.

use ecsnake_core::prelude::*;
use ecsnake_terminal::{Canvas, Style, fit, width};
use textwrap::{Options, WordSplitter};

use super::clicks::Clickable;
use super::placement::beside_crashes;
use super::rect::Rect;
use crate::theme::skin::Skin;

/// The lines of a frame.
#[derive(Clone, Copy)]
pub(crate) enum Border {
    Solid,
    /// For edges that a snake can cross.
    Dashed,
    Double,
}

/// Draws on the screen in the player's theme. Text is cut to its area, and made harmless.
pub struct Painter<'a> {
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) skin: Skin,
    /// Text that a dialog clears away, rather than cover a part of it.
    pub(crate) fragile: Option<Rect>,
    /// Where the board is, if a round is being shown.
    pub(crate) board: Option<Rect>,
    /// The panel beside it or below it, if there is room for one.
    pub(crate) panel: Option<Rect>,
    /// The crashes that ended the round, which a box must not cover.
    pub(crate) crashes: Vec<Rect>,
    /// Whether anything has been drawn with it.
    pub(crate) has_printed: bool,
    pub(crate) has_dialog: bool,
    /// The parts of the last menu that was drawn, unless a dialog has covered it.
    pub(crate) clickables: Vec<Clickable>,
    pub(crate) allows_selecting: bool,
}

/// The lines of a text, none wider than `columns`.
pub(crate) fn wrap(text: &str, columns: i32) -> Vec<String> {
    let options = Options::new(columns.max(1) as usize).word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(String::from).collect()
}

impl<'a> Painter<'a> {
    pub(crate) fn new(canvas: &'a mut Canvas, skin: Skin) -> Self {
        Self {
            canvas,
            skin,
            fragile: None,
            board: None,
            panel: None,
            crashes: Vec::new(),
            has_printed: false,
            has_dialog: false,
            clickables: Vec::new(),
            allows_selecting: false,
        }
    }

    /// Draws in another look, whose paper stands for the plain colours meanwhile.
    pub(crate) fn in_skin(&mut self, skin: Skin, draw: impl FnOnce(&mut Self)) {
        let usual = self.skin;
        self.set_skin(skin);
        draw(self);
        self.set_skin(usual);
    }

    fn set_skin(&mut self, skin: Skin) {
        self.skin = skin;
        self.canvas.prepare(skin.limits, skin.palette.paper());
    }

    /// Leaves the mouse to the terminal, so that text on this screen can be selected and copied.
    pub fn allow_selecting(&mut self) {
        self.allows_selecting = true;
    }

    /// The whole screen.
    pub fn screen(&self) -> Rect {
        Rect {
            x: 0,
            y: 0,
            width: self.canvas.columns(),
            height: self.canvas.rows(),
        }
    }

    /// The place for a box of this size over a round: the middle of the board, and clear of the
    /// panel wherever the window has room. With no round, the middle of the screen.
    ///
    /// It moves aside for the crash that ended the round, and in a small window may shrink for it.
    pub fn over_board(&self, columns: i32, rows: i32) -> Rect {
        let screen = self.screen();
        let mut area = screen.centred(columns, rows);
        let Some(board) = self.board else {
            return area;
        };

        let (right_edge, top_edge) = match self.panel {
            Some(panel) if panel.x >= board.right() => (panel.x, 0),
            // The round's line is then above the board.
            Some(_) => (screen.width, board.y),
            None => (screen.width, 0),
        };
        let x = board.x + (board.width - area.width) / 2;
        let y = board.y + (board.height - area.height) / 2;
        area.x = x.min(right_edge - area.width).max(0);
        area.y = y.max(top_edge).min(screen.height - area.height);
        beside_crashes(area, &self.crashes, self.panel, screen)
    }

    /// The style of titles.
    pub fn accent(&self) -> Style {
        Style::fg(self.skin.palette.accent()).bold()
    }

    /// The style of what matters less.
    pub fn faint(&self) -> Style {
        self.role(Role::Scenery)
    }

    /// The style of things with this role.
    pub fn role(&self, role: Role) -> Style {
        self.skin.role(role)
    }

    /// The first of these, or the second where drawings must be in ASCII.
    pub fn pick<T>(&self, unicode: T, ascii: T) -> T {
        self.skin.pick(unicode, ascii)
    }

    /// Text from a column of a row. Returns the column after it.
    pub fn print(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        self.has_printed = true;
        self.canvas.print(x, y, text, style)
    }

    pub(crate) fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        self.print(x, y, glyph.encode_utf8(&mut [0; 4]), style);
    }

    /// Spaces all over an area.
    pub fn fill(&mut self, area: Rect, style: Style) {
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                self.put(x, y, ' ', style);
            }
        }
    }

    /// Text on the first row of an area, from its left.
    pub fn left(&mut self, area: Rect, text: &str, style: Style) {
        if area.height > 0 {
            self.print(area.x, area.y, &fit(text, area.width), style);
        }
    }

    /// The same, up to its right.
    pub fn right(&mut self, mut area: Rect, text: &str, style: Style) {
        area.take_left((area.width - width(text)).max(0));
        self.left(area, text, style);
    }

    /// The same, in the middle.
    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.left(area.centred(width(text), area.height), text, style);
    }

    /// A label on the left and a value on the right. The label gives way if they meet.
    pub fn pair(&mut self, area: Rect, label: (&str, Style), value: (&str, Style)) {
        let (label, label_style) = label;
        let (value, value_style) = value;

        let gap = if value.is_empty() { 0 } else { 1 };
        let mut label_area = area;
        label_area.width = (area.width - width(value) - gap).max(0);

        self.left(label_area, label, label_style);
        self.right(area, value, value_style);
    }

    /// Text wrapped to an area, each line centred.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) {
        let mut lines = wrap(text, area.width);
        let rows = area.height.max(1) as usize;
        if lines.len() > rows {
            lines.truncate(rows);
            lines[rows - 1].push('…');
        }

        for line in lines {
            self.centre(area.take_top(1), &line, style);
        }
    }

    /// A paragraph on as many rows as it needs, which it cuts off the top of an area.
    pub fn paragraph_at_top(&mut self, area: &mut Rect, text: &str, style: Style) {
        let rows = wrap(text, area.width).len() as i32;
        self.paragraph(area.take_top(rows), text, style);
    }

    /// The same, off the bottom, and at most half of the area. With `least_rows` that suit every
    /// text of its place, what is above it keeps still.
    pub fn paragraph_at_bottom(
        &mut self,
        area: &mut Rect,
        text: &str,
        least_rows: i32,
        style: Style,
    ) {
        let rows = (wrap(text, area.width).len() as i32).max(least_rows);
        self.paragraph(area.take_bottom(rows.min(area.height / 2)), text, style);
    }

    /// A line round an area. Returns the room inside.
    pub fn frame(&mut self, area: Rect, style: Style) -> Rect {
        self.border(area, Border::Solid, style);
        area.inset(1, 1)
    }

    pub(crate) fn border(&mut self, area: Rect, border: Border, style: Style) {
        let [across, down, corners @ ..] = match border {
            Border::Solid => self.pick(['─', '│', '╭', '╮', '╰', '╯'], ['#'; 6]),
            Border::Dashed => self.pick(
                ['╌', '╎', '╭', '╮', '╰', '╯'],
                ['.', ':', '.', '.', ':', ':'],
            ),
            Border::Double => self.pick(
                ['═', '║', '╔', '╗', '╚', '╝'],
                ['-', '|', '+', '+', '+', '+'],
            ),
        };
        let [top_left, top_right, bottom_left, bottom_right] = corners;
        let right = area.right() - 1;
        let bottom = area.bottom() - 1;

        for x in area.x..=right {
            self.put(x, area.y, across, style);
            self.put(x, bottom, across, style);
        }
        for y in area.y..=bottom {
            self.put(area.x, y, down, style);
            self.put(right, y, down, style);
        }
        self.put(area.x, area.y, top_left, style);
        self.put(right, area.y, top_right, style);
        self.put(area.x, bottom, bottom_left, style);
        self.put(right, bottom, bottom_right, style);
    }

    /// The seconds until a round starts, in a small box over the board.
    pub fn countdown(&mut self, seconds: u32) {
        let inside = self.frame(self.over_board(7, 3), self.accent());
        self.fill(inside, Style::PLAIN);
        self.centre(inside, &seconds.to_string(), Style::PLAIN.bold());
    }

    /// Clears and frames a titled box, and returns the room inside.
    pub fn dialog(&mut self, area: Rect, title: &str) -> Rect {
        self.has_dialog = true;
        self.clickables.clear();
        if let Some(text) = self.fragile
            && text.overlaps(area)
        {
            self.fill(text, Style::PLAIN);
        }
        self.fill(area, Style::PLAIN);
        self.border(area, Border::Double, Style::fg(self.skin.palette.accent()));
        self.centre(area.inset(1, 0), &format!(" {title} "), self.accent());
        area.inset(2, 1)
    }
}
