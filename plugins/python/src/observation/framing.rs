//! Cuts a window round the head out of the planes, or enlarges them, or both.

use ecsnake::prelude::*;

use super::planes::Plane;

/// The convolutional network of DQN, which most libraries have as their default, reads a side
/// whole only if it has 36 pixels, or more by a multiple of 8.
const LEAST_IMAGE_SIDE: usize = 36;
const IMAGE_SIDE_STEP: usize = 8;

pub struct Framing {
    is_centred: bool,
    /// The cells shown.
    columns: usize,
    rows: usize,
    /// The pixels along a cell's side.
    scale: usize,
    /// The pixels of a plane. Any past the cells are padding, and stay zero.
    pub width: usize,
    pub height: usize,
}

impl Framing {
    /// `None` if there is nothing to cut or enlarge.
    pub fn new(size: Size, window: Option<usize>, is_image: bool) -> Option<Self> {
        if window.is_none() && !is_image {
            return None;
        }
        let columns = window.unwrap_or(size.width() as usize);
        let rows = window.unwrap_or(size.height() as usize);
        let mut framing = Self {
            is_centred: window.is_some(),
            columns,
            rows,
            scale: 1,
            width: columns,
            height: rows,
        };

        if is_image {
            framing.scale = LEAST_IMAGE_SIDE.div_ceil(columns.min(rows));
            framing.width = image_side(columns * framing.scale);
            framing.height = image_side(rows * framing.scale);
        }
        Some(framing)
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    /// Fills `grid` from the planes of the whole board.
    pub fn copy(&self, view: &View, board: &[u8], grid: &mut [u8]) {
        let size = view.board().size();
        let planes = board.chunks(size.area()).zip(grid.chunks_mut(self.area()));
        for (index, (cells, pixels)) in planes.enumerate() {
            let is_walls = index == Plane::Walls as usize;
            let beyond_the_edge = if is_walls { u8::MAX } else { 0 };

            for y in 0..self.rows * self.scale {
                for x in 0..self.columns * self.scale {
                    let cell = self.cell_at(view, x / self.scale, y / self.scale);
                    pixels[y * self.width + x] = if size.contains(cell) {
                        cells[size.index(cell)]
                    } else {
                        beyond_the_edge
                    };
                }
            }
        }
    }

    fn cell_at(&self, view: &View, column: usize, row: usize) -> Position {
        let mut x = column as i32;
        let mut y = row as i32;
        if self.is_centred {
            x += view.me().head().x - self.columns as i32 / 2;
            y += view.me().head().y - self.rows as i32 / 2;
        }
        if view.board().wraps() {
            x = x.rem_euclid(view.board().size().width());
            y = y.rem_euclid(view.board().size().height());
        }
        Position::new(x, y)
    }
}

fn image_side(pixels: usize) -> usize {
    LEAST_IMAGE_SIDE + (pixels - LEAST_IMAGE_SIDE).next_multiple_of(IMAGE_SIDE_STEP)
}
