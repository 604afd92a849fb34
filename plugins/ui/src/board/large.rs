//! Figures at 4x2 and 6x3 characters a cell.

use ecsnake_core::prelude::Direction::{Down, Left, Right, Up};
use ecsnake_core::prelude::{Compass, SnakePart};
use ecsnake_terminal::{Color, Style};

use super::drawings::Drawings;
use super::figure::{Figure, OWN_MARK, Piece, PieceKind, Segment, Shape};
use super::layout::Scale;
use super::small::{arrow, two_columns};
use super::sprite::Sprite;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

const OPEN_EYE: char = '●';
const DEAD_EYE: char = '×';
const GHOST_EYE: char = 'o';

/// Draws a figure from the top left of an area, on this background.
pub(super) fn draw_large(
    paint: &mut Painter,
    area: Rect,
    figure: Figure,
    scale: Scale,
    ground: Color,
) {
    draw_shifted(paint, area, (area.x, area.y), figure, scale, ground);
}

/// Draws a figure from this column and row, but only what falls inside `clip`.
pub(super) fn draw_shifted(
    paint: &mut Painter,
    clip: Rect,
    (x, y): (i32, i32),
    figure: Figure,
    scale: Scale,
    ground: Color,
) {
    let mut cell = LargeCell {
        paint,
        area: Rect {
            x,
            y,
            width: scale.columns(),
            height: scale.rows(),
        },
        clip,
        scale,
        color: figure.color,
        ground,
    };

    match figure.shape {
        Shape::Wall | Shape::Fog => {
            let [(glyph, style), _] = two_columns(figure, cell.paint.skin, ground);
            cell.fill(glyph, style);
        }
        Shape::Crash => cell.sprite(Drawings::at(scale).crash(), None),
        Shape::Piece(piece) => cell.piece(piece),
        Shape::Segment(segment) => cell.segment(segment),
        Shape::Remains(segment) => cell.remains(segment),
        Shape::Arrow(way) => cell.arrow(way),
        Shape::Ghost(part) => cell.ghost(part),
        Shape::Text(text) => {
            cell.fill(' ', cell.ink());
            cell.write_in_middle(text, cell.ink().bold());
        }
        Shape::Caption(text) => {
            cell.fill(' ', cell.ink());
            cell.write(0, &text, cell.ink().bold());
        }
    }
}

/// One cell of the screen that is being drawn. Columns and rows count from its top left.
struct LargeCell<'a, 'canvas> {
    paint: &'a mut Painter<'canvas>,
    area: Rect,
    clip: Rect,
    scale: Scale,
    color: Color,
    ground: Color,
}

impl LargeCell<'_, '_> {
    fn piece(&mut self, piece: Piece) {
        if let Some(sprite) = sprite_of(piece, self.scale) {
            return self.sprite(sprite, piece.label);
        }

        // With no sprite, one glyph twice is a pattern, and anything to touch is on a disc.
        let glyphs @ [first, second] = piece.glyphs_with_label();
        if first == second {
            self.fill(first, self.ink());
        } else if piece.kind == PieceKind::Decoration {
            self.fill(' ', self.ink());
            self.write_in_middle(glyphs, self.ink());
        } else {
            self.sprite(Drawings::at(self.scale).disc(), None);
            self.write_in_middle(glyphs, self.paint.skin.badge(self.color));
        }
    }

    fn segment(&mut self, segment: Segment) {
        let skin = self.paint.skin;
        let drawings = Drawings::at(self.scale);
        let mut sprite = drawings.part(segment.part);
        if segment.has_bulge {
            sprite = sprite.over(drawings.disc());
        }
        if skin.solid {
            sprite = sprite.solid();
        }

        let label = match segment.part {
            SnakePart::Head { .. } if segment.has_rivals => Some(segment.number()),
            SnakePart::Body { .. } if segment.is_own => Some(OWN_MARK),
            // With no colour to tell bodies apart, their numbers do.
            SnakePart::Body { .. } if segment.seat > 0 && !skin.colour => Some(segment.number()),
            _ => None,
        };
        self.sprite(sprite, label);

        let eye = if segment.is_dead { DEAD_EYE } else { OPEN_EYE };
        self.eyes(sprite, eye, skin.badge(self.color));
    }

    /// A cell has too few pixels for a diagonal arrow, so it is a sign with the glyph on it.
    fn arrow(&mut self, way: Compass) {
        let style = self.paint.skin.badge(self.color);
        self.fill(' ', style);
        let middle = self.area.width / 2;
        for row in 0..self.area.height {
            self.put(middle - 1, row, arrow(way), style);
            self.put(middle, row, arrow(way), style);
        }
    }

    /// The body is shaded, since nothing can run into it any more.
    fn remains(&mut self, segment: Segment) {
        if segment.is_head() {
            self.segment(segment);
        } else {
            self.fill('▒', self.ink());
        }
    }

    /// A ghost is a line round each cell, left open where the snake goes on.
    ///
    /// ```text
    /// ╭──────╮
    /// ╰───╮  │
    ///     │  ╰──o╮
    ///     ╰─────o╯
    /// ```
    fn ghost(&mut self, part: SnakePart) {
        let last_column = self.area.width - 1;
        let last_row = self.area.height - 1;

        for (column, row) in self.places() {
            let side = match column {
                0 => Some(Left),
                _ if column == last_column => Some(Right),
                _ => None,
            };
            let end = match row {
                0 => Some(Up),
                _ if row == last_row => Some(Down),
                _ => None,
            };
            let has_upright = side.is_some_and(|side| !part.joins(side));
            let has_across = end.is_some_and(|end| !part.joins(end));

            let glyph = match (side, end, has_upright, has_across) {
                (_, _, true, false) => '│',
                (_, _, false, true) => '─',
                // Two lines meet on the outside of a bend, and none on its inside.
                (Some(Left), Some(Up), true, true) | (Some(Right), Some(Down), false, false) => '╭',
                (Some(Right), Some(Up), true, true) | (Some(Left), Some(Down), false, false) => '╮',
                (Some(Left), Some(Down), true, true) | (Some(Right), Some(Up), false, false) => '╰',
                (Some(Right), Some(Down), true, true) | (Some(Left), Some(Up), false, false) => '╯',
                _ => ' ',
            };
            self.put(column, row, glyph, self.ink());
        }

        let sprite = Drawings::at(self.scale).part(part);
        self.eyes(sprite, GHOST_EYE, self.ink().bold());
    }

    fn sprite(&mut self, sprite: Sprite, label: Option<char>) {
        let skin = self.paint.skin;
        for (column, row) in self.places() {
            let square = sprite.square(column, row);
            let (glyph, style) = square.character(self.color, self.ground, skin);
            self.put(column, row, glyph, style);
        }

        if let Some(label) = label {
            let (column, row) = sprite.label_place(self.scale);
            let square = sprite.square(column, row);
            let style = square.text_style(self.color, self.ground, skin);
            self.put(column, row, label, style);
        }
    }

    fn eyes(&mut self, sprite: Sprite, eye: char, style: Style) {
        for (column, row) in self.places() {
            if sprite.square(column, row).is_eye() {
                self.put(column, row, eye, style);
            }
        }
    }

    fn write_in_middle(&mut self, glyphs: [char; 2], style: Style) {
        self.write(self.area.width / 2 - 1, &glyphs, style);
    }

    /// On the middle row, or the upper of two.
    fn write(&mut self, first_column: i32, glyphs: &[char], style: Style) {
        let row = (self.area.height - 1) / 2;
        for (column, &glyph) in (first_column..self.area.width).zip(glyphs) {
            self.put(column, row, glyph, style);
        }
    }

    fn fill(&mut self, glyph: char, style: Style) {
        for (column, row) in self.places() {
            self.put(column, row, glyph, style);
        }
    }

    fn put(&mut self, column: i32, row: i32, glyph: char, style: Style) {
        let x = self.area.x + column;
        let y = self.area.y + row;
        if self.clip.contains(x, y) {
            self.paint.put(x, y, glyph, style);
        }
    }

    fn ink(&self) -> Style {
        Style::fg(self.color).on(self.ground)
    }

    /// Each column and row.
    fn places(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let Rect { width, height, .. } = self.area;
        (0..height).flat_map(move |row| (0..width).map(move |column| (column, row)))
    }
}

fn sprite_of(piece: Piece, scale: Scale) -> Option<Sprite> {
    match (scale, piece.large_sprite) {
        (Scale::Large, Some(drawing)) => Some(Sprite::new(drawing)),
        (Scale::Large, None) => Some(Sprite::new(piece.sprite?).centred_in_large_cell()),
        _ => Some(Sprite::new(piece.sprite?)),
    }
}
