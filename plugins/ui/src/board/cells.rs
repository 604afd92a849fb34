//! Puts the board's figures on the screen.

use std::sync::Arc;

use ecsnake_core::prelude::Direction::{Down, Left, Right};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Color, Style};

use super::figure::{Figure, Segment, Shape};
use super::large::draw_large;
use super::layout::{Layout, Scale};
use super::small::two_columns;
use super::tiny::{half_rows, one_column};
use crate::widgets::paint::{Border, Painter};
use crate::widgets::rect::Rect;

/// What the player sees in each cell of a board, and of the border round it.
#[derive(Clone, Default)]
pub(crate) struct Figures {
    /// From row and column -1. A copy shares the rows that have not changed since.
    rows: Vec<Arc<[Option<Figure>]>>,
}

impl Figures {
    pub fn new(size: Size, figure: impl Fn(Position) -> Option<Figure>) -> Self {
        let row = |y| {
            (-1..=size.width())
                .map(|x| figure(Position::new(x, y)))
                .collect()
        };
        Self {
            rows: (-1..=size.height()).map(row).collect(),
        }
    }

    pub fn update(&mut self, cells: &[Position], figure: impl Fn(Position) -> Option<Figure>) {
        for &cell in cells {
            if let Some((x, y)) = self.indices(cell) {
                Arc::make_mut(&mut self.rows[y])[x] = figure(cell);
            }
        }
    }

    fn get(&self, cell: Position) -> Option<Figure> {
        let (x, y) = self.indices(cell)?;
        self.rows[y][x]
    }

    fn indices(&self, cell: Position) -> Option<(usize, usize)> {
        let x = usize::try_from(cell.x.checked_add(1)?).ok()?;
        let y = usize::try_from(cell.y.checked_add(1)?).ok()?;
        (x < self.rows.get(y)?.len()).then_some((x, y))
    }
}

pub(crate) fn draw_every_cell(
    figures: &Figures,
    paint: &mut Painter,
    layout: &Layout,
    spec: &RoundSpec,
) {
    // At half a row a cell, a line would be too thick, so the border is drawn as cells of wall.
    if layout.scale != Scale::Half {
        let border = border_of_board(spec.wrap);
        for inset in 0..layout.border_columns {
            paint.border(layout.board.inset(inset, 0), border, paint.faint());
        }
    }

    let size = spec.size;
    for y in -1..=size.height() {
        for x in -1..=size.width() {
            draw_cell(figures, paint, layout, size, Position::new(x, y));
        }
    }
}

pub(super) fn border_of_board(wraps: bool) -> Border {
    if wraps { Border::Dashed } else { Border::Solid }
}

pub(crate) fn draw_cell(
    figures: &Figures,
    paint: &mut Painter,
    layout: &Layout,
    size: Size,
    cell: Position,
) {
    if figures.indices(cell).is_none() {
        return;
    }

    let scale = layout.scale;
    let area = layout.place(cell);
    if scale == Scale::Half {
        // The border is row -1, so the odd rows are the upper halves.
        let upper = Position::new(cell.x, cell.y - (cell.y + 1) % 2);
        let lower = upper.offset(Down);
        let halves = [figures.get(upper), figures.get(lower)];
        let (glyph, style) = half_rows(halves, paint.skin);
        paint.put(area.x, area.y, glyph, style);
        return;
    }

    let figure = figures.get(cell);
    if size.contains(cell) {
        let has_chequer = !paint.skin.ascii && scale != Scale::Narrow;
        let is_odd = (cell.x + cell.y) % 2 == 1;
        let ground = paint.skin.palette.ground(has_chequer && is_odd);
        match figure {
            Some(figure) => draw_figure(paint, area, figure, scale, ground),
            None => paint.fill(area, Style::PLAIN.on(ground)),
        }
    } else if let Some(figure) = figure
        && matches!(figure.shape, Shape::Crash)
    {
        mark_border(paint, layout, area, figure);
    }
}

/// The border is thinner than a cell, so a crash there marks only the part that it has.
fn mark_border(paint: &mut Painter, layout: &Layout, area: Rect, crash: Figure) {
    let (glyph, style) = one_column(crash, paint.skin);
    for y in area.y..area.bottom() {
        for x in area.x..area.right() {
            if layout.board.contains(x, y) {
                paint.put(x, y, glyph, style);
            }
        }
    }
}

/// Draws one figure from the top left of an area. At half a row it is shown in each half in turn.
pub(crate) fn draw_figure(
    paint: &mut Painter,
    area: Rect,
    figure: Figure,
    scale: Scale,
    ground: Color,
) {
    if area.width < scale.columns() || area.height < scale.rows() {
        return;
    }

    let skin = paint.skin;
    let characters: &[_] = match scale {
        Scale::Large | Scale::Medium => return draw_large(paint, area, figure, scale, ground),
        Scale::Small => &two_columns(figure, skin, ground),
        Scale::Narrow => &[one_column(figure, skin)],
        Scale::Half => &[
            half_rows([Some(figure), None], skin),
            half_rows([None, Some(figure)], skin),
        ],
    };
    for (x, &(glyph, style)) in (area.x..area.right()).zip(characters) {
        paint.put(x, area.y, glyph, style);
    }
}

/// A snake that lies along the top row of `lane`, heading right with its head in cell `head`.
pub(crate) fn draw_snake(paint: &mut Painter, lane: Rect, seat: usize, head: i32, length: i32) {
    let scale = Scale::Small;
    let tail = head - length + 1;
    let last_in_lane = lane.width / scale.columns() - 1;

    for cell in tail.max(0)..=head.min(last_in_lane) {
        let part = if cell == head {
            SnakePart::Head {
                facing: Right,
                behind: Left,
            }
        } else if cell == tail {
            SnakePart::Tail { ahead: Right }
        } else {
            SnakePart::Body {
                ahead: Right,
                behind: Left,
            }
        };
        let segment = Segment {
            has_rivals: seat > 0,
            ..Segment::new(seat, part, cell.into())
        };

        let area = Rect {
            x: lane.x + cell * scale.columns(),
            ..lane
        };
        let figure = Figure::of_segment(segment, paint.skin);
        draw_figure(paint, area, figure, scale, Color::Default);
    }
}
