//! How menus, boxes and pages grow with the window. Text cannot, so they are wider and more spaced.

use super::paint::Painter;
use super::rect::Rect;

/// Each step of zoom needs this much of the window.
const COLUMNS_A_STEP: i32 = 70;
const ROWS_A_STEP: i32 = 21;
const MOST_STEPS: i32 = 3;

/// From 1, as at 80x24, to 3, as at 210x63.
#[derive(Clone, Copy)]
pub(crate) struct Zoom(pub i32);

impl Zoom {
    pub fn of(screen: Rect) -> Self {
        let steps = (screen.width / COLUMNS_A_STEP).min(screen.height / ROWS_A_STEP);
        Self(steps.clamp(1, MOST_STEPS))
    }

    pub fn is_large(self) -> bool {
        self.0 > 1
    }

    /// Each step adds a half.
    pub fn grow(self, length: i32) -> i32 {
        length * (self.0 + 1) / 2
    }
}

impl Painter<'_> {
    pub(crate) fn zoom(&self) -> Zoom {
        Zoom::of(self.screen())
    }

    /// The columns that this window gives to what would have these at 80x24.
    pub fn wider(&self, columns: i32) -> i32 {
        self.zoom().grow(columns)
    }

    /// The rows that a menu of this many items would like in this window.
    pub fn menu_rows(&self, items: usize) -> i32 {
        let items = items as i32;
        if self.spaces_menus() {
            2 * items + 1
        } else {
            items
        }
    }

    /// Whether a menu has a blank row on each side of every item.
    pub(crate) fn spaces_menus(&self) -> bool {
        self.zoom().is_large() || self.skin.is_touch
    }
}
