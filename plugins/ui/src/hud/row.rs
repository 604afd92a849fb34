//! One row of the panel.

use ecsnake_terminal::{Color, Style};

use crate::board::cells::draw_figure;
use crate::board::figure::Figure;
use crate::board::layout::Scale;
use crate::theme::skin::Skin;
use crate::widgets::paint::Painter;
use crate::widgets::rect::Rect;

/// The columns of a row's sample, with the gap after it.
pub(super) const SAMPLE_COLUMNS: i32 = 3;

/// Perhaps a sample from the board, then a label on the left and a value on the right.
#[derive(Clone, Default)]
pub(super) struct Row {
    /// With the look of the board.
    sample: Option<(Figure, Skin)>,
    label: (String, Style),
    value: (String, Style),
}

impl Row {
    pub fn blank() -> Self {
        Self::default()
    }

    pub fn new(label: impl Into<String>, style: Style) -> Self {
        Self {
            label: (label.into(), style),
            ..Self::default()
        }
    }

    pub fn value(self, value: impl ToString, style: Style) -> Self {
        Self {
            value: (value.to_string(), style),
            ..self
        }
    }

    pub fn sample(self, figure: Figure, board_skin: Skin) -> Self {
        Self {
            sample: Some((figure, board_skin)),
            ..self
        }
    }

    pub fn draw(&self, paint: &mut Painter, mut area: Rect) {
        if let Some((figure, board_skin)) = self.sample {
            let place = area.take_left(SAMPLE_COLUMNS);
            paint.in_skin(board_skin, |paint| {
                draw_figure(paint, place, figure, Scale::Small, Color::Default);
            });
        }

        let label = without_reserved(paint.skin, &self.label.0);
        let value = without_reserved(paint.skin, &self.value.0);
        paint.pair(area, (&label, self.label.1), (&value, self.value.1));
    }
}

/// Scripts read the ASCII screen, where `@` is always a head and `*` always food.
pub(super) fn without_reserved(skin: Skin, text: &str) -> String {
    if skin.ascii {
        text.replace(['@', '*'], "?")
    } else {
        text.to_owned()
    }
}
