//! Finds the best way to fit a board into the window.

use ecsnake_core::prelude::{Position, Size};

use crate::theme::skin::Skin;
use crate::widgets::rect::Rect;

/// With its gap. The default board and the panel then fill 80 columns.
const PANEL_COLUMNS: i32 = 18;
const NARROWEST_PANEL: i32 = 16;
const PANEL_ROWS: i32 = 22;
const TALLEST_PANEL: i32 = 28;
const SHORTEST_PANEL: i32 = 10;
/// The bottom line is drawn on every move, so it must not grow with the window.
const LINE_COLUMNS: i32 = 100;

/// How much of the screen a cell takes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Scale {
    /// This many rows, and twice as many columns: a square.
    Square(i32),
    /// One column and half a row: also a square.
    Half,
    /// One column.
    Narrow,
}

impl Scale {
    /// In order of preference.
    fn choices(skin: Skin) -> &'static [Self] {
        match (skin.ascii, skin.by_shape) {
            (true, _) => &[Self::Square(1), Self::Narrow],
            (false, false) => &[
                Self::Square(3),
                Self::Square(2),
                Self::Square(1),
                Self::Half,
            ],
            // Half blocks lean on colour, so here letters come first.
            (false, true) => &[
                Self::Square(3),
                Self::Square(2),
                Self::Square(1),
                Self::Narrow,
                Self::Half,
            ],
        }
    }

    /// The columns that the border takes on each side.
    fn border(self, skin: Skin) -> i32 {
        if self == Self::Square(1) && skin.ascii {
            2
        } else {
            1
        }
    }

    /// The columns and rows of a cell, but for half a row.
    pub fn cell(self) -> (i32, i32) {
        if let Self::Square(rows) = self {
            (2 * rows, rows)
        } else {
            (1, 1)
        }
    }

    /// The columns and rows of a board with its border.
    fn extent(self, size: Size, skin: Skin) -> (i32, i32) {
        let columns = size.width() * self.cell().0 + 2 * self.border(skin);
        (
            columns,
            if self == Self::Half {
                (size.height() + 3) / 2
            } else {
                size.height() * self.cell().1 + 2
            },
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub scale: Scale,
    /// With its border.
    pub board: Rect,
    /// Without one, the figures are folded into the bottom lines.
    pub panel: Option<Rect>,
    /// One row, or two if the panel is folded and there is room.
    pub bottom: Rect,
    border: i32,
}

impl Layout {
    pub fn fit(size: Size, screen: Rect, skin: Skin) -> Option<Self> {
        Scale::choices(skin).iter().find_map(|&scale| {
            let (columns, rows) = scale.extent(size, skin);
            if columns > screen.width || rows >= screen.height {
                return None;
            }
            let spare = (screen.width - columns).min(PANEL_COLUMNS);
            let has_panel = spare >= NARROWEST_PANEL && screen.height > SHORTEST_PANEL;
            // Large cells are not worth the panel.
            if !has_panel && scale.cell().1 > 1 {
                return None;
            }
            let mut area = match has_panel {
                true => screen.centred(columns + spare, rows.max(PANEL_ROWS) + 1),
                false => screen.centred(columns, rows + 2),
            };
            let lines = area.take_bottom(if has_panel { 1 } else { area.height - rows });
            let bottom = Rect {
                y: lines.y,
                ..screen.centred(LINE_COLUMNS, lines.height)
            };
            let board = area.take_left(columns).centred(columns, rows);
            area.take_left(1);
            area.width -= i32::from(spare == PANEL_COLUMNS);
            area.take_left(i32::from(spare == PANEL_COLUMNS));
            let panel = has_panel.then_some(Rect {
                height: area.height.min(TALLEST_PANEL),
                ..area
            });
            Some(Self {
                scale,
                board,
                panel,
                bottom,
                border: scale.border(skin),
            })
        })
    }

    /// The smallest window that shows this board.
    pub fn least_window(size: Size, skin: Skin) -> (i32, i32) {
        let densest = Scale::choices(skin).last().unwrap_or(&Scale::Narrow);
        let (columns, rows) = densest.extent(size, skin);
        (columns, rows + 1)
    }

    /// The column and row at which a cell begins. The border's cells have places too.
    pub fn place(&self, cell: Position) -> (i32, i32) {
        let x = self.board.x + self.border + cell.x * self.scale.cell().0;
        let y = if self.scale == Scale::Half {
            (cell.y + 1) / 2
        } else {
            cell.y * self.scale.cell().1 + 1
        };
        (x, self.board.y + y)
    }
}
