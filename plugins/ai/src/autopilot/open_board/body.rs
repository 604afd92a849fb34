//! The snake as the planner sees it: when it came to each cell, and when it will leave.

use ecsnake_core::prelude::*;

use super::pockets::{Visit, is_on_edge};
use crate::grid::Cell;

#[derive(Clone)]
pub(super) struct Body {
    size: Size,
    /// From tail to head.
    cells: Vec<Cell>,
    /// In the same order.
    visits: Vec<Visit>,
    /// For each cell of the board, its index in those.
    index_of: Vec<Option<u32>>,
    /// The segments still to grow.
    owed: i32,
    last_on_edge: Option<Visit>,
}

impl Body {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            cells: Vec::new(),
            visits: Vec::new(),
            index_of: vec![None; size.area()],
            owed: 0,
            last_on_edge: None,
        }
    }

    /// Takes the cells from tail to head, and the segments still to grow.
    pub fn set(&mut self, cells: &[Cell], owed: u32) {
        for &cell in &self.cells {
            self.index_of[cell] = None;
        }
        self.cells = cells.to_vec();
        self.owed = owed.min(self.size.area() as u32) as i32;

        self.visits.clear();
        for (index, &cell) in cells.iter().enumerate() {
            let visit = match self.visits.last() {
                Some(previous) => previous.step_to(self.size, cell),
                None => Visit::start(cell, 1 - cells.len() as i32),
            };
            self.visits.push(visit);
            self.index_of[cell] = Some(index as u32);
        }

        self.last_on_edge = self
            .visits
            .iter()
            .copied()
            .rfind(|visit| is_on_edge(self.size, visit.cell));
    }

    /// From tail to head.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells after a route whose last step eats, from tail to head.
    pub fn cells_after(&self, route: &[Cell]) -> Vec<Cell> {
        let tail_moves = route.len() - 1;
        let whole_trail = self.cells.iter().chain(route);
        whole_trail.skip(tail_moves).copied().collect()
    }

    pub fn head(&self) -> Visit {
        self.visits[self.visits.len() - 1]
    }

    /// The cell behind the head, which it may not turn back to.
    pub fn neck(&self) -> Option<Cell> {
        self.cells.iter().copied().nth_back(1)
    }

    /// The moves for which a cell stays taken once the head has entered it.
    pub fn full_length(&self) -> i32 {
        self.cells.len() as i32 + self.owed
    }

    /// The first move on which the head may enter a cell, or 0 if it is free now.
    pub fn free_at(&self, cell: Cell) -> i32 {
        match self.index_of[cell] {
            Some(index) => index as i32 + 1 + self.owed,
            None => 0,
        }
    }

    /// The latest visit to any of these cells.
    pub fn last_among(&self, cells: &[Cell]) -> Option<Visit> {
        let index = cells.iter().filter_map(|&cell| self.index_of[cell]).max()?;
        Some(self.visits[index as usize])
    }

    /// The latest visit to the edge of the board.
    pub fn last_on_edge(&self) -> Option<Visit> {
        self.last_on_edge
    }
}
