//! Figures at 4x2 and 6x3 characters a cell, which are squares of 4 and 6 half blocks.

use ecsnake_core::prelude::Direction::{self, Down, Left, Right, Up};
use ecsnake_terminal::{Color, Style};

use super::figure::{Figure, Shape};
use super::small::{number, wide};
use super::trail::Link;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

const EYE: Color = Color::Palette(0);

/// A cell's square, with the part of it that a body fills where it joins nothing.
#[derive(Clone, Copy)]
struct Square {
    side: i32,
    first: i32,
    last: i32,
}

impl Square {
    /// The place of a pixel as it would be if `way` pointed right.
    fn facing(self, way: Direction, x: i32, y: i32) -> (i32, i32) {
        let flip = |at: i32| self.first + self.last - at;
        match way {
            Right => (x, y),
            Left => (flip(x), y),
            Down => (y, x),
            Up => (flip(y), x),
        }
    }

    fn is_disc(self, x: i32, y: i32) -> bool {
        let from_edge = |at: i32| at.min(self.side - 1 - at);
        from_edge(x) + from_edge(y) > 0
    }

    fn is_body(self, link: Link, x: i32, y: i32) -> bool {
        let beyond = |at: i32, low, high| {
            if at < self.first {
                Some(low)
            } else {
                (at > self.last).then_some(high)
            }
        };
        let edge = |at: i32, low, high| {
            if at == self.first {
                Some(low)
            } else {
                (at == self.last).then_some(high)
            }
        };
        match (beyond(x, Left, Right), beyond(y, Up, Down)) {
            (Some(_), Some(_)) => false,
            (Some(way), None) | (None, Some(way)) => link.joins(way),
            // An outer corner is rounded off.
            (None, None) => edge(x, Left, Right)
                .zip(edge(y, Up, Down))
                .is_none_or(|(one, other)| link.joins(one) || link.joins(other)),
        }
    }

    fn is_tail(self, link: Link, x: i32, y: i32) -> bool {
        let (along, across) = self.facing(link.ahead.unwrap_or(Right), x, y);
        self.is_body(link, x, y)
            && (along > self.first + 1 || (self.first + 1..self.last).contains(&across))
    }

    fn is_eye(self, heading: Direction, x: i32, y: i32) -> bool {
        let (along, across) = self.facing(heading, x, y);
        along == self.last - 1 && (across == self.first || across == self.last)
    }
}

/// Draws a figure that fills `area`, on this background.
pub(super) fn draw_large(
    paint: &mut Painter,
    area: Rect,
    Figure { shape, color }: Figure,
    ground: Color,
) {
    let (skin, side) = (paint.skin, area.width);
    let square = Square {
        side,
        first: i32::from(side > 4),
        last: side - 2,
    };
    let lit = |is_lit: bool| is_lit.then_some(color);
    let pixel = |x: i32, y: i32| match shape {
        Shape::Food if y == 0 && x == side / 2 => Some(skin.palette.body(0, false)),
        Shape::Food => lit(square.is_disc(x, y)),
        Shape::Head { heading, .. } if square.is_eye(heading, x, y) => skin.colour.then_some(EYE),
        Shape::Head { .. } | Shape::Body { .. } if skin.solid => lit(true),
        Shape::Head { link, .. } => {
            lit(square.is_body(link, x, y) || side > 4 && square.is_disc(x, y))
        }
        Shape::Body { link, .. } if link.is_tail => lit(square.is_tail(link, x, y)),
        Shape::Body { link, bulge, .. } => {
            lit(square.is_body(link, x, y) || bulge && square.is_disc(x, y))
        }
        Shape::Glyphs([one, other], _) if one != other => lit(square.is_disc(x, y)),
        _ => None,
    };
    for (x, row) in (0..area.height).flat_map(|row| (0..side).map(move |x| (x, row))) {
        let (glyph, style) = match shape {
            // A pattern fills the whole cell.
            Shape::Wall | Shape::Fog | Shape::Crash => {
                wide(Figure { shape, color }, skin, ground)[x as usize % 2]
            }
            Shape::Glyphs([one, other], _) if one == other => (one, Style::fg(color).on(ground)),
            _ => skin.half_block([pixel(x, 2 * row), pixel(x, 2 * row + 1)], ground),
        };
        paint.put(area.x + x, area.y + row, glyph, style);
    }
    let (x, y) = (area.x + side / 2 - 1, area.y + (area.height - 1) / 2);
    let mut write = |x: i32, glyphs: &[char], style| {
        (x..)
            .zip(glyphs)
            .for_each(|(x, &it)| paint.put(x, y, it, style))
    };
    match shape {
        Shape::Glyphs(glyphs @ [one, other], _) if one != other => {
            write(x, &glyphs, skin.badge(color))
        }
        // Text that runs on into the next cell lies against it.
        Shape::Text(text @ ['+' | ' ', _]) => {
            write(area.right() - 2, &text, Style::fg(color).on(ground).bold())
        }
        Shape::Text(text) => write(
            if text[1] == ' ' { area.x } else { x },
            &text,
            Style::fg(color).on(ground).bold(),
        ),
        Shape::Head {
            seat,
            numbered: true,
            ..
        } if skin.by_shape => write(x, &[number(seat)], skin.badge(color)),
        Shape::Body {
            seat: seat @ 1..,
            link,
            ..
        } if !skin.colour && !link.is_tail => write(x, &[number(seat)], skin.badge(color)),
        _ => {}
    }
}
