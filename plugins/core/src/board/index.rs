//! Putting entities into the board's cells, and taking them out.

use bevy_ecs::prelude::*;

use super::{Board, Tile};
use crate::geometry::Position;
use crate::rules_version::RulesVersion;

impl Board {
    #[inline]
    pub(super) fn add(&mut self, cell: Position, tile: Tile, entity: Entity) {
        let Some(slot) = self.slot(cell) else { return };
        self.note(cell, tile, 1);
        if tile == Tile::Food {
            self.food.insert(cell);
        }
        let (mut top, mut under) = ((tile, entity), (self.tiles[slot], self.entities[slot]));
        if under.0 != Tile::Empty {
            if under.0 > top.0 {
                std::mem::swap(&mut top, &mut under);
            }
            let spare = || self.spare_stacks.pop().unwrap_or_default();
            let stack = self.covered.entry(cell).or_insert_with(spare);
            stack.insert(stack.partition_point(|&(tile, _)| tile <= under.0), under);
        } else if self.size.contains(cell) {
            self.free.take(self.size.index(cell));
        }
        (self.tiles[slot], self.entities[slot]) = top;
    }

    /// Returns what the entity was, if it was there.
    #[inline]
    pub(super) fn remove(&mut self, cell: Position, entity: Entity) -> Option<Tile> {
        let slot = self.slot(cell)?;
        let tile = if self.entities[slot] == entity {
            let under = self.uncover(cell, |stack| stack.len().checked_sub(1));
            if under.is_none() && self.size.contains(cell) {
                self.free.release(self.size.index(cell));
            }
            let (under, under_entity) = under.unwrap_or((Tile::Empty, Entity::PLACEHOLDER));
            self.entities[slot] = under_entity;
            std::mem::replace(&mut self.tiles[slot], under)
        } else {
            self.uncover(cell, |stack| {
                stack.iter().position(|piece| piece.1 == entity)
            })?
            .0
        };
        self.note(cell, tile, -1);
        if !self.treats.is_empty() {
            self.treats.remove(&(cell, entity));
        }
        if tile == Tile::Food && self.stack(cell).all(|(tile, _)| tile != Tile::Food) {
            self.food.remove(&cell);
        }
        Some(tile)
    }

    /// Keeps count of a piece that comes or goes.
    #[inline]
    fn note(&mut self, cell: Position, tile: Tile, change: isize) {
        self.changes.note(cell);
        match tile {
            Tile::Scenery => self.scenery = self.scenery.wrapping_add_signed(change),
            Tile::Wall | Tile::Portal | Tile::Item => self.revision += 1,
            _ => {}
        }
        if !self.size.contains(cell) {
            self.border_touched = true;
            if change < 0 && tile == Tile::Wall && !self.wrap {
                self.fenced = self.rules.include(RulesVersion::SECOND);
            }
        }
    }

    fn uncover(
        &mut self,
        cell: Position,
        choose: impl FnOnce(&[(Tile, Entity)]) -> Option<usize>,
    ) -> Option<(Tile, Entity)> {
        let stack = self.covered.get_mut(&cell)?;
        let piece = stack.remove(choose(stack)?);
        if stack.is_empty() {
            // Every meal covers a cell, so the allocation is kept for the next.
            self.spare_stacks.extend(self.covered.remove(&cell));
        }
        Some(piece)
    }
}
