//! Where food and other items can be put.

use super::{Board, Tile};
use crate::geometry::Position;
use crate::random::Stream;
use crate::spec::versions::RulesVersion;

impl Board {
    /// The number of empty cells, less dead ends and those that walls cut off at the start.
    pub fn free_cells(&self) -> usize {
        self.free.len()
    }

    /// One of the [free cells](Self::free_cells), each as likely as any other.
    pub fn random_free_cell(&self, stream: &mut Stream) -> Option<Position> {
        if self.free.len() == 0 {
            return None;
        }
        let index = self.free.nth(stream.below(self.free.len()));
        Some(self.size.position(index))
    }

    /// Up to `count` different free cells, none of which is among `avoid`.
    ///
    /// Each is out of the free set while the next is drawn. They are all put back afterwards.
    pub(crate) fn random_free_cells(
        &mut self,
        stream: &mut Stream,
        count: usize,
        avoid: &[Position],
    ) -> Vec<Position> {
        let mut avoided = Vec::new();
        for &cell in avoid {
            let is_empty = self.size.contains(cell) && self.tile(cell) == Tile::Empty;
            if is_empty && !avoided.contains(&cell) {
                self.free.take(self.size.index(cell));
                avoided.push(cell);
            }
        }

        let mut drawn = Vec::new();
        while drawn.len() < count
            && let Some(cell) = self.random_free_cell(stream)
        {
            self.free.take(self.size.index(cell));
            drawn.push(cell);
        }

        for &cell in avoided.iter().chain(&drawn) {
            self.free.release(self.size.index(cell));
        }
        drawn
    }

    /// Whether there is no food, and nowhere to put any.
    pub(crate) fn is_full(&self) -> bool {
        self.is_crowded() && self.scenery_for_food().is_empty()
    }

    /// Scenery does not fill a board. So when nothing else is left, food can go on these cells.
    pub(crate) fn scenery_for_food(&self) -> Vec<Position> {
        let is_allowed = self.rules_version >= RulesVersion::NO_FOOD_IN_DEAD_ENDS;
        if !is_allowed || !self.is_crowded() || self.scenery_count == 0 {
            return Vec::new();
        }
        self.size
            .cells()
            .filter(|&cell| self.tile(cell) == Tile::Scenery && self.is_in_play(cell))
            .collect()
    }

    fn is_crowded(&self) -> bool {
        self.free_cells() == 0 && self.food.is_empty()
    }

    /// Whether food may appear in a cell once it is empty.
    pub(crate) fn is_in_play(&self, cell: Position) -> bool {
        !self.free.is_excluded(self.size.index(cell))
    }
}
