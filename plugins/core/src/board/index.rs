//! Putting entities into the board's cells, and taking them out.

use bevy_ecs::prelude::*;

use super::{Board, Piece, Tile};
use crate::geometry::Position;

impl Board {
    pub(super) fn add(&mut self, cell: Position, piece: Piece) {
        let Some(slot) = self.slot(cell) else { return };
        let old_top = self.top[slot];

        if old_top.tile == Tile::Empty {
            self.top[slot] = piece;
            if self.size.contains(cell) {
                self.free.take(self.size.index(cell));
            }
        } else if piece.tile >= old_top.tile {
            self.top[slot] = piece;
            self.cover(cell, old_top);
        } else {
            self.cover(cell, piece);
        }

        self.changes.note(cell);
        match piece.tile {
            Tile::Food => {
                self.food.insert(cell);
            }
            Tile::Scenery => self.scenery_count += 1,
            Tile::Wall | Tile::Portal | Tile::Item => self.revision += 1,
            _ => {}
        }
    }

    /// Returns what the entity was, if it was there.
    pub(crate) fn remove(&mut self, cell: Position, entity: Entity) -> Option<Tile> {
        let slot = self.slot(cell)?;
        let removed = if self.top[slot].entity == entity {
            self.remove_top(cell, slot)
        } else {
            let mut covered = self.covered(cell).iter();
            let index = covered.position(|piece| piece.entity == entity)?;
            self.uncover(cell, index)
        };

        self.changes.note(cell);
        self.treats.remove(&(cell, entity));
        match removed.tile {
            Tile::Food if self.pieces(cell).all(|piece| piece.tile != Tile::Food) => {
                self.food.remove(&cell);
            }
            Tile::Scenery => self.scenery_count -= 1,
            Tile::Wall | Tile::Portal | Tile::Item => self.revision += 1,
            _ => {}
        }
        Some(removed.tile)
    }

    fn remove_top(&mut self, cell: Position, slot: usize) -> Piece {
        let new_top = match self.covered(cell).len() {
            0 => Piece::NONE,
            count => self.uncover(cell, count - 1),
        };
        if new_top.tile == Tile::Empty && self.size.contains(cell) {
            self.free.release(self.size.index(cell));
        }
        std::mem::replace(&mut self.top[slot], new_top)
    }

    fn cover(&mut self, cell: Position, piece: Piece) {
        let stack = self.covered.entry(cell).or_default();
        let index = stack.partition_point(|lower| lower.tile <= piece.tile);
        stack.insert(index, piece);
    }

    fn uncover(&mut self, cell: Position, index: usize) -> Piece {
        let stack = self.covered.entry(cell).or_default();
        let piece = stack.remove(index);
        if stack.is_empty() {
            self.covered.remove(&cell);
        }
        piece
    }
}
