//! A small picture of a board.

use ecsnake_core::prelude::*;
use ecsnake_terminal::{Color, Style};

use super::border::draw_frame;
use super::figure::Character;
use crate::theme::skin::Skin;
use crate::theme::terrain::Terrain;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

/// In less room than this, a picture says nothing.
const LEAST_COLUMNS: i32 = 8;
const LEAST_ROWS: i32 = 4;

/// The walls, portals and snakes of a board, for a menu to show.
#[derive(Clone, Debug)]
pub struct Thumbnail {
    size: Size,
    wraps: bool,
    cells: Vec<(Position, Tile)>,
    terrain: Terrain,
}

impl Thumbnail {
    /// Of a level as it is drawn.
    pub fn of_level(level: &Level) -> Self {
        let mut cells: Vec<_> = level.walls().map(|cell| (cell, Tile::Wall)).collect();
        for (_, one, other) in level.portals() {
            cells.push((one, Tile::Portal));
            cells.push((other, Tile::Portal));
        }
        for (&start, seat) in level.starts().iter().zip(Seat::all()) {
            cells.push((start, Tile::Snake(seat)));
        }

        Self {
            size: level.size(),
            wraps: false,
            cells,
            terrain: Terrain::MEADOW,
        }
    }

    /// Of a round as it stands, without its food.
    pub fn of_board(board: &Board) -> Self {
        let cells = board.size().cells().map(|cell| (cell, board.tile(cell)));
        Self {
            size: board.size(),
            wraps: board.wraps(),
            cells: cells.filter(|(_, tile)| tile.is_solid()).collect(),
            terrain: Terrain::MEADOW,
        }
    }

    /// Of the board of a spec, with nothing on it.
    pub fn empty(spec: &RoundSpec) -> Self {
        Self {
            size: spec.size,
            wraps: spec.wrap,
            cells: Vec::new(),
            terrain: Terrain::MEADOW,
        }
    }

    /// On this terrain, in the themes that paint a field.
    #[must_use]
    pub fn on(self, terrain: Terrain) -> Self {
        Self { terrain, ..self }
    }

    /// Draws it at the top of an area in half blocks: shrunk if it must be, and enlarged in a large
    /// window.
    pub fn draw(&self, paint: &mut Painter, area: Rect) {
        let room = area.inset(1, 1);
        if room.width < LEAST_COLUMNS || room.height < LEAST_ROWS {
            return;
        }

        // A pixel is half a character. It stands for a square of cells, or is a part of one cell.
        let width = self.size.width();
        let height = self.size.height();
        let cells_a_pixel = divide_up(width, room.width).max(divide_up(height, 2 * room.height));
        let fits = (room.width / width).min(2 * room.height / height);
        let pixels_a_cell = fits.clamp(1, paint.zoom().0);
        let columns = divide_up(width * pixels_a_cell, cells_a_pixel);
        let rows = divide_up(height * pixels_a_cell, 2 * cells_a_pixel);

        let frame = Rect {
            y: area.y,
            ..area.centred(columns + 2, rows + 2)
        };
        let skin = paint.skin.on(self.terrain);
        draw_frame(paint, frame, self.wraps, skin.terrain);

        let mut characters = vec![vec![[None; 2]; columns as usize]; rows as usize];
        for &(cell, tile) in &self.cells {
            let pixels = |place: i32| {
                let first = (place * pixels_a_cell / cells_a_pixel) as usize;
                first..first + pixels_a_cell as usize
            };
            for y in pixels(cell.y) {
                for x in pixels(cell.x) {
                    characters[y / 2][x][y % 2] = Some(color_of(tile, skin));
                }
            }
        }

        let inside = frame.inset(1, 1);
        paint.in_skin(skin, |paint| {
            for (y, row) in (inside.y..).zip(characters) {
                for (x, halves) in (inside.x..).zip(row) {
                    let (glyph, style) = character(halves, skin);
                    paint.put(x, y, glyph, style);
                }
            }
        });
    }
}

fn divide_up(dividend: i32, divisor: i32) -> i32 {
    (dividend as u32).div_ceil(divisor as u32) as i32
}

fn color_of(tile: Tile, skin: Skin) -> Color {
    match tile {
        Tile::Snake(seat) => skin.palette.body(seat.index(), false),
        Tile::Portal => skin.palette.role(Role::Portal),
        _ => skin.palette.role(Role::Wall),
    }
}

fn character(halves: [Option<Color>; 2], skin: Skin) -> Character {
    match halves {
        [Some(upper), Some(_)] if skin.ascii => ('#', Style::fg(upper)),
        [Some(upper), None] if skin.ascii => ('"', Style::fg(upper)),
        [None, Some(lower)] if skin.ascii => ('.', Style::fg(lower)),
        _ => skin.half_block(halves, Color::Default),
    }
}
