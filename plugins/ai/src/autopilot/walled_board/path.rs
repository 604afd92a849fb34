//! A path that visits no cell twice, and knows where on it each cell is.

use std::ops::Deref;

use super::graph::Graph;
use crate::grid::Cell;

#[derive(Clone, Default)]
pub(super) struct Path {
    cells: Vec<Cell>,
    /// For each cell of the board, its index in `cells`.
    indices: Vec<Option<u32>>,
}

impl Deref for Path {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells
    }
}

impl Path {
    pub fn new(area: usize, cells: Vec<Cell>) -> Self {
        let mut path = Self {
            cells,
            indices: vec![None; area],
        };
        path.reindex_from(0);
        path
    }

    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        let index = self.indices.get(cell).copied().flatten()?;
        Some(index as usize)
    }

    pub fn visits(&self, cell: Cell) -> bool {
        self.index_of(cell).is_some()
    }

    pub fn end(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    pub fn push(&mut self, cell: Cell) {
        self.indices[cell] = Some(self.cells.len() as u32);
        self.cells.push(cell);
    }

    pub fn pop(&mut self) {
        if let Some(cell) = self.cells.pop() {
            self.indices[cell] = None;
        }
    }

    pub fn remove_first(&mut self) {
        let first = self.cells.remove(0);
        self.indices[first] = None;
        self.reindex_from(0);
    }

    /// Reverses the part from index `first` to the end.
    pub fn reverse_from(&mut self, first: usize) {
        self.cells[first..].reverse();
        self.reindex_from(first);
    }

    /// Lets `reorder` put the same cells in another order.
    pub fn reorder(&mut self, reorder: impl FnOnce(&mut [Cell])) {
        reorder(&mut self.cells);
        self.reindex_from(0);
    }

    fn reindex_from(&mut self, first: usize) {
        for (index, &cell) in self.cells.iter().enumerate().skip(first) {
            self.indices[cell] = Some(index as u32);
        }
    }

    /// Makes a detour through each pair of unused free cells that lies alongside, until there is
    /// none. The ends stay the same.
    ///
    /// ```text
    /// a → b        a   b
    ///              ↓   ↑
    /// .   .        c → d
    /// ```
    pub fn lengthen(&mut self, graph: &Graph, is_free: impl Fn(Cell) -> bool) {
        let mut is_used: Vec<bool> = self.indices.iter().map(Option::is_some).collect();
        // The path is laid again from its start. This is the rest of it, with the next cell on top.
        let mut ahead: Vec<Cell> = self.cells.drain(1..).rev().collect();

        while let Some(next) = ahead.pop() {
            let is_available = |cell: Cell| !is_used[cell] && is_free(cell);
            match find_detour(graph, self.end(), next, is_available) {
                Some([first, second]) => {
                    is_used[first] = true;
                    is_used[second] = true;
                    ahead.extend([next, second, first]);
                }
                None => self.push(next),
            }
        }
    }
}

/// Two available cells that lead from one cell to another.
fn find_detour(
    graph: &Graph,
    from: Cell,
    to: Cell,
    is_available: impl Fn(Cell) -> bool,
) -> Option<[Cell; 2]> {
    for first in graph.neighbours(from).filter(|&cell| is_available(cell)) {
        for second in graph.neighbours(first).filter(|&cell| is_available(cell)) {
            if graph.are_neighbours(second, to) {
                return Some([first, second]);
            }
        }
    }
    None
}
