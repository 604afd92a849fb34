//! A small picture of a board.

use ecsnake_core::prelude::*;
use ecsnake_terminal::{Color, Style};

use crate::widgets::paint::{Border, Painter};
use crate::widgets::rect::Rect;

/// The walls, portals and snakes of a board, for a menu to show.
#[derive(Clone, Debug)]
pub struct Thumbnail {
    size: Size,
    wraps: bool,
    cells: Vec<(Position, Tile)>,
}

impl Thumbnail {
    /// Of a level as it is drawn.
    pub fn of_level(level: &Level) -> Self {
        let portals = level.portals().flat_map(|(_, one, other)| [one, other]);
        let starts = level
            .starts()
            .iter()
            .zip(Seat::all())
            .map(|(&cell, seat)| (cell, Tile::Snake(seat)));
        let walls = level.walls().map(|cell| (cell, Tile::Wall));
        let cells = walls
            .chain(portals.map(|cell| (cell, Tile::Portal)))
            .chain(starts)
            .collect();
        Self {
            size: level.size(),
            wraps: false,
            cells,
        }
    }

    /// Of a round as it stands, without its food.
    pub fn of_board(board: &Board) -> Self {
        let cells = board.size().cells().map(|cell| (cell, board.tile(cell)));
        Self {
            size: board.size(),
            wraps: board.wraps(),
            cells: cells.filter(|it| it.1.is_solid()).collect(),
        }
    }

    pub(crate) fn empty(spec: &RoundSpec) -> Self {
        Self {
            size: spec.size,
            wraps: spec.wrap,
            cells: Vec::new(),
        }
    }

    /// Draws it at the top of an area in half blocks, shrunk if it must be.
    pub fn draw(&self, paint: &mut Painter, area: Rect) {
        let (room, skin) = (area.inset(1, 1), paint.skin);
        if room.width < 8 || room.height < 4 {
            return;
        }
        let (width, height) = (self.size.width(), self.size.height());
        let fitted = |cells: i32, room: i32| (cells + room - 1) / room;
        let shrink = fitted(width, room.width).max(fitted(height, 2 * room.height));
        let (columns, rows) = (fitted(width, shrink), fitted(height, 2 * shrink));
        let frame = Rect {
            y: area.y,
            ..area.centred(columns + 2, rows + 2)
        };
        paint.border(
            frame,
            if self.wraps {
                Border::Dashed
            } else {
                Border::Solid
            },
            paint.faint(),
        );

        let mut pixels = vec![[None; 2]; (columns * rows) as usize];
        for &(cell, tile) in &self.cells {
            let (x, y) = (cell.x / shrink, cell.y / shrink);
            pixels[(y / 2 * columns + x) as usize][y as usize % 2] = Some(match tile {
                Tile::Snake(seat) => skin.palette.body(seat.index(), false),
                Tile::Portal => skin.palette.role(Role::Portal),
                _ => skin.palette.role(Role::Wall),
            });
        }
        for (index, &halves) in (0..).zip(&pixels) {
            let (glyph, style) = match halves {
                [Some(upper), Some(_)] if skin.ascii => ('#', Style::fg(upper)),
                [Some(upper), None] if skin.ascii => ('"', Style::fg(upper)),
                [None, Some(lower)] if skin.ascii => ('.', Style::fg(lower)),
                _ => skin.half_block(halves, Color::Default),
            };
            paint.put(
                frame.x + 1 + index % columns,
                frame.y + 1 + index / columns,
                glyph,
                style,
            );
        }
    }
}
