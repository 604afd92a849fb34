//! The border round a board. At half a row a cell it would be too thick, so cells of wall stand in.

use ecsnake_terminal::{Color, Style};

use super::layout::Layout;
use crate::theme::terrain::Terrain;
use crate::widgets::paint::{Border, Painter};
use crate::widgets::rect::Rect;

pub(crate) fn draw_border(
    paint: &mut Painter,
    layout: &Layout,
    wraps: bool,
    terrain: Option<Terrain>,
) {
    for inset in 0..layout.border_columns {
        draw_frame(paint, layout.board.inset(inset, 0), wraps, terrain);
    }
}

/// A band round a field, or else a line. Edges that a snake can cross are dashed.
pub(crate) fn draw_frame(paint: &mut Painter, area: Rect, wraps: bool, terrain: Option<Terrain>) {
    let style = match terrain {
        Some(terrain) => Style::fg(Color::Palette(terrain.border)),
        None => paint.faint(),
    };

    if wraps {
        paint.border(area, Border::Dashed, style);
    } else if terrain.is_some() {
        draw_band(paint, area, style.fg);
    } else {
        paint.border(area, Border::Solid, style);
    }
}

/// Half a row is as thick as a whole column.
fn draw_band(paint: &mut Painter, area: Rect, color: Color) {
    for x in area.x..area.right() {
        paint.put(x, area.y, '▄', Style::fg(color));
        paint.put(x, area.bottom() - 1, '▀', Style::fg(color));
    }
    for y in area.y + 1..area.bottom() - 1 {
        paint.put(area.x, y, ' ', Style::PLAIN.on(color));
        paint.put(area.right() - 1, y, ' ', Style::PLAIN.on(color));
    }
}
