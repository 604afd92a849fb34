//! Breadth-first estimates of time along the grid: out from the head, and back from the food.
//!
//! A body is given from tail to head.

use super::body::Body;
use super::one_way_grid::{OneWayGrid, Routing};
use crate::grid::{Cell, UNREACHED, breadth_first_distances};

#[derive(Clone)]
pub(super) struct Meal {
    pub cell: Cell,
    /// No route can eat it before this move.
    pub earliest: i32,
}

/// The food that the head could be at soonest.
pub(super) fn nearest_meal(
    grid: &OneWayGrid,
    body: &[Cell],
    is_food: impl Fn(Cell) -> bool,
) -> Option<Meal> {
    let mut flood = TimedFlood::new(grid, body);
    while flood.advance() {
        if let Some(&cell) = flood.front.iter().find(|&&cell| is_food(cell)) {
            return Some(Meal {
                cell,
                earliest: flood.time,
            });
        }
    }
    None
}

/// The mean moves from the head to a cell that is free now, which is where the next food will be.
pub(super) fn mean_time_to_free_cells(grid: &OneWayGrid, body: &[Cell]) -> f32 {
    let free_cells = grid.cell_count().saturating_sub(body.len());

    let mut flood = TimedFlood::new(grid, body);
    while flood.free_cells_reached < free_cells && flood.advance() {}

    flood.total_time_to_free_cells as f32 / free_cells.max(1) as f32
}

/// Whether cells that are free now lead from the head to the tail, in any direction.
pub(super) fn can_reach_tail(grid: &OneWayGrid, body: &[Cell]) -> bool {
    let area = grid.size().area();
    let tail = body[0];
    let head = body[body.len() - 1];

    let mut is_free = vec![true; area];
    for &cell in body {
        is_free[cell] = false;
    }

    let neighbours = |cell| grid.neighbours(cell);
    let distances = breadth_first_distances(area, head, neighbours, |cell, _| is_free[cell]);
    distances[tail] != UNREACHED
}

/// The moves from each cell to the food, which guide the beam search.
#[derive(Clone)]
pub(super) struct FoodDistances {
    distances: Vec<u32>,
    /// Stands in for the distance of each cell that was not reached.
    limit: u32,
}

impl FoodDistances {
    /// Counts only the ways that the body will have cleared in time for a meal by `deadline`.
    pub fn new(
        grid: &OneWayGrid,
        body: &Body,
        food: Cell,
        deadline: i32,
        routing: Routing,
    ) -> Self {
        let mut furthest_passed = 0;
        let clears_in_time = |cell, distance: u32| {
            let is_in_time = body.free_at(cell) + distance as i32 <= deadline;
            if is_in_time {
                furthest_passed = distance;
            }
            is_in_time
        };

        let area = grid.size().area();
        let distances = match routing {
            Routing::OneWay => {
                breadth_first_distances(area, food, |cell| grid.entrances(cell), clears_in_time)
            }
            Routing::AnyDirection => {
                breadth_first_distances(area, food, |cell| grid.neighbours(cell), clears_in_time)
            }
        };
        Self {
            distances,
            limit: furthest_passed + 1,
        }
    }

    pub fn get(&self, cell: Cell) -> i32 {
        self.distances[cell].min(self.limit) as i32
    }
}

/// A flood fill from the head, one move at a time, while the tail retreats. Where it meets the
/// body it waits, so it gives the soonest that the head could be at each cell.
struct TimedFlood<'a> {
    grid: &'a OneWayGrid,
    /// What is left of the body.
    body: &'a [Cell],
    states: Vec<CellState>,
    time: i32,
    /// The cells that were reached at `time`.
    front: Vec<Cell>,
    /// The cells that were reached one move before.
    previous_front: Vec<Cell>,
    free_cells_reached: usize,
    total_time_to_free_cells: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CellState {
    /// Free from the start, and not yet reached.
    Free,
    Body,
    /// Body, with the flood waiting beside it.
    Awaited,
    /// Left by the tail, and not yet reached.
    Vacated,
    Reached,
}

impl<'a> TimedFlood<'a> {
    fn new(grid: &'a OneWayGrid, body: &'a [Cell]) -> Self {
        let mut states = vec![CellState::Free; grid.size().area()];
        for &cell in body {
            states[cell] = CellState::Body;
        }

        let head = body[body.len() - 1];
        Self {
            grid,
            body,
            states,
            time: 0,
            front: vec![head],
            previous_front: Vec::new(),
            free_cells_reached: 0,
            total_time_to_free_cells: 0,
        }
    }

    /// Spreads by one move, unless there is nowhere left to go.
    fn advance(&mut self) -> bool {
        if self.front.is_empty() && self.body.is_empty() {
            return false;
        }
        self.time += 1;
        std::mem::swap(&mut self.front, &mut self.previous_front);
        self.front.clear();

        if let Some(&tail) = self.body.split_off_first() {
            let was_awaited = self.states[tail] == CellState::Awaited;
            self.states[tail] = CellState::Vacated;
            if was_awaited {
                self.enter(tail);
            }
        }

        for index in 0..self.previous_front.len() {
            for exit in self.grid.exits(self.previous_front[index]) {
                self.enter(exit);
            }
        }
        true
    }

    fn enter(&mut self, cell: Cell) {
        match self.states[cell] {
            CellState::Awaited | CellState::Reached => return,
            CellState::Body => {
                self.states[cell] = CellState::Awaited;
                return;
            }
            CellState::Free => {
                self.free_cells_reached += 1;
                self.total_time_to_free_cells += i64::from(self.time);
            }
            CellState::Vacated => {}
        }
        self.states[cell] = CellState::Reached;
        self.front.push(cell);
    }
}
