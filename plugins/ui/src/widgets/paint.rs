//! The only way onto the screen: frames and aligned text, which can never act as a control.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_terminal::width;
use ecsnake_terminal::{Canvas, Style, fit};
use textwrap::{Options, WordSplitter};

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
}

/// Lends `draw` a painter on the canvas.
pub(crate) fn with_painter(world: &mut World, draw: impl FnOnce(&World, &mut Painter)) {
    world.resource_scope(|world, mut canvas: Mut<Canvas>| {
        let skin = Skin::of(world);
        canvas.prepare(skin.limits, skin.palette.paper());
        draw(
            world,
            &mut Painter {
                canvas: &mut canvas,
                skin,
                fragile: None,
            },
        );
    });
}

/// The lines of a text, none wider than `columns`.
pub(crate) fn wrap(text: &str, columns: i32) -> Vec<String> {
    let options = Options::new(columns.max(1) as usize);
    textwrap::wrap(text, options.word_splitter(WordSplitter::NoHyphenation))
        .into_iter()
        .map(String::from)
        .collect()
}

impl Painter<'_> {
    /// The whole screen.
    pub fn screen(&self) -> Rect {
        Rect {
            x: 0,
            y: 0,
            width: self.canvas.columns(),
            height: self.canvas.rows(),
        }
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
        self.canvas.print(x, y, text, style)
    }

    pub(crate) fn put(&mut self, x: i32, y: i32, glyph: char, style: Style) {
        self.print(x, y, glyph.encode_utf8(&mut [0; 4]), style);
    }

    /// Spaces all over an area.
    pub fn fill(&mut self, area: Rect, style: Style) {
        for y in area.y..area.bottom() {
            (area.x..area.right()).for_each(|x| self.put(x, y, ' ', style));
        }
    }

    /// Text on the first row of an area, from its left.
    pub fn left(&mut self, area: Rect, text: &str, style: Style) {
        if area.height > 0 {
            self.print(area.x, area.y, &fit(text, area.width), style);
        }
    }

    /// The same, up to its right.
    pub fn right(&mut self, area: Rect, text: &str, style: Style) {
        let width = width(text).min(area.width);
        self.left(
            Rect {
                x: area.right() - width,
                width,
                ..area
            },
            text,
            style,
        );
    }

    /// The same, in the middle.
    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.left(area.centred(width(text), area.height), text, style);
    }

    /// A label on the left and a value on the right. The label gives way if they meet.
    pub fn pair(&mut self, area: Rect, label: (&str, Style), value: (&str, Style)) {
        let gap = i32::from(!value.0.is_empty());
        self.left(
            Rect {
                width: (area.width - width(value.0) - gap).max(0),
                ..area
            },
            label.0,
            label.1,
        );
        self.right(area, value.0, value.1);
    }

    /// Text wrapped to an area, each line centred.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) {
        let lines = wrap(text, area.width);
        for (index, line) in lines.iter().enumerate() {
            let is_cut = area.height == 1 && index + 1 < lines.len();
            self.centre(
                area.take_top(1),
                &if is_cut {
                    format!("{line}…")
                } else {
                    line.clone()
                },
                style,
            );
        }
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
        self.border(area, Border::Double, Style::fg(self.skin.palette.accent()));
        self.centre(area.inset(1, 0), &format!(" {title} "), self.accent());
        area.inset(2, 1)
    }

    /// Lays out a full screen with a title and a line of key help, and returns the room between.
    pub fn page(&mut self, title: &str, help: &str) -> Rect {
        let mut area = self.screen().centred(78, 24);
        if area.height >= 8 {
            let rule = self.pick("─", "-").repeat(area.width as usize);
            self.left(area, &rule, self.faint());
            self.centre(area.take_top(2), &format!("  {title}  "), self.accent());
            self.centre(area.take_bottom(1), help, self.faint());
        }
        area
    }
}
