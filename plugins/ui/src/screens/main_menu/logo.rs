//! The logo, which a snake uncovers as it crawls beneath.

use ecsnake_core::prelude::*;
use ecsnake_terminal::Style;

use crate::board::cells::{draw_figure, draw_snake, ground_of};
use crate::board::figure::Figure;
use crate::board::layout::Scale;
use crate::theme::terrain::Terrain;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

const LOGO: [&str; 5] = [
    "### ### ### #  #  #  # # ###",
    "#   #   #   ## # # # # # #  ",
    "##  #   ### # ## ### ##  ## ",
    "#   #     # #  # # # # # #  ",
    "### ### ### #  # # # # # ###",
];
/// The cells of "EC". The S belongs to both halves of the name, and takes the snake's colour.
const PREFIX: usize = 8;
const CELLS: i32 = LOGO[0].len() as i32;
/// The snake stops short of the food at the far end.
const SNAKE_LENGTH: i32 = CELLS - 3;

/// The letters, a gap and the snake.
const CELLS_DOWN: i32 = LOGO.len() as i32 + 2;

/// It is drawn in the cells of a board, as a strip of field across the window.
#[derive(Clone, Copy)]
pub(super) struct Logo {
    scale: Scale,
    /// The cells of bare ground above it, and below.
    margin: i32,
}

impl Logo {
    /// The largest that fits these rows.
    pub fn fit(paint: &Painter, rows: i32) -> Option<Self> {
        let scales = [Scale::Small, Scale::Medium, Scale::Large];
        // ASCII has no large cells.
        let zoom = paint.pick(paint.zoom().0, 1);
        let allowed = &scales[..zoom as usize];
        let tightest = Self {
            scale: Scale::Small,
            margin: 0,
        };
        let roomy = allowed.iter().map(|&scale| Self { scale, margin: 1 });
        let mut logos = [tightest].into_iter().chain(roomy);
        logos.rfind(|logo| logo.columns() <= paint.screen().width && logo.rows() <= rows)
    }

    fn columns(self) -> i32 {
        CELLS * self.scale.columns()
    }

    pub fn rows(self) -> i32 {
        (CELLS_DOWN + 2 * self.margin) * self.scale.rows()
    }

    /// `progress` runs from 0 to 1.
    pub fn draw(self, paint: &mut Painter, area: Rect, food: Option<&Look>, progress: f32) {
        let corner = area.centred(self.columns(), area.height);

        paint.in_skin(paint.skin.on(Terrain::MEADOW), |paint| {
            if paint.skin.terrain.is_some() {
                self.draw_ground(paint, area, corner);
            }
            self.draw_letters(paint, corner, (progress * CELLS as f32) as usize);

            let snakes_row = self.margin + CELLS_DOWN - 1;
            if let Some(food) = food {
                let cell = Position::new(CELLS - 1, snakes_row);
                let figure = Figure::of_look(food, None, paint.skin);
                let ground = ground_of(cell, self.scale, paint.skin);
                draw_figure(paint, self.place(corner, cell), figure, self.scale, ground);
            }

            let lane = Rect {
                width: corner.width,
                ..self.place(corner, Position::new(0, snakes_row))
            };
            let head = (progress * (SNAKE_LENGTH - 1) as f32) as i32;
            draw_snake(paint, lane, self.scale, 0, head - SNAKE_LENGTH + 1..=head);
        });
    }

    fn draw_ground(self, paint: &mut Painter, field: Rect, corner: Rect) {
        for y in field.y..field.bottom() {
            for x in field.x..field.right() {
                let across = (x - corner.x).div_euclid(self.scale.columns());
                let down = (y - corner.y) / self.scale.rows();
                let cell = Position::new(across.rem_euclid(2), down);
                paint.put(
                    x,
                    y,
                    ' ',
                    Style::PLAIN.on(ground_of(cell, self.scale, paint.skin)),
                );
            }
        }
    }

    fn draw_letters(self, paint: &mut Painter, corner: Rect, uncovered: usize) {
        let skin = paint.skin;
        for (row, line) in LOGO.into_iter().enumerate() {
            for (column, _) in line[..uncovered].match_indices('#') {
                let color = if column < PREFIX {
                    skin.palette.role(Role::Wall)
                } else {
                    skin.palette.body(0, false)
                };
                let place = self.place(
                    corner,
                    Position::new(column as i32, row as i32 + self.margin),
                );
                if skin.ascii {
                    paint.left(place, "##", Style::fg(color));
                } else {
                    paint.fill(place, skin.block(color));
                }
            }
        }
    }

    fn place(self, corner: Rect, cell: Position) -> Rect {
        Rect {
            x: corner.x + cell.x * self.scale.columns(),
            y: corner.y + cell.y * self.scale.rows(),
            width: self.scale.columns(),
            height: self.scale.rows(),
        }
    }
}
