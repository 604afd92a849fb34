//! The logo, which a snake uncovers as it crawls beneath.

use ecsnake_core::prelude::{Direction, Role};
use ecsnake_terminal::Style;

use crate::paint::{Painter, Rect};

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

pub(super) const COLUMNS: i32 = 2 * CELLS;
pub(super) const ROWS: i32 = LOGO.len() as i32 + 2;

/// `progress` runs from 0 to 1.
pub(super) fn draw(paint: &mut Painter, area: Rect, progress: f32) {
    let (skin, mut area) = (paint.skin, area.centred(COLUMNS, area.height));
    let uncovered = (progress * CELLS as f32) as usize;
    for line in LOGO {
        let row = area.take_top(1);
        for (cell, _) in line.match_indices('#').filter(|&(cell, _)| cell < uncovered) {
            let style =
                if cell < PREFIX { skin.role(Role::Wall) } else { Style::fg(skin.palette.body(0)) };
            paint.canvas.print(row.x + 2 * cell as i32, row.y, skin.pick("██", "##"), style);
        }
    }
    area.take_top(1);
    paint.canvas.print(area.right() - 2, area.y, skin.pick("● ", "**"), skin.role(Role::Food));
    draw_snake(paint, area, (progress * (CELLS - 4) as f32) as i32, CELLS);
}

/// A snake heading right along the top row of `lane`, with its head in cell `head`.
pub(super) fn draw_snake(paint: &mut Painter, lane: Rect, head: i32, length: i32) {
    for cell in (head - length + 1).max(0)..=head.min(lane.width / 2 - 1) {
        let sprite = if cell == head {
            paint.skin.head(0, Direction::Right, true)
        } else {
            paint.skin.body(0)
        };
        paint.sprite(lane.x + 2 * cell, lane.y, sprite);
    }
}
