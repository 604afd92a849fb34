//! The route that always exists, which is why the autopilot always finishes.
//!
//! Choosing one exit for every cell, in agreement with the body, splits the grid into separate
//! cycles (a cycle cover). One of them carries the snake. Where two partners are on different
//! cycles, swapping their exits merges those into one:
//!
//! ```text
//! a → b   c → d        a → b → c → d
//! ↑   ↓   ↑   ↓        ↑           ↓
//! e ← f   g ← h        e ← f ← g ← h
//! ```
//!
//! The route follows the snake's cycle and merges in every other that it passes, so it comes to
//! any cell within one lap of the board.

use super::one_way_grid::{Exit, OneWayGrid};
use crate::grid::Cell;

/// A safe route to `food` for a body that fits the grid, given from tail to head.
pub(super) fn route_by_merging_cycles(grid: &OneWayGrid, body: &[Cell], food: Cell) -> Vec<Cell> {
    let mut head = body[body.len() - 1];
    let mut cover = CycleCover::along(grid, body);
    cover.mark_cycle(head);

    let mut route = Vec::new();
    while route.last() != Some(&food) {
        cover.merge_with_partner(head);
        head = cover.next(head);
        route.push(head);
    }
    route
}

struct CycleCover<'a> {
    grid: &'a OneWayGrid,
    /// The chosen exit of each cell. Partners choose alike, and so lead to different cells.
    exits: Vec<Exit>,
    is_on_snakes_cycle: Vec<bool>,
}

impl<'a> CycleCover<'a> {
    /// Every block is a cycle of its own, except where the body crosses between two.
    fn along(grid: &'a OneWayGrid, body: &[Cell]) -> Self {
        let area = grid.size().area();
        let mut exits = vec![Exit::Circle; area];
        for &[from, to] in body.array_windows() {
            if grid.exit(from, Exit::Circle) != to {
                exits[from] = Exit::Cross;
                exits[grid.partner(from)] = Exit::Cross;
            }
        }

        Self {
            grid,
            exits,
            is_on_snakes_cycle: vec![false; area],
        }
    }

    fn next(&self, cell: Cell) -> Cell {
        self.grid.exit(cell, self.exits[cell])
    }

    /// Counts the cycle through a cell as part of the snake's.
    fn mark_cycle(&mut self, mut cell: Cell) {
        while !self.is_on_snakes_cycle[cell] {
            self.is_on_snakes_cycle[cell] = true;
            cell = self.next(cell);
        }
    }

    fn merge_with_partner(&mut self, cell: Cell) {
        let partner = self.grid.partner(cell);
        if self.is_on_snakes_cycle[partner] {
            return;
        }

        self.mark_cycle(partner);
        let swapped = self.exits[cell].other();
        self.exits[cell] = swapped;
        self.exits[partner] = swapped;
    }
}
