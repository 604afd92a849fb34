//! Where a snake can go, and come back from. These searches are for setting a round up.

use super::{Board, Tile};
use crate::geometry::{Direction, Position};
use crate::rules_version::RulesVersion;

impl Board {
    /// The cells that a lone head could reach from `starts`, as flags by
    /// [`Size::index`](crate::prelude::Size::index). Only walls stop it. The cost grows with the
    /// board, so this is for setting a round up.
    pub fn reachable(&self, starts: impl IntoIterator<Item = Position>) -> Vec<bool> {
        let (size, mut reached) = (self.size, vec![false; self.size.area()]);
        let mut open: Vec<_> = starts.into_iter().collect();
        while let Some(cell) = open.pop() {
            if !size.contains(cell) || reached[size.index(cell)] || is_barrier(&self.tile(cell)) {
                continue;
            }
            // A whole stretch of the row at a time, which on open ground is many times quicker.
            let (before, after) = self.row(cell.y).split_at(cell.x as usize);
            let left = before.iter().rposition(is_barrier).map_or(0, |x| x + 1);
            let end = before.len() + after.iter().position(is_barrier).unwrap_or(after.len());
            let at = |x: usize| Position::new(x as i32, cell.y);
            reached[size.index(at(left))..=size.index(at(end - 1))].fill(true);
            open.push(self.step(at(left), Direction::Left));
            open.push(self.step(at(end - 1), Direction::Right));
            for way in [Direction::Up, Direction::Down] {
                let y = self.adjacent(cell, way).y;
                let mut follows_barrier = true;
                for (x, tile) in self.row(y).iter().enumerate().take(end).skip(left) {
                    if follows_barrier && !is_barrier(tile) || *tile == Tile::Portal {
                        open.push(self.step(at(x), way));
                    }
                    follows_barrier = is_barrier(tile);
                }
            }
        }
        reached
    }

    /// The tiles of a row, between the border's columns.
    fn row(&self, y: i32) -> &[Tile] {
        let first = self.slot(Position::new(0, y));
        first.map_or(&[], |first| {
            &self.tiles[first..first + self.size.width() as usize]
        })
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
        if !cells.is_empty() && self.rules.include(RulesVersion::SECOND) {
            cells
        } else {
            Vec::new()
        }
    }

    /// Flags the reached cells that lie neither on a loop nor between two. On a board with no
    /// loop that would be all of them, so there it finds none.
    pub(crate) fn find_dead_ends(&self, reached: &[bool]) -> Option<Vec<bool>> {
        let (size, mut kept) = (self.size, reached.to_vec());
        let mut suspects = Vec::new();
        for (index, first) in size.cells().enumerate() {
            // Most cells have a way out on each side, and need no closer look.
            if (1..size.width() - 1).contains(&first.x) && kept[index - 1] && kept[index + 1] {
                continue;
            }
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
        let dead_ends = || {
            reached
                .iter()
                .zip(&kept)
                .map(|(&reached, &kept)| reached && !kept)
        };
        (kept.contains(&true) && kept != reached).then(|| dead_ends().collect())
    }

    /// Keeps food and other items out of dead ends, and of the cells that were not reached.
    pub(crate) fn seal(&mut self, reached: &[bool], dead_ends: Vec<bool>) {
        self.dead_ends = dead_ends;
        for (index, cell) in self.size.cells().enumerate() {
            if reached[index] && self.dead_ends.is_empty() && !self.free.is_sealed(index) {
                continue;
            }
            let tile = self.tile(cell);
            let sealed = !reached[index] && !tile.is_solid() || self.is_dead_end(cell);
            self.free.set_sealed(index, sealed, tile == Tile::Empty);
        }
    }
}

fn is_barrier(tile: &Tile) -> bool {
    matches!(tile, Tile::Wall | Tile::Portal)
}
