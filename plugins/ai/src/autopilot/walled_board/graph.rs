//! The board as a graph of the cells that a snake can use.

use ecsnake_core::prelude::*;

use crate::grid::{Cell, UNREACHED, breadth_first_distances, is_obstacle};

#[derive(Clone, Default)]
pub(super) struct Graph {
    /// By cell, across wrapping edges and through portals. Every edge runs both ways.
    neighbours: Vec<Vec<Cell>>,
    /// The number of cells that a cycle could pass through.
    pub usable_cells: usize,
}

impl Graph {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let mut graph = Self {
            neighbours: vec![Vec::new(); size.area()],
            usable_cells: 0,
        };

        for from in size.cells().filter(|&from| is_floor(board, from)) {
            graph.neighbours[size.index(from)] = Direction::ALL
                .into_iter()
                .map(|direction| board.step(from, direction))
                .filter(|&to| to != from && is_floor(board, to))
                .map(|to| size.index(to))
                .collect();
            if !board.is_dead_end(from) {
                graph.usable_cells += 1;
            }
        }
        graph
    }

    pub fn area(&self) -> usize {
        self.neighbours.len()
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.neighbours[cell].iter().copied()
    }

    pub fn are_neighbours(&self, one: Cell, other: Cell) -> bool {
        self.neighbours[one].contains(&other)
    }

    /// With only two neighbours, a cell is hard to get back into a cycle that has left it out.
    pub fn is_narrow(&self, cell: Cell) -> bool {
        self.neighbours[cell].len() == 2
    }

    /// The moves between `start` and each cell, by way of free cells.
    pub fn distances(&self, start: Cell, is_free: impl Fn(Cell) -> bool) -> Vec<u32> {
        let neighbours = |cell| self.neighbours(cell);
        breadth_first_distances(self.area(), start, neighbours, |cell, _| is_free(cell))
    }

    /// A shortest path by way of free cells, with both of its ends.
    pub fn shortest_path(
        &self,
        from: Cell,
        to: Cell,
        is_free: impl Fn(Cell) -> bool,
    ) -> Option<Vec<Cell>> {
        let distances = self.distances(to, &is_free);
        if distances[from] == UNREACHED {
            return None;
        }

        let one_step_nearer = |&cell: &Cell| {
            self.neighbours(cell)
                .filter(|&next| next == to || is_free(next))
                .find(|&next| distances[next] < distances[cell])
        };
        Some(std::iter::successors(Some(from), one_step_nearer).collect())
    }
}

/// An item that scores nothing may be harmful, so it counts as a wall.
fn is_floor(board: &Board, position: Position) -> bool {
    let tile = board.tile(position);
    board.size().contains(position) && !is_obstacle(tile) && tile != Tile::Item
}
