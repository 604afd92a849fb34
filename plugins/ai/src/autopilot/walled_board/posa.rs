//! Takes cells that a path misses into it, by Pósa's rotation-extension method.
//!
//! The path is cut loose from the tail. Its loose end is *extended* into any unused cell beside
//! it. Where there is none, the path is *rotated*: if the end `e` is beside an earlier cell `b`,
//! the part after `b` is reversed. That visits the same cells, and has a new end, `c`:
//!
//! ```text
//! a → b → c        a → b   c
//!         ↓            ↓   ↑
//!     e ← d            e → d
//! ```
//!
//! In this way the end is steered to each wanted cell, and then back to the tail.

use ecsnake_core::prelude::*;

use super::graph::Graph;
use super::path::Path;
use crate::grid::Cell;

/// The work after which a search stops, which keeps it to a millisecond or two. One unit of work
/// is one cell reversed.
const MAX_WORK: usize = 1_000_000;
/// The work of one extension or rotation, besides the cells that it reverses.
const WORK_PER_STEP: usize = 20;
/// The work of a breadth-first search, for each cell that it visits.
pub(super) const WORK_PER_SEARCHED_CELL: usize = 10;
/// Setting up a search takes one unit of work for this many cells of the board.
const CELLS_CLEARED_PER_WORK: usize = 8;

/// The steps allowed toward each target, for each cell of the path,
const STEPS_PER_CELL: usize = 3;
/// and besides those.
const EXTRA_STEPS: usize = 30;
/// One step in this many drops the last cell instead of rotating, if the path can spare it.
const BACKTRACK_ONE_IN: usize = 20;
/// Up to this much is added at random to each new end's distance, so that the search does not
/// repeat itself.
const DISTANCE_NOISE: usize = 16;

pub(super) struct PosaSearch<'a, IsFree> {
    pub graph: &'a Graph,
    pub is_free: IsFree,
    pub stream: &'a mut Stream,
    /// What it has cost so far.
    pub work: usize,
}

impl<IsFree: Fn(Cell) -> bool> PosaSearch<'_, IsFree> {
    /// A path with the same ends and at least `min_length` cells. It visits the first of the
    /// `wanted` cells, and perhaps the others.
    pub fn reroute(&mut self, path: &Path, wanted: &[Cell], min_length: usize) -> Option<Path> {
        let graph = self.graph;
        let required = wanted[0];
        let tail = path.end();
        let mut loose = path.clone();
        loose.pop();

        let keep = min_length.min(path.len()) - 1;
        for &cell in wanted {
            self.steer_end(&mut loose, cell, keep, |loose| loose.visits(cell));
        }
        if !loose.visits(required) {
            return None;
        }

        let keep = min_length - 1;
        let can_close = |loose: &Path| {
            loose.len() >= keep && graph.are_neighbours(loose.end(), tail) && loose.visits(required)
        };
        self.steer_end(&mut loose, tail, keep, can_close);
        if !can_close(&loose) {
            return None;
        }

        loose.push(tail);
        Some(loose)
    }

    /// Moves the loose end toward `target` until the path `is_done`, or the steps run out. A cell
    /// is dropped only from a path of `keep` cells or more.
    fn steer_end(
        &mut self,
        path: &mut Path,
        target: Cell,
        keep: usize,
        is_done: impl Fn(&Path) -> bool,
    ) {
        let distances = self.graph.distances(target, &self.is_free);
        self.work += WORK_PER_SEARCHED_CELL * path.len();
        self.work += self.graph.area() / CELLS_CLEARED_PER_WORK;

        let mut just_dropped = None;
        for _ in 0..STEPS_PER_CELL * path.len() + EXTRA_STEPS {
            if is_done(path) || self.work > MAX_WORK {
                return;
            }
            self.work += WORK_PER_STEP;

            if let Some(cell) = self.best_extension(path, &distances, just_dropped) {
                path.push(cell);
                continue;
            }

            let rotation = self.best_rotation(path, &distances);
            let can_drop =
                path.len() > 1 && path.len() >= keep && !self.graph.is_narrow(path.end());
            just_dropped = None;
            if can_drop && (rotation.is_none() || self.stream.below(BACKTRACK_ONE_IN) == 0) {
                just_dropped = Some(path.end());
                path.pop();
            } else if let Some(new_end) = rotation {
                self.work += path.len() - new_end;
                path.reverse_from(new_end);
            }
        }
    }

    /// The unused cell beside the end that is nearest the target.
    fn best_extension(&self, path: &Path, distances: &[u32], except: Option<Cell>) -> Option<Cell> {
        self.graph
            .neighbours(path.end())
            .filter(|&cell| !path.visits(cell) && (self.is_free)(cell) && Some(cell) != except)
            .min_by_key(|&cell| distances[cell])
    }

    /// The index of the cell that a rotation should make the new end.
    fn best_rotation(&mut self, path: &Path, distances: &[u32]) -> Option<usize> {
        let old_end = path.len() - 1;
        self.graph
            .neighbours(path.end())
            .filter_map(|cell| path.index_of(cell))
            .map(|pivot| pivot + 1)
            .filter(|&new_end| new_end < old_end)
            .min_by_key(|&new_end| {
                let noise = self.stream.below(DISTANCE_NOISE);
                // An unreached cell's distance is already the most that 32 bits hold.
                u64::from(distances[path[new_end]]) + noise as u64
            })
    }
}
