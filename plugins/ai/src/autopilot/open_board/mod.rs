//! Drives the planner's route on the real board, and asks for another when it no longer fits.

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

use ecsnake_core::prelude::*;

use super::walled_board::MOST_CELLS;
use crate::grid::{full_length, is_meal};
use one_way_grid::{Cell, Conduct, Streets};
use planner::{Plan, Planner};

pub(super) struct Driver {
    streets: Streets,
    planner: Planner,
    /// The places still to enter, last first.
    route: Vec<Cell>,
    food: Cell,
    /// Where the head should be and how long the snake, if all is going to plan.
    expected: Option<(Position, usize)>,
}

impl Driver {
    pub fn new(size: Size) -> Self {
        let (streets, planner) = (Streets::new(size), Planner::new(size));
        Self {
            streets,
            planner,
            route: Vec::new(),
            food: 0,
            expected: None,
        }
    }

    /// Whether a move obeys the one-way signs.
    pub fn is_street(&self, from: Position, direction: Direction) -> bool {
        let (streets, to) = (&self.streets, from.offset(direction));
        streets.size().contains(to)
            && streets
                .exits(streets.place(from))
                .contains(&streets.place(to))
    }

    /// The next move, unless no route is known to be safe.
    pub fn steer(&mut self, view: &View) -> Option<Direction> {
        let (board, me) = (view.board(), view.me());
        let on_course = self.expected.take() == Some((me.head(), full_length(me)))
            && !self.route.is_empty()
            && has_meal(&self.streets, board, self.food);
        if !on_course {
            self.plan(view);
        }
        let direction = self
            .route
            .pop()
            .and_then(|place| self.enter(view, place))
            .or_else(|| {
                self.route.clear();
                if !self.streets.carries(&self.places(me)) {
                    return None;
                }
                let exits = self.streets.exits(self.streets.place(me.head()));
                exits.into_iter().find_map(|place| self.enter(view, place))
            })?;
        self.expected = Some((me.head().offset(direction), full_length(me)));
        Some(direction)
    }

    /// From tail to head.
    fn places(&self, snake: &Snake) -> Vec<Cell> {
        snake
            .cells()
            .rev()
            .map(|cell| self.streets.place(cell))
            .collect()
    }

    /// Points the streets the way that the body lies, if either way fits.
    fn join_streets(&mut self, body: &[Cell]) -> bool {
        for _ in 0..2 {
            if self.streets.carries(body) {
                return true;
            }
            self.streets.reverse();
        }
        false
    }

    /// Below this length, a short cut against the traffic saves more than its ragged body costs.
    /// It is 0 where something could upset a route, or the circuit could not take over.
    fn roaming_length(&self, view: &View) -> usize {
        let (spec, area) = (view.spec(), self.streets.size().area());
        let is_calm = spec.food == 1 && spec.modifiers.is_empty() && view.me().growing() == 0;
        match is_calm && area <= MOST_CELLS && self.streets.places() == area {
            true => (3 * area.isqrt()).min(3 * area / 10),
            false => 0,
        }
    }

    fn plan(&mut self, view: &View) {
        let (body, limit) = (self.places(view.me()), self.roaming_length(view));
        self.route.clear();
        // A body that has roamed takes a few more meals to get back on the streets.
        if !self.join_streets(&body) && body.len() >= 2 * limit {
            return;
        }
        let conduct = if body.len() < limit {
            Conduct::Roaming
        } else {
            Conduct::Lawful
        };
        let wanted = |place| has_meal(&self.streets, view.board(), place);
        let snake = (body.as_slice(), view.me().growing());
        if let Some(Plan { food, route }) = self.planner.plan(&self.streets, snake, conduct, wanted)
        {
            self.food = food;
            self.route.extend(route.into_iter().rev());
        }
    }

    /// The safe move into a place next to the head.
    fn enter(&self, view: &View, place: Cell) -> Option<Direction> {
        let (board, me) = (view.board(), view.me());
        let toward = |cell| {
            let leads_there = |&way: &Direction| me.head().offset(way) == cell && view.is_safe(way);
            Direction::ALL.into_iter().find(leads_there)
        };
        let cell = board.size().position(place);
        let Some(twin) = self.streets.twin(place) else {
            return toward(cell);
        };
        // To grow into one twin while the tail is in the other would block the only way on,
        // which is fatal unless that fills the board.
        let fills_board = me.length() == self.streets.places();
        let appeal = |&cell: &Position| match board.tile(cell) {
            Tile::Food | Tile::Prize if fills_board => 4,
            Tile::Snake(_) => 3,
            Tile::Food | Tile::Prize => 2,
            Tile::Item => 0,
            _ => 1,
        };
        [cell, twin].into_iter().max_by_key(appeal).and_then(toward)
    }
}

fn has_meal(streets: &Streets, board: &Board, place: Cell) -> bool {
    is_meal(board.tile(board.size().position(place)))
        || streets
            .twin(place)
            .is_some_and(|twin| is_meal(board.tile(twin)))
}
