//! The autopilot on a board with nothing in the way.
//!
//! Two files make it safe:
//!
//! - [`one_way_grid`] gives each row and column a direction. A snake that keeps to those always
//!   has a move.
//! - [`cycle_merge`] finds a route along that grid to any cell, so the snake always gets its food.
//!
//! The rest only make it fast. Once a meal, the [`planner`] runs a [`beam_search`] for a better
//! route. [`step_cost`] charges each step for the shape in which it leaves the body, above all for
//! the [`pockets`] of free cells that it seals off.
//!
//! A short snake may also move against the grid, if it keeps a way to its tail.
//!
//! This file follows the planner's route, and asks for another when that no longer fits.

mod beam_search;
mod body;
mod cycle_merge;
mod distances;
mod one_way_grid;
mod planner;
mod pockets;
mod route_tree;
mod step_cost;
#[cfg(test)]
mod tests;
mod weights;

use std::collections::VecDeque;

use ecsnake_core::prelude::*;

use super::walled_board;
use crate::grid::{Cell, full_length, is_meal};
use one_way_grid::{OneWayGrid, Routing};
use planner::Planner;

pub use weights::AutopilotWeights;

/// A snake is short until it is this many sides of the board long,
const SHORT_SNAKE_SIDES: usize = 3;
/// or until it covers this much of the board.
const SHORT_SNAKE_PERCENT: usize = 30;
/// A snake that has moved against the grid takes a few more meals to lie along it again. It is
/// given until it is this many times the length of a short one.
const REALIGN_FACTOR: usize = 2;

#[derive(Clone)]
pub(super) struct OpenBoardPilot {
    grid: OneWayGrid,
    planner: Planner,
    /// The cells still to enter.
    route: VecDeque<Cell>,
    /// The meal that the route is for.
    food: Cell,
    /// What the last move should have led to. Anything else upsets the route.
    expected: Option<SnakeState>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct SnakeState {
    head: Position,
    full_length: u64,
}

/// Which to enter of the two positions that share a cell of the grid, from worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum CornerChoice {
    Item,
    Empty,
    Meal,
    /// To grow into one position while the tail is in the other would block the only way on.
    Tail,
    /// That does not matter if it fills the board.
    LastMeal,
}

impl OpenBoardPilot {
    pub fn new(size: Size, weights: AutopilotWeights) -> Self {
        Self {
            grid: OneWayGrid::new(size),
            planner: Planner::new(size, weights),
            route: VecDeque::new(),
            food: 0,
            expected: None,
        }
    }

    /// The next move, unless none is known to be safe.
    pub fn steer(&mut self, view: &View) -> Option<Direction> {
        if !self.is_route_valid(view) {
            self.plan(view);
        }

        let direction = self.follow_route(view).or_else(|| self.follow_grid(view));
        self.expected = direction.map(|direction| SnakeState {
            head: view.me().head().offset(direction),
            full_length: full_length(view.me()),
        });
        direction
    }

    /// The safe moves that follow the grid, wherever the body lies.
    pub fn safe_one_way_moves(&self, view: &View) -> Vec<Direction> {
        let head = view.me().head();
        let exits = self.grid.exits(self.grid.cell_at(head));
        let follows_grid = |direction| {
            let to = head.offset(direction);
            self.grid.size().contains(to) && exits.contains(&self.grid.cell_at(to))
        };

        Direction::ALL
            .into_iter()
            .filter(|&direction| follows_grid(direction) && view.is_clear(direction))
            .collect()
    }

    fn is_route_valid(&self, view: &View) -> bool {
        let state = SnakeState {
            head: view.me().head(),
            full_length: full_length(view.me()),
        };
        self.expected == Some(state)
            && !self.route.is_empty()
            && has_meal(&self.grid, view.board(), self.food)
    }

    /// Replaces the route, or leaves it empty if there is no safe one.
    fn plan(&mut self, view: &View) {
        self.route.clear();

        let body = self.body_cells(view.me());
        let short_length = self.short_length(view);
        let lies_along_grid = self.grid.turn_to_fit(&body);
        if !lies_along_grid && body.len() >= REALIGN_FACTOR * short_length {
            return;
        }

        let routing = if body.len() < short_length {
            Routing::AnyDirection
        } else {
            Routing::OneWay
        };
        let owed = view.me().growing();
        let is_food = |cell| has_meal(&self.grid, view.board(), cell);
        if let Some(plan) = self.planner.plan(&self.grid, &body, owed, routing, is_food) {
            self.food = plan.food;
            self.route = plan.route.into();
        }
    }

    /// Below this length, a short cut against the grid saves more than the ragged body costs. It
    /// is 0 where something could upset a route, or the walled-board pilot could not take over.
    fn short_length(&self, view: &View) -> usize {
        let spec = view.spec();
        let area = self.grid.size().area();
        let is_predictable =
            spec.food == 1 && spec.modifiers.is_empty() && view.me().growing() == 0;
        if !is_predictable || area > walled_board::MAX_AREA || self.grid.has_shared_corner() {
            return 0;
        }

        let by_side = SHORT_SNAKE_SIDES * area.isqrt();
        let by_area = SHORT_SNAKE_PERCENT * area / 100;
        by_side.min(by_area)
    }

    fn follow_route(&mut self, view: &View) -> Option<Direction> {
        let next = self.route.pop_front()?;
        let direction = self.safe_move_into(view, next);
        if direction.is_none() {
            self.route.clear();
        }
        direction
    }

    /// With no route, either exit is safe for a body that lies along the grid.
    fn follow_grid(&self, view: &View) -> Option<Direction> {
        if !self.grid.fits(&self.body_cells(view.me())) {
            return None;
        }
        let head = self.grid.cell_at(view.me().head());
        self.grid
            .exits(head)
            .into_iter()
            .find_map(|exit| self.safe_move_into(view, exit))
    }

    fn safe_move_into(&self, view: &View, cell: Cell) -> Option<Direction> {
        let mut target = self.grid.size().position(cell);
        if let Some(spare) = self.grid.spare_position(cell)
            && self.corner_choice(view, spare) >= self.corner_choice(view, target)
        {
            target = spare;
        }

        let head = view.me().head();
        Direction::ALL
            .into_iter()
            .find(|&direction| head.offset(direction) == target && view.is_clear(direction))
    }

    fn corner_choice(&self, view: &View, position: Position) -> CornerChoice {
        let fills_board = view.me().length() == self.grid.cell_count();
        match view.board().tile(position) {
            Tile::Food | Tile::Prize if fills_board => CornerChoice::LastMeal,
            Tile::Food | Tile::Prize => CornerChoice::Meal,
            Tile::Snake(_) => CornerChoice::Tail,
            Tile::Item => CornerChoice::Item,
            _ => CornerChoice::Empty,
        }
    }

    /// From tail to head.
    fn body_cells(&self, snake: &Snake) -> Vec<Cell> {
        snake
            .cells()
            .rev()
            .map(|position| self.grid.cell_at(position))
            .collect()
    }
}

fn has_meal(grid: &OneWayGrid, board: &Board, cell: Cell) -> bool {
    let holds_meal = |position| is_meal(board.tile(position));
    holds_meal(board.size().position(cell)) || grid.spare_position(cell).is_some_and(holds_meal)
}
