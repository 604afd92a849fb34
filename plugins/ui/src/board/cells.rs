//! Draws the board's cells, at any scale.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Color, Style};

use super::figure::{Figure, Shape};
use super::large::draw_large;
use super::layout::{Layout, Scale};
use super::small::{halves, single, wide};
use super::trail::{Link, Trail};
use crate::widgets::paint::{Border, Painter};
use crate::widgets::rect::Rect;

pub(crate) fn draw_board(shown: &World, trail: &Trail, paint: &mut Painter, layout: &Layout) {
    let board = shown.resource::<Board>();
    if layout.scale != Scale::Half {
        let (border, style) = (
            if board.wraps() {
                Border::Dashed
            } else {
                Border::Solid
            },
            paint.faint(),
        );
        paint.border(layout.board, border, style);
        if layout.scale == Scale::Square(1) && paint.skin.ascii {
            paint.border(layout.board.inset(1, 0), border, style);
        }
    }
    for y in -1..=board.size().height() {
        (-1..=board.size().width())
            .for_each(|x| draw_cell(shown, trail, paint, layout, Position::new(x, y)));
    }
}

pub(crate) fn draw_cell(
    shown: &World,
    trail: &Trail,
    paint: &mut Painter,
    layout: &Layout,
    cell: Position,
) {
    let ((x, y), (width, height), skin) = (layout.place(cell), layout.scale.cell(), paint.skin);
    let size = shown.resource::<Board>().size();
    let figure = |cell| Figure::at(shown, trail, skin, cell);
    if !(-1..=size.width()).contains(&cell.x) || !(-1..=size.height()).contains(&cell.y) {
        return;
    } else if layout.scale == Scale::Half {
        let upper = Position::new(cell.x, cell.y - (cell.y + 1) % 2);
        let (glyph, style) = halves([upper, upper.offset(Direction::Down)].map(figure), skin);
        return paint.put(x, y, glyph, style);
    }
    let (area, figure) = (
        Rect {
            x,
            y,
            width,
            height,
        },
        figure(cell),
    );
    if size.contains(cell) {
        let odd = (cell.x + cell.y) % 2 == 1 && !skin.ascii && width > 1;
        return draw_figure(paint, area, figure, skin.palette.ground(odd));
    }
    // The frame stands for the border's cells, unless a snake died on one.
    if let Some(
        crash @ Figure {
            shape: Shape::Crash,
            ..
        },
    ) = figure
    {
        let (glyph, style) = single(crash, skin);
        let places = (y..area.bottom()).flat_map(|y| (x..area.right()).map(move |x| (x, y)));
        places
            .filter(|&(x, y)| layout.board.contains(x, y))
            .for_each(|(x, y)| paint.put(x, y, glyph, style));
    }
}

/// Draws a figure at whatever scale fills `area`.
pub(crate) fn draw_figure(paint: &mut Painter, area: Rect, figure: Option<Figure>, ground: Color) {
    match (figure, area.width) {
        (None, _) => paint.fill(area, Style::PLAIN.on(ground)),
        (Some(figure), 1) => {
            let (glyph, style) = single(figure, paint.skin);
            paint.put(area.x, area.y, glyph, style);
        }
        (Some(figure), 2) => {
            (area.x..)
                .zip(wide(figure, paint.skin, ground))
                .for_each(|(x, (glyph, style))| paint.put(x, area.y, glyph, style));
        }
        (Some(figure), _) => draw_large(paint, area, figure, ground),
    }
}

/// A snake that lies along the top row of `lane`, heading right with its head in cell `head`.
pub(crate) fn draw_snake(paint: &mut Painter, lane: Rect, seat: usize, head: i32, length: i32) {
    let skin = paint.skin;
    for cell in (head - length + 1).max(0)..=head.min(lane.width / 2 - 1) {
        let is_tail = cell == head - length + 1;
        let (ahead, behind) = (
            Some(Direction::Right),
            (!is_tail).then_some(Direction::Left),
        );
        let link = Link {
            ahead,
            behind,
            is_tail,
            dark_band: cell / 3 % 2 == 1 && !skin.solid && !skin.ascii,
        };
        let figure = match cell == head {
            true => Figure {
                shape: Shape::Head {
                    seat,
                    link,
                    heading: Direction::Right,
                    numbered: seat > 0,
                },
                color: skin.palette.head(seat),
            },
            false => Figure {
                shape: Shape::Body {
                    seat,
                    link,
                    bulge: false,
                },
                color: skin.palette.body(seat, link.dark_band),
            },
        };
        if lane.height > 0 {
            draw_figure(
                paint,
                Rect {
                    x: lane.x + 2 * cell,
                    width: 2,
                    height: 1,
                    ..lane
                },
                Some(figure),
                Color::Default,
            );
        }
    }
}
