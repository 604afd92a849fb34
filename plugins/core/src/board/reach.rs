//! Where a snake can go, and come back from. These searches are for setting a round up.

use super::{Board, Tile};
use crate::values::edition::Edition;
use crate::values::geometry::{Direction, Position};

impl Board {
    /// The cells that a lone head could reach from `starts`, as flags by
    /// [`Size::index`](crate::prelude::Size::index). Only walls stop it. The cost grows with the
    /// board, so this is for setting a round up.
    pub fn reachable(&self, starts: impl IntoIterator<Item = Position>) -> Vec<bool> {
        let mut reached = vec![false; self.size.area()];
        let mut open: Vec<_> = starts.into_iter().collect();
        while let Some(cell) = open.pop() {
            if self.size.contains(cell)
                && !matches!(self.tile(cell), Tile::Wall | Tile::Portal)
                && !std::mem::replace(&mut reached[self.size.index(cell)], true)
            {
                open.extend(Direction::ALL.map(|direction| self.step(cell, direction)));
            }
        }
        reached
    }

    /// Whether, by the walls at the start, a snake that came here could not get out again.
    /// No food appears in such a cell, and a full board does not need it.
    pub fn is_dead_end(&self, cell: Position) -> bool {
        self.size.contains(cell) && self.dead_ends.get(self.size.index(cell)) == Some(&true)
    }

    /// Whether food may appear in a cell once it is empty.
    pub(crate) fn is_in_play(&self, cell: Position) -> bool {
        !self.free.is_sealed(self.size.index(cell))
    }

    /// With no free cell and no food, the cells that hold only scenery, where food can still go.
    pub(crate) fn last_resorts(&mut self) -> Vec<Position> {
        if self.scenery == 0 || self.free_cells() > 0 || !self.food.is_empty() {
            return Vec::new();
        }
        let open = |&cell: &Position| self.tile(cell) == Tile::Scenery && self.is_in_play(cell);
        let cells: Vec<_> = self.size.cells().filter(open).collect();
        if !cells.is_empty() && self.rules.include(Edition::SECOND) { cells } else { Vec::new() }
    }

    /// Flags the reached cells that lie neither on a loop nor between two. On a board with no
    /// loop that would be all of them, so there it finds none.
    pub(crate) fn find_dead_ends(&self, reached: &[bool]) -> Option<Vec<bool>> {
        let (size, mut kept) = (self.size, reached.to_vec());
        let mut suspects = Vec::new();
        for first in size.cells() {
            suspects.push(first);
            while let Some(cell) = suspects.pop() {
                let is_kept = |cell: Position| size.contains(cell) && kept[size.index(cell)];
                let steps = Direction::ALL.into_iter().map(|way| self.step(cell, way));
                let mut exits = steps.filter(|&next| next != cell && is_kept(next));
                if !is_kept(cell) {
                    continue;
                }
                let way_in = exits.next();
                if exits.all(|other| Some(other) == way_in) {
                    kept[size.index(cell)] = false;
                    suspects.extend(way_in);
                }
            }
        }
        let dead_ends = || reached.iter().zip(&kept).map(|(&reached, &kept)| reached && !kept);
        (kept.contains(&true) && kept != reached).then(|| dead_ends().collect())
    }

    /// Keeps food and other items out of dead ends, and of the cells that were not reached.
    pub(crate) fn seal(&mut self, reached: &[bool], dead_ends: Vec<bool>) {
        self.dead_ends = dead_ends;
        for (index, cell) in self.size.cells().enumerate() {
            let tile = self.tile(cell);
            let sealed = !reached[index] && !tile.is_solid() || self.is_dead_end(cell);
            self.free.set_sealed(index, sealed, tile == Tile::Empty);
        }
    }
}
