//! Where a snake can go, and come back from. These searches are for setting a round up.

use super::{Board, Tile};
use crate::geometry::{Direction, Position};
use crate::spec::versions::RulesVersion;

impl Board {
    /// The cells that a lone head could reach from `starts`, as flags by
    /// [`Size::index`](crate::prelude::Size::index). Only walls stop it. This is a flood fill,
    /// whose cost grows with the board, so it is for setting a round up.
    pub fn reachable(&self, starts: impl IntoIterator<Item = Position>) -> Vec<bool> {
        let mut reached = vec![false; self.size.area()];
        let mut frontier: Vec<Position> = starts.into_iter().collect();

        while let Some(cell) = frontier.pop() {
            let is_new = self.size.contains(cell) && !reached[self.size.index(cell)];
            if is_new && !matches!(self.tile(cell), Tile::Wall | Tile::Portal) {
                reached[self.size.index(cell)] = true;
                frontier.extend(self.neighbours(cell));
            }
        }
        reached
    }

    /// Whether, by the walls at the start, a snake that came here could not get out again.
    /// No food appears in such a cell, and a full board does not need it.
    pub fn is_dead_end(&self, cell: Position) -> bool {
        self.size.contains(cell) && self.dead_ends.get(self.size.index(cell)) == Some(&true)
    }

    /// Keeps food and other items out of dead ends, and out of the cells that no head can reach.
    pub(crate) fn exclude_unreachable_cells(&mut self, heads: Vec<Position>) {
        let reached = self.reachable(heads);
        if self.rules_version >= RulesVersion::NO_FOOD_IN_DEAD_ENDS {
            self.dead_ends = self.find_dead_ends(&reached);
        }

        for (index, cell) in self.size.cells().enumerate() {
            let tile = self.tile(cell);
            let is_cut_off = !reached[index] && !tile.is_solid();
            let is_excluded = is_cut_off || self.is_dead_end(cell);
            self.free
                .set_excluded(index, is_excluded, tile == Tile::Empty);
        }
    }

    /// Flags the reached cells that lie neither on a loop nor between two.
    ///
    /// It removes cells with fewer than two ways out until there are none, which leaves the
    /// graph's 2-core. On a board with no loop nothing would be left, so there it flags nothing.
    fn find_dead_ends(&self, reached: &[bool]) -> Vec<bool> {
        let mut kept = reached.to_vec();
        let mut suspects: Vec<Position> = self.size.cells().collect();

        while let Some(cell) = suspects.pop() {
            let is_kept = |cell| self.size.contains(cell) && kept[self.size.index(cell)];
            if !is_kept(cell) {
                continue;
            }
            let neighbours = self.neighbours(cell).into_iter();
            let mut exits = neighbours.filter(|&next| next != cell && is_kept(next));
            let first_exit = exits.next();
            if exits.all(|exit| Some(exit) == first_exit) {
                kept[self.size.index(cell)] = false;
                suspects.extend(first_exit);
            }
        }

        if !kept.contains(&true) {
            return Vec::new();
        }
        let pairs = reached.iter().zip(kept);
        pairs.map(|(&reached, kept)| reached && !kept).collect()
    }

    fn neighbours(&self, cell: Position) -> [Position; 4] {
        Direction::ALL.map(|direction| self.step(cell, direction))
    }
}
