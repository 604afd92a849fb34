//! The cursor, and what it draws.

use ecsnake_core::prelude::*;

use super::drawing::Drawing;
use super::grid::Piece;
use super::mirror::Mirror;

pub(super) struct Pen {
    pub cursor: Position,
    pub mirror: Mirror,
    /// What it draws as it moves, while it is down.
    ink: Option<Piece>,
}

impl Pen {
    pub fn new() -> Self {
        Self {
            cursor: Position::new(0, 0),
            mirror: Mirror::Off,
            ink: None,
        }
    }

    pub fn is_down(&self) -> bool {
        self.ink.is_some()
    }

    /// Starts a stroke, all of which is one step to undo.
    pub fn put_down(&mut self, drawing: &mut Drawing, piece: Piece) {
        self.ink = Some(piece);
        self.draw(drawing, self.cursor, piece);
    }

    pub fn lift(&mut self, drawing: &mut Drawing) {
        self.ink = None;
        drawing.finish_step();
    }

    /// Draws on the cursor's cell alone.
    pub fn dot(&mut self, drawing: &mut Drawing, piece: Piece) {
        self.put_down(drawing, piece);
        self.lift(drawing);
    }

    /// The piece, or an open cell if the cursor is on that piece already.
    pub fn toggled(&self, drawing: &Drawing, piece: Piece) -> Piece {
        if drawing.grid().get(self.cursor) == Some(piece) {
            Piece::Open
        } else {
            piece
        }
    }

    /// Does nothing outside the grid. It draws a line, since a quick mouse skips cells.
    pub fn move_to(&mut self, drawing: &mut Drawing, to: Position) {
        if !drawing.grid().size().contains(to) {
            return;
        }
        let from = std::mem::replace(&mut self.cursor, to);
        let Some(piece) = self.ink else {
            return;
        };

        let across = to.x - from.x;
        let down = to.y - from.y;
        let steps = across.abs().max(down.abs());
        for step in 1..=steps {
            let x = from.x + across * step / steps;
            let y = from.y + down * step / steps;
            self.draw(drawing, Position::new(x, y), piece);
        }
    }

    /// Brings the cursor back onto a grid that has shrunk.
    pub fn keep_inside(&mut self, drawing: &Drawing) {
        self.cursor = drawing.grid().size().clamp(self.cursor);
    }

    fn draw(&self, drawing: &mut Drawing, cell: Position, piece: Piece) {
        for image in self.mirror.images(cell, drawing.grid().size()) {
            drawing.set(image, piece);
        }
    }
}
