//! Turns a small drawing into characters. Each character is a square of four pixels:
//!
//! ```text
//! .######.
//! ##....##      ▟▀▀▙
//! ##....##      ▜▄▄▛
//! .######.
//! ```

use ecsnake_terminal::{Color, Style};

use super::figure::{Character, MOST_COLUMNS};
use super::layout::Scale;
use crate::theme::skin::Skin;

const GROUND: u8 = b'.';
const MAIN: u8 = b'#';
const ACCENT: u8 = b'+';
const EYE: u8 = b'o';
const LABEL: u8 = b'?';

const MOST_WIDTH: usize = 2 * MOST_COLUMNS;
const MOST_HEIGHT: usize = MOST_COLUMNS;

/// By the lit pixels as bits: 1 is top left, 2 top right, 4 bottom left and 8 bottom right.
const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

#[derive(Clone, Copy)]
pub(super) struct Sprite {
    pixels: [[u8; MOST_WIDTH]; MOST_HEIGHT],
}

/// The four pixels of one character, in reading order.
#[derive(Clone, Copy)]
pub(super) struct Square([u8; 4]);

impl Sprite {
    /// From rows with white space between them.
    pub fn new(drawing: &str) -> Self {
        Self::from_rows(drawing.split_whitespace())
    }

    /// One of several drawings that stand side by side, counting from 0.
    pub fn from_sheet(sheet: &str, frame: usize) -> Self {
        let lines = sheet.lines();
        Self::from_rows(lines.filter_map(|line| line.split_whitespace().nth(frame)))
    }

    fn from_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Self {
        let mut pixels = [[GROUND; MOST_WIDTH]; MOST_HEIGHT];
        for (places, row) in pixels.iter_mut().zip(rows) {
            for (place, pixel) in places.iter_mut().zip(row.bytes()) {
                *place = pixel;
            }
        }
        Self { pixels }
    }

    /// A sprite for a medium cell, moved to the middle of a large one.
    pub fn centred_in_large_cell(mut self) -> Self {
        self.pixels.rotate_right(1);
        for row in &mut self.pixels {
            row.rotate_right(2);
        }
        self
    }

    /// With another showing through wherever it has only ground.
    pub fn over(mut self, other: Self) -> Self {
        let pixels = self.pixels.as_flattened_mut().iter_mut();
        for (pixel, &under) in pixels.zip(other.pixels.as_flattened()) {
            if *pixel == GROUND {
                *pixel = under;
            }
        }
        self
    }

    /// With all its ground filled in.
    pub fn solid(self) -> Self {
        let pixels = [[MAIN; MOST_WIDTH]; MOST_HEIGHT];
        self.over(Self { pixels })
    }

    pub fn square(&self, column: i32, row: i32) -> Square {
        let x = 2 * column as usize;
        let y = 2 * row as usize;
        let upper = &self.pixels[y];
        let lower = &self.pixels[y + 1];
        Square([upper[x], upper[x + 1], lower[x], lower[x + 1]])
    }

    /// The column and row for a label: where the drawing says, or else the bottom right.
    pub fn label_place(&self, scale: Scale) -> (i32, i32) {
        let pixels = self.pixels.as_flattened();
        match pixels.iter().position(|&pixel| pixel == LABEL) {
            Some(index) => {
                let x = index % MOST_WIDTH;
                let y = index / MOST_WIDTH;
                (x as i32 / 2, y as i32 / 2)
            }
            None => (scale.columns() - 1, scale.rows() - 1),
        }
    }
}

impl Square {
    pub fn is_eye(self) -> bool {
        self.0.contains(&EYE)
    }

    /// The style of a glyph that is written over these pixels.
    pub fn text_style(self, color: Color, ground: Color, skin: Skin) -> Style {
        if self.bits(MAIN) == 0 && !self.is_eye() {
            Style::fg(color).on(ground).bold()
        } else {
            skin.badge(color)
        }
    }

    /// A character has only two colours. Where there would be three, the accent gives way.
    pub fn character(self, color: Color, ground: Color, skin: Skin) -> Character {
        const ALL: usize = 0b1111;

        let accent = self.bits(ACCENT);
        let mut main = self.bits(MAIN);
        if main != 0 {
            main |= self.bits(LABEL);
        }

        let accent_color = skin.palette.accent();
        if main == 0 {
            return blocks(accent, accent_color, ground, skin);
        }
        if accent != 0 && main | accent == ALL && skin.colour {
            return (QUADRANTS[accent], Style::fg(accent_color).on(color));
        }
        blocks(main | accent, color, ground, skin)
    }

    /// The pixels of one kind, as an index into [`QUADRANTS`].
    fn bits(self, kind: u8) -> usize {
        let places = (0..4).filter(|&place| self.0[place] == kind);
        places.map(|place| 1 << place).sum()
    }
}

fn blocks(lit: usize, color: Color, ground: Color, skin: Skin) -> Character {
    match QUADRANTS[lit] {
        '█' => (' ', skin.block(color)),
        glyph => (glyph, Style::fg(color).on(ground)),
    }
}
