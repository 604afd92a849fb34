//! The snake as the planner sees it: when it came to each cell, and when it will leave.

use ecsnake_core::prelude::*;

use super::one_way_grid::{Cell, Streets};
use super::pockets::{Visit, is_on_rim};

pub(super) struct Body {
    /// From tail to head.
    cells: Vec<Cell>,
    /// In the same order.
    visits: Vec<Visit>,
    /// For each cell of the board, its number counting from 1 at the tail, or else 0.
    numbers: Vec<u32>,
    owed: i32,
    last_on_rim: Option<Visit>,
}

impl Body {
    pub fn new(size: Size) -> Self {
        let numbers = vec![0; size.area()];
        Self {
            cells: Vec::new(),
            visits: Vec::new(),
            numbers,
            owed: 0,
            last_on_rim: None,
        }
    }

    /// Takes the places from tail to head, and the segments still to grow.
    pub fn lay(&mut self, streets: &Streets, places: impl Iterator<Item = Cell>, owed: u32) {
        let size = streets.size();
        for cell in self.cells.drain(..) {
            self.numbers[cell] = 0;
        }
        self.cells.extend(places);
        self.owed = owed.min(size.area() as u32) as i32;
        self.visits.clear();
        for &cell in &self.cells {
            let tail = Visit {
                cell,
                time: 1 - self.cells.len() as i32,
                swept: 0,
            };
            self.visits.push(
                self.visits
                    .last()
                    .map_or(tail, |last| last.then(size, cell)),
            );
            self.numbers[cell] = self.visits.len() as u32;
        }
        self.last_on_rim = self
            .visits
            .iter()
            .copied()
            .rfind(|visit| is_on_rim(size, size.position(visit.cell)));
    }

    /// From tail to head.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn head(&self) -> Visit {
        self.visits[self.visits.len() - 1]
    }

    /// The cell behind the head, which it may not turn back to.
    pub fn neck(&self) -> Option<Cell> {
        self.cells.iter().copied().nth_back(1)
    }

    /// The moves for which a cell stays taken once the head has entered it.
    pub fn length(&self) -> i32 {
        self.cells.len() as i32 + self.owed
    }

    /// The first move on which the head may enter a cell.
    pub fn free_at(&self, cell: Cell) -> i32 {
        match self.numbers[cell] {
            0 => 0,
            number => number as i32 + self.owed,
        }
    }

    pub fn visit(&self, cell: Cell) -> Option<Visit> {
        self.numbers[cell]
            .checked_sub(1)
            .map(|index| self.visits[index as usize])
    }

    pub fn last_on_rim(&self) -> Option<Visit> {
        self.last_on_rim
    }
}
