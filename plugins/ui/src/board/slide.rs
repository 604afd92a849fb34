//! A head or a tail on its way between two large cells.
//!
//! ```text
//!  from  to
//! |██████|●●....|    two thirds of the way are left
//! |██████|██●●..|    one third is left
//! |██████|████●●|    it is there, and the cells are drawn as usual
//! ```

use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use super::cells::{Figures, ground_of};
use super::figure::{Figure, Segment, Shape};
use super::large::{draw_large, draw_shifted};
use super::layout::Layout;
use crate::widgets::paint::Painter;

/// One end of a snake has gone from a cell to the next.
#[derive(Clone, Copy)]
pub(crate) struct Slide {
    from: Position,
    way: Direction,
}

impl Slide {
    /// There is none across an edge or through a portal.
    pub fn between(from: Position, to: Position) -> Option<Self> {
        let way = Direction::ALL
            .into_iter()
            .find(|&way| from.offset(way) == to)?;
        Some(Self { from, way })
    }

    /// The cell that it leaves, and the one that it enters.
    pub fn cells(self) -> [Position; 2] {
        [self.from, self.from.offset(self.way)]
    }

    /// Draws it over its two cells, with this fraction of the way left to go.
    pub fn draw(self, figures: &Figures, paint: &mut Painter, layout: &Layout, left: f32) {
        let [from, to] = self.cells();
        let Some(figure) = figures.get(to) else {
            return;
        };
        let Some(segment) = figure.segment() else {
            return;
        };
        let behind = figures.get(from);

        match segment.part {
            SnakePart::Head { .. } if behind.and_then(Figure::segment).is_some() => {
                let ground = ground_of(to, layout.scale, paint.skin);
                paint.fill(layout.place(to), Style::PLAIN.on(ground));
                self.draw_share(paint, layout, figure, from, left);
                self.draw_share(paint, layout, figure, to, left);
            }
            SnakePart::Tail { ahead } if behind.is_none() => {
                let as_part = |part| Figure {
                    shape: Shape::Segment(Segment { part, ..segment }),
                    ..figure
                };
                let body = as_part(SnakePart::Body {
                    ahead,
                    behind: self.way.opposite(),
                });
                let ground = ground_of(to, layout.scale, paint.skin);
                draw_large(paint, layout.place(to), body, layout.scale, ground);

                let tail = as_part(SnakePart::Tail { ahead: self.way });
                self.draw_share(paint, layout, tail, from, left);
                // At a bend, the tail would cut the body off from the next segment.
                if ahead == self.way {
                    self.draw_share(paint, layout, tail, to, left);
                }
            }
            _ => {}
        }
    }

    /// Draws as much of the moving figure as lies in one of the two cells.
    fn draw_share(
        self,
        paint: &mut Painter,
        layout: &Layout,
        figure: Figure,
        cell: Position,
        left: f32,
    ) {
        let [from, to] = self.cells().map(|cell| layout.place(cell));
        let part_of = |distance: i32| (distance as f32 * left).round() as i32;
        let x = to.x - part_of(to.x - from.x);
        let y = to.y - part_of(to.y - from.y);

        let ground = ground_of(cell, layout.scale, paint.skin);
        draw_shifted(
            paint,
            layout.place(cell),
            (x, y),
            figure,
            layout.scale,
            ground,
        );
    }
}
