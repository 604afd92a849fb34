//! Walls on a field, which have a texture, and a shadow at their foot.

use ecsnake_terminal::{Color, Style};

use crate::theme::terrain::Terrain;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

/// A cell has a foot unless the wall goes on below it.
pub(super) fn draw_wall(
    paint: &mut Painter,
    area: Rect,
    color: Color,
    terrain: Terrain,
    has_foot: bool,
) {
    let style = Style::fg(Color::Palette(terrain.wall_shadow)).on(color);
    let foot = if area.height == 1 { '▃' } else { '▄' };

    for y in area.y..area.bottom() {
        let is_foot = has_foot && y + 1 == area.bottom();
        for x in area.x..area.right() {
            let glyph = if is_foot {
                foot
            } else {
                terrain.texture.glyph(x, y)
            };
            paint.put(x, y, glyph, style);
        }
    }
}
