//! Parts of the screen.

/// A part of the screen, in columns and rows.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// The columns.
    pub width: i32,
    /// The rows.
    pub height: i32,
}

impl Rect {
    /// A rectangle in the middle of this one, and no larger.
    pub fn centred(self, width: i32, height: i32) -> Self {
        let width = width.min(self.width);
        let height = height.min(self.height);
        Self {
            x: self.x + (self.width - width) / 2,
            y: self.y + (self.height - height) / 2,
            width,
            height,
        }
    }

    /// Smaller by this much on each side.
    pub fn inset(self, columns: i32, rows: i32) -> Self {
        Self {
            x: self.x + columns,
            y: self.y + rows,
            width: (self.width - 2 * columns).max(0),
            height: (self.height - 2 * rows).max(0),
        }
    }

    /// Cuts rows off the top and returns them.
    pub fn take_top(&mut self, rows: i32) -> Self {
        let taken = Self {
            height: rows.min(self.height),
            ..*self
        };
        self.y += taken.height;
        self.height -= taken.height;
        taken
    }

    /// Cuts rows off the bottom and returns them.
    pub fn take_bottom(&mut self, rows: i32) -> Self {
        let height = rows.min(self.height);
        self.height -= height;
        Self {
            y: self.bottom(),
            height,
            ..*self
        }
    }

    /// Cuts columns off the left and returns them.
    pub fn take_left(&mut self, columns: i32) -> Self {
        let taken = Self {
            width: columns.min(self.width),
            ..*self
        };
        self.x += taken.width;
        self.width -= taken.width;
        taken
    }

    /// The column after the last.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The row after the last.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Moved as little as it takes to lie in a room, and cut down if that is smaller.
    pub(crate) fn moved_into(self, room: Self) -> Self {
        let width = self.width.min(room.width);
        let height = self.height.min(room.height);
        Self {
            x: self.x.clamp(room.x, room.right() - width),
            y: self.y.clamp(room.y, room.bottom() - height),
            width,
            height,
        }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Whether a column and row are in it.
    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }
}
