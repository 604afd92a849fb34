//! Puts the board's figures on the screen.

use std::ops::RangeInclusive;
use std::sync::Arc;

use ecsnake_core::prelude::Direction::{Down, Left, Right, Up};
use ecsnake_core::prelude::*;
use ecsnake_terminal::{Color, Style};

use super::figure::{Figure, Segment, Shape};
use super::large::draw_large;
use super::layout::{Layout, Scale};
use super::small::two_columns;
use super::tiny::{half_rows, one_column};
use super::walls::draw_wall;
use crate::theme::skin::Skin;
use crate::widgets::paint::Painter;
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

    pub fn get(&self, cell: Position) -> Option<Figure> {
        let (x, y) = self.indices(cell)?;
        self.rows[y][x]
    }

    fn is_wall(&self, cell: Position) -> bool {
        matches!(
            self.get(cell),
            Some(Figure {
                shape: Shape::Wall,
                ..
            })
        )
    }

    fn indices(&self, cell: Position) -> Option<(usize, usize)> {
        let x = usize::try_from(cell.x.checked_add(1)?).ok()?;
        let y = usize::try_from(cell.y.checked_add(1)?).ok()?;
        (x < self.rows.get(y)?.len()).then_some((x, y))
    }
}

pub(crate) fn draw_every_cell(figures: &Figures, paint: &mut Painter, layout: &Layout, size: Size) {
    for y in -1..=size.height() {
        for x in -1..=size.width() {
            draw_cell(figures, paint, layout, size, Position::new(x, y));
        }
    }
}

pub(crate) fn draw_changed_cells(
    figures: &Figures,
    paint: &mut Painter,
    layout: &Layout,
    size: Size,
    cells: &[Position],
) {
    for &cell in cells {
        draw_cell(figures, paint, layout, size, cell);

        // Whether a wall has a foot depends on the cell below it.
        let above = cell.offset(Up);
        if figures.is_wall(above) {
            draw_cell(figures, paint, layout, size, above);
        }
    }
}

fn draw_cell(figures: &Figures, paint: &mut Painter, layout: &Layout, size: Size, cell: Position) {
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
        let ground = ground_of(cell, scale, paint.skin);
        match (figure, paint.skin.terrain) {
            (Some(wall), Some(terrain)) if figures.is_wall(cell) => {
                let has_foot = cell.y + 1 == size.height() || !figures.is_wall(cell.offset(Down));
                draw_wall(paint, area, wall.color, terrain, has_foot);
            }
            // A snake hides most of its ground, and one ground for all of it saves bytes.
            (Some(figure), _) if scale == Scale::Small && figure.segment().is_some() => {
                draw_figure(paint, area, figure, scale, Color::Default);
            }
            (Some(figure), _) => draw_figure(paint, area, figure, scale, ground),
            (None, _) => paint.fill(area, Style::PLAIN.on(ground)),
        }
    } else if let Some(figure) = figure
        && matches!(figure.shape, Shape::Crash)
    {
        mark_border(paint, layout, area, figure);
    }
}

/// Its square of the chequer.
pub(crate) fn ground_of(cell: Position, scale: Scale, skin: Skin) -> Color {
    let has_chequer = !skin.ascii && scale != Scale::Narrow;
    let is_odd = (cell.x + cell.y) % 2 == 1;
    skin.palette.ground(has_chequer && is_odd)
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

/// A snake that lies along the top row of `lane`, heading right, in these of its cells.
pub(crate) fn draw_snake(
    paint: &mut Painter,
    lane: Rect,
    scale: Scale,
    seat: usize,
    cells: RangeInclusive<i32>,
) {
    let (tail, head) = cells.into_inner();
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
