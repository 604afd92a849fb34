//! Small pictures, drawn in the source.

use ecsnake_ui::screen_api::*;

/// Rows of equal length, a character for each pixel. A pixel is two columns wide.
pub(super) struct Picture(pub &'static [&'static str]);

impl Picture {
    pub fn width(&self) -> i32 {
        2 * self.0[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.0.len() as i32
    }

    /// Draws the pixels that are this character, from the top left of an area.
    pub fn draw(&self, paint: &mut Painter, area: Rect, pixel: char, look: (&str, Style)) {
        let (text, style) = look;

        for (y, row) in (area.y..).zip(self.0) {
            for (x, character) in (area.x..).step_by(2).zip(row.chars()) {
                if character == pixel && area.contains(x + 1, y) {
                    paint.print(x, y, text, style);
                }
            }
        }
    }
}

/// The look of a pixel that is filled with a style's colour.
pub(super) fn solid(paint: &Painter, style: Style) -> (&'static str, Style) {
    paint.pick(("  ", style.reversed()), ("##", style))
}
