//! The logo, which a snake uncovers as it crawls beneath.

use ecsnake_core::prelude::Role;
use ecsnake_terminal::Style;

use crate::board::cells::draw_snake;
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

pub(super) const LOGO_COLUMNS: i32 = 2 * CELLS;
pub(super) const LOGO_ROWS: i32 = LOGO.len() as i32 + 2;

/// `progress` runs from 0 to 1.
pub(super) fn draw_logo(paint: &mut Painter, area: Rect, progress: f32) {
    let mut area = area.centred(LOGO_COLUMNS, area.height);
    let uncovered = (progress * CELLS as f32) as usize;
    for line in LOGO {
        draw_line(paint, area.take_top(1), &line[..uncovered]);
    }

    area.take_top(1);
    let food = paint.pick("◀▶", "**");
    paint.print(area.right() - 2, area.y, food, paint.role(Role::Food));

    let head = (progress * (SNAKE_LENGTH - 1) as f32) as i32;
    draw_snake(paint, area, 0, head, SNAKE_LENGTH);
}

fn draw_line(paint: &mut Painter, row: Rect, line: &str) {
    let skin = paint.skin;
    for (cell, _) in line.match_indices('#') {
        let color = if cell < PREFIX {
            skin.palette.role(Role::Wall)
        } else {
            skin.palette.body(0, false)
        };
        let text = skin.pick("  ", "##");
        let style = skin.pick(skin.block(color), Style::fg(color));
        paint.print(row.x + 2 * cell as i32, row.y, text, style);
    }
}
