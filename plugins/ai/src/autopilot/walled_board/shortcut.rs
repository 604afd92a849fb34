//! Brings the food nearer along a path, without leaving any cell out.
//!
//! If the head `H` is beside a later cell of the path, `e`, it can go straight there, provided
//! that the cells which it skips form a loop. The loop is then spliced in further on, wherever it
//! lies alongside the path. Here the food `*` comes after 2 moves, instead of 6:
//!
//! ```text
//! H → a → b            H   a → b
//!         ↓            ↓   ↑   ↓
//! e ← d ← c            e   d   c
//! ↓                    ↓   ↑   ↓
//! * → g → h → tail     * → g   h → tail
//! ```

use super::graph::Graph;
use super::path::Path;

/// Its numbers are indices into the path as it was before.
struct Shortcut {
    /// Where the head goes: `e` in the picture. The loop is from index 1 up to there.
    landing: usize,
    /// The loop is put back after this: `g`.
    splice_after: usize,
    /// Where the loop is then entered: `d`.
    entry: usize,
    /// Whether it is then gone round against its old order.
    is_reversed: bool,
}

/// Takes the shortcut that brings the cell at index `goal` nearest, if any brings it nearer.
pub(super) fn take_best_shortcut(path: &mut Path, graph: &Graph, goal: usize) {
    let best = find_shortcuts(path, graph)
        .into_iter()
        .min_by_key(|shortcut| shortcut.new_index(goal));

    if let Some(shortcut) = best
        && shortcut.new_index(goal) < goal
    {
        shortcut.apply(path);
    }
}

fn find_shortcuts(path: &Path, graph: &Graph) -> Vec<Shortcut> {
    let tail = path.len() - 1;
    let indices_beside = |index: usize| {
        let neighbours = graph.neighbours(path[index]);
        neighbours.filter_map(|cell| path.index_of(cell))
    };
    let are_beside = |one: usize, other: usize| graph.are_neighbours(path[one], path[other]);
    let skips_a_loop = |landing: usize| landing > 2 && landing < tail && are_beside(1, landing - 1);

    let mut shortcuts = Vec::new();
    for landing in indices_beside(0).filter(|&landing| skips_a_loop(landing)) {
        let loop_end = landing - 1;
        for entry in 1..=loop_end {
            // A lap of the loop ends just before its entry, or in reverse just after it.
            let before_entry = if entry == 1 { loop_end } else { entry - 1 };
            let after_entry = if entry == loop_end { 1 } else { entry + 1 };

            for splice_after in indices_beside(entry) {
                if !(landing..tail).contains(&splice_after) {
                    continue;
                }
                for (exit, is_reversed) in [(before_entry, false), (after_entry, true)] {
                    if are_beside(exit, splice_after + 1) {
                        shortcuts.push(Shortcut {
                            landing,
                            splice_after,
                            entry,
                            is_reversed,
                        });
                    }
                }
            }
        }
    }
    shortcuts
}

impl Shortcut {
    fn loop_length(&self) -> usize {
        self.landing - 1
    }

    /// Where the cell that is now at `index` would be afterwards.
    fn new_index(&self, index: usize) -> usize {
        let loop_length = self.loop_length();
        if index > self.splice_after {
            return index;
        }
        if index >= self.landing {
            return index - loop_length;
        }

        let new_entry = self.splice_after - loop_length + 1;
        let steps_from_entry = if self.is_reversed {
            loop_length + self.entry - index
        } else {
            loop_length + index - self.entry
        };
        new_entry + steps_from_entry % loop_length
    }

    fn apply(&self, path: &mut Path) {
        path.reorder(|cells| {
            let skipped = &mut cells[1..self.landing];
            skipped.rotate_left(self.entry - 1);
            if self.is_reversed {
                skipped[1..].reverse();
            }
            cells[1..=self.splice_after].rotate_left(self.loop_length());
        });
    }
}
