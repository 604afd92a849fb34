//! Pieces for the model's board, which has no entities and no hooks to index them.

use bevy_ecs::prelude::*;

use super::pieces::Edible;
use super::{Board, Piece, Tile};
use crate::geometry::Position;
use crate::spec::seat::Seat;

impl Board {
    pub(crate) fn add_segment(&mut self, cell: Position, seat: Seat) {
        self.add(cell, piece(Tile::Snake(seat)));
    }

    pub(crate) fn add_food(&mut self, cell: Position, edible: Edible) {
        self.add(cell, piece(Tile::Food));
        if edible != Edible::FOOD {
            self.treats.insert((cell, Entity::PLACEHOLDER), edible);
        }
    }

    pub(crate) fn first_food(&self) -> Option<Position> {
        self.food.first().copied()
    }

    /// Removes all that can be eaten in a cell, and returns what it was worth.
    pub(crate) fn take_edibles(&mut self, cell: Position) -> Edible {
        if self.tile(cell) == Tile::Empty {
            return Edible::default();
        }

        let meal = self.meal(cell);
        let first_edible = |board: &Self| board.edibles(cell).next();
        while let Some((entity, _)) = first_edible(self) {
            self.remove(cell, entity);
        }
        meal
    }
}

fn piece(tile: Tile) -> Piece {
    Piece {
        tile,
        entity: Entity::PLACEHOLDER,
    }
}
