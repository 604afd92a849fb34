//! Drives the planner's route on the real board, and asks for another when it no longer fits.

use ecsnake_core::prelude::*;

use super::planner::{Plan, Planner};
use super::streets::{Cell, Streets};
use crate::survey::{full_length, is_meal};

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
        Self { streets, planner, route: Vec::new(), food: 0, expected: None }
    }

    /// Whether a move obeys the one-way signs.
    pub fn is_street(&self, from: Position, direction: Direction) -> bool {
        let (streets, to) = (&self.streets, from.offset(direction));
        streets.size().contains(to)
            && streets.exits(streets.place(from)).contains(&streets.place(to))
    }

    /// The next move, unless the snake is off the streets or they are blocked.
    pub fn steer(&mut self, view: &View) -> Option<Direction> {
        let (board, me) = (view.board(), view.me());
        let on_course = self.expected.take() == Some((me.head(), full_length(me)))
            && !self.route.is_empty()
            && has_meal(&self.streets, board, self.food);
        if !on_course {
            if !self.join_streets(me) {
                return None;
            }
            self.plan(view);
        }
        let direction =
            self.route.pop().and_then(|place| self.enter(view, place)).or_else(|| {
                self.route.clear();
                let exits = self.streets.exits(self.streets.place(me.head()));
                exits.into_iter().find_map(|place| self.enter(view, place))
            })?;
        self.expected = Some((me.head().offset(direction), full_length(me)));
        Some(direction)
    }

    /// Points the streets the way that the snake lies, if either way fits.
    fn join_streets(&mut self, snake: &Snake) -> bool {
        for _ in 0..2 {
            if self.streets.carries(snake) {
                return true;
            }
            self.streets.reverse();
        }
        false
    }

    fn plan(&mut self, view: &View) {
        let (streets, me) = (&self.streets, view.me());
        let places = me.cells().rev().map(|cell| streets.place(cell));
        let wanted = |place| has_meal(streets, view.board(), place);
        self.route.clear();
        if let Some(Plan { food, route }) = self.planner.plan(streets, places, me.growing(), wanted)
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
        let Some(twin) = self.streets.twin(place) else { return toward(cell) };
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
        || streets.twin(place).is_some_and(|twin| is_meal(board.tile(twin)))
}
