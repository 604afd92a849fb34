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

pub(crate) const LOGO_COLUMNS: i32 = 2 * CELLS;
pub(crate) const LOGO_ROWS: i32 = LOGO.len() as i32 + 2;

/// `progress` runs from 0 to 1.
pub(crate) fn draw_logo(paint: &mut Painter, area: Rect, progress: f32) {
    let (skin, mut area) = (paint.skin, area.centred(LOGO_COLUMNS, area.height));
    let uncovered = (progress * CELLS as f32) as usize;
    for line in LOGO {
        let row = area.take_top(1);
        for (cell, _) in line
            .match_indices('#')
            .filter(|&(cell, _)| cell < uncovered)
        {
            let color = if cell < PREFIX {
                skin.palette.role(Role::Wall)
            } else {
                skin.palette.body(0, false)
            };
            let (text, style) = skin.pick(("  ", skin.block(color)), ("##", Style::fg(color)));
            paint.print(row.x + 2 * cell as i32, row.y, text, style);
        }
    }
    area.take_top(1);
    paint.print(
        area.right() - 2,
        area.y,
        skin.pick("◀▶", "**"),
        skin.role(Role::Food),
    );
    draw_snake(
        paint,
        area,
        0,
        (progress * (CELLS - 4) as f32) as i32,
        CELLS - 3,
    );
}
