//! Finds the best way to fit a board into the window.
//!
//! ```text
//! ╭────────────╮               ╭────────────╮
//! │   board    │  panel        │   board    │     with no room for the panel,
//! ╰────────────╯               ╰────────────╯     its numbers are folded into
//!        bottom                    bottom         the bottom
//! ```
//!
//! An upright phone has its panel below the board.

use std::ops::RangeInclusive;

use ecsnake_core::prelude::{Position, Size};

use crate::theme::skin::Skin;
use crate::widgets::rect::Rect;

/// The panel's widths, with its margins. The usual one and the default board fill 80 columns.
const NARROWEST_PANEL: i32 = 16;
const USUAL_PANEL: i32 = 18;
const WIDEST_PANEL: i32 = 26;
/// Beside a small board, the panel still gets the usual rows.
const SHORTEST_PANEL: i32 = 10;
const USUAL_PANEL_ROWS: i32 = 22;
/// The panel and the bottom line are drawn on every move, so they must not grow with the window.
const TALLEST_PANEL: i32 = 40;
const WIDEST_LINE: i32 = 100;
/// A board's columns on a touch screen. With fewer, words are cut. With more, they are too small.
const READABLE_COLUMNS: RangeInclusive<i32> = 26..=130;
/// A touch screen's grid is no higher, whatever shape of window it reports.
const MOST_GRID_ROWS: i32 = 100;
/// Under a board on an upright phone: the folded panel, and two rows for a message.
const LEAST_BOTTOM_ROWS: i32 = 3;

/// How much of the screen a cell takes. A character is about twice as high as it is wide, so all
/// but `Narrow` are square.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Scale {
    /// 6x3 characters.
    Large,
    /// 4x2 characters.
    Medium,
    /// 2x1 characters.
    Small,
    /// One character.
    Narrow,
    /// The upper or the lower half of one character.
    Half,
}

impl Scale {
    /// In order of preference.
    fn choices(skin: Skin) -> &'static [Self] {
        use Scale::{Half, Large, Medium, Narrow, Small};

        if skin.ascii {
            &[Small, Narrow]
        } else if skin.by_shape {
            // Half blocks lean on colour, so here letters come first.
            &[Large, Medium, Small, Narrow, Half]
        } else {
            &[Large, Medium, Small, Half]
        }
    }

    pub fn columns(self) -> i32 {
        match self {
            Self::Large => 6,
            Self::Medium => 4,
            Self::Small => 2,
            Self::Narrow | Self::Half => 1,
        }
    }

    /// The rows that a cell touches.
    pub fn rows(self) -> i32 {
        match self {
            Self::Large => 3,
            Self::Medium => 2,
            Self::Small | Self::Narrow | Self::Half => 1,
        }
    }

    pub fn has_sprites(self) -> bool {
        matches!(self, Self::Large | Self::Medium)
    }

    pub(super) fn fits_text(self) -> bool {
        self.columns() > 1
    }

    /// The columns that the border takes on each side. In ASCII it is as wide as a cell.
    fn border_columns(self, skin: Skin) -> i32 {
        skin.pick(1, self.columns())
    }

    /// The columns and rows of a board with its border.
    fn extent(self, size: Size, skin: Skin) -> (i32, i32) {
        let columns = size.width() * self.columns() + 2 * self.border_columns(skin);
        let rows = match self {
            Self::Half => (size.height() as u32 + 2).div_ceil(2) as i32,
            _ => size.height() * self.rows() + 2,
        };
        (columns, rows)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub scale: Scale,
    /// With its border.
    pub board: Rect,
    pub panel: Option<Rect>,
    /// One row, or more in a narrow window that has the room.
    pub bottom: Rect,
    pub(super) border_columns: i32,
}

impl Layout {
    pub fn fit(size: Size, screen: Rect, skin: Skin) -> Option<Self> {
        Scale::choices(skin)
            .iter()
            .find_map(|&scale| Self::at_scale(scale, size, screen, skin))
    }

    fn at_scale(scale: Scale, size: Size, screen: Rect, skin: Skin) -> Option<Self> {
        let (columns, rows) = scale.extent(size, skin);
        if columns > screen.width || rows + 1 > screen.height {
            return None;
        }

        if skin.is_touch && is_upright(screen.width, screen.height) {
            return Some(Self::upright(scale, size, screen, skin));
        }

        let panel_columns = (screen.width - columns).min(WIDEST_PANEL);
        let has_panel = panel_columns >= NARROWEST_PANEL && screen.height > SHORTEST_PANEL;
        // Large cells are not worth losing the panel for.
        if !has_panel && scale.has_sprites() {
            return None;
        }

        // A folded panel takes a row.
        let wanted_rows = message_rows(screen.width) + i32::from(!has_panel);
        let bottom_rows = wanted_rows.min(screen.height - rows);

        let mut area = if has_panel {
            screen.centred(
                columns + panel_columns,
                rows.max(USUAL_PANEL_ROWS) + bottom_rows,
            )
        } else {
            screen.centred(columns, rows + bottom_rows)
        };
        let bottom = Rect {
            y: area.take_bottom(bottom_rows).y,
            ..screen.centred(WIDEST_LINE, bottom_rows)
        };
        let board = area.take_left(columns).centred(columns, rows);

        Some(Self {
            scale,
            board,
            panel: has_panel.then(|| panel_in(area)),
            bottom,
            border_columns: scale.border_columns(skin),
        })
    }

    /// The board is high up, where no finger covers it. Over a panel its line goes above it, since
    /// a box may reach far below.
    fn upright(scale: Scale, size: Size, screen: Rect, skin: Skin) -> Self {
        let (columns, rows) = scale.extent(size, skin);
        let message_rows = message_rows(screen.width);
        let has_panel = screen.height >= message_rows + rows + SHORTEST_PANEL;

        let mut area = screen;
        let (bottom, board) = if has_panel {
            let line = area.take_top(message_rows);
            (line, area.take_top(rows))
        } else {
            let board = area.take_top(rows);
            (area.take_top(message_rows + 1), board)
        };
        let board = board.centred(columns, rows);
        let panel = area.take_top(TALLEST_PANEL);
        Self {
            scale,
            board,
            panel: has_panel.then(|| panel.centred(WIDEST_PANEL, panel.height)),
            bottom,
            border_columns: scale.border_columns(skin),
        }
    }

    /// The columns and rows in which this board fills a touch screen of the window's shape.
    pub fn grid_to_fill(size: Size, window: (i32, i32), skin: Skin) -> (i32, i32) {
        // Half blocks show the least, so they come last.
        let (densest, others) = Scale::choices(skin).split_last().expect("there are some");
        let mut extents = others.iter().rev().map(|scale| scale.extent(size, skin));
        let readable = extents.find(|(columns, _)| READABLE_COLUMNS.contains(columns));
        let (columns, rows) = readable.unwrap_or(densest.extent(size, skin));

        let (window_columns, window_rows) = window;
        if is_upright(window_columns, window_rows) {
            let same_shape = (columns * window_rows / window_columns).min(MOST_GRID_ROWS);
            (columns, same_shape.max(rows + LEAST_BOTTOM_ROWS))
        } else {
            let columns = columns + WIDEST_PANEL;
            let rows = rows.max(USUAL_PANEL_ROWS) + message_rows(columns);
            (columns.max(2 * rows), rows)
        }
    }

    /// The columns and rows of the smallest window that shows this board.
    pub fn least_window(size: Size, skin: Skin) -> (i32, i32) {
        let densest = Scale::choices(skin).last().unwrap_or(&Scale::Narrow);
        let (columns, rows) = densest.extent(size, skin);
        (columns, rows + 1)
    }

    /// The characters that a cell takes. The border's cells have places too.
    pub fn place(&self, cell: Position) -> Rect {
        let rows_down = match self.scale {
            Scale::Half => (cell.y + 1) / 2,
            _ => cell.y * self.scale.rows() + 1,
        };
        Rect {
            x: self.board.x + self.border_columns + cell.x * self.scale.columns(),
            y: self.board.y + rows_down,
            width: self.scale.columns(),
            height: self.scale.rows(),
        }
    }
}

/// A row is twice as high as a column is wide.
fn is_upright(columns: i32, rows: i32) -> bool {
    2 * rows > columns
}

/// The rows that the longest message needs.
fn message_rows(columns: i32) -> i32 {
    match columns {
        80.. => 1,
        50.. => 2,
        _ => 3,
    }
}

/// The panel keeps a column clear of the board, and a margin on both sides if it can spare one.
fn panel_in(mut area: Rect) -> Rect {
    let margin = i32::from(area.width >= USUAL_PANEL);
    area.take_left(1);
    area.take_top(TALLEST_PANEL).inset(margin, 0)
}
