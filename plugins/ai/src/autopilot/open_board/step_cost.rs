//! What a step costs: one move now, and what the body that it lays down will cost later meals.
//!
//! The next food may land on any free cell, so the best body is a compact one, near the edge, that
//! leaves the free cells in one piece. A step takes one of a cell's two exits, and what lies at
//! the other tells which kind of step it is. `H` is the head, and `x` the cell that it enters:
//!
//! ```text
//! The other exit is body:      The other exit is free, and the snake has been
//! no gap is left, so the       on the ring through x before, at A: the cells
//! step is rewarded.            between are sealed off, so the step is charged.
//!
//!   o → H → x                    A → . → . → . → x      the ring
//!       ↓                        ↓               ↑
//!   o ← o ← o                    o   .   .   . ← H
//!                                ↓               ↑
//!                                o → o → o → o → o
//! ```
//!
//! Either matters only for as long as that part of the body stays there after the meal.
//! [`pockets`](super::pockets) explains rings, and counts the sealed cells.

use arrayvec::ArrayVec;
use ecsnake_core::prelude::*;

use super::body::Body;
use super::distances::FoodDistances;
use super::one_way_grid::{Exit, OneWayGrid, Routing};
use super::pockets::{RingArc, Visit, is_on_edge};
use super::route_tree::{Route, Step};
use super::weights::Weights;
use crate::grid::Cell;

/// What any step costs, and the unit of all the weights.
const ONE_MOVE: f32 = 1.0;
/// The cells round a 3x3 block. Only the ring round the board's edge is longer.
const MAX_SMALL_RING: usize = 8;
/// A smaller pocket counts as this large.
const MIN_POCKET_CELLS: f32 = 2.0;

/// What the steps toward one meal are judged by.
pub(super) struct StepCosts<'a> {
    pub grid: &'a OneWayGrid,
    pub body: &'a Body,
    pub food_distances: FoodDistances,
    pub weights: Weights,
    pub routing: Routing,
    pub food: Cell,
    /// No route can eat before this move.
    pub earliest_meal: i32,
    /// The side of a square of the board's area, which is about the length of a trip.
    pub side: f32,
    /// How long the body keeps the head from the food, from 0 for not at all to 1 for very long.
    pub delay: f32,
}

/// Where the snake last left the ring that it is coming back to.
struct Departure {
    visit: Visit,
    skipped: RingArc,
}

impl StepCosts<'_> {
    /// The step through an exit, if it is open. Each move still to go is guessed at `move_cost`.
    pub fn step_along_grid(&self, route: Route, exit: Exit, move_cost: f32) -> Option<Step> {
        let from = route.end().cell;
        let cell = self.grid.exit(from, exit);
        let other_exit = self.grid.exit(from, exit.other());
        let is_only_exit = cell == other_exit;
        if is_only_exit && exit == Exit::Cross {
            // That step has been tried as `Circle`.
            return None;
        }

        let visit = self.enter(route, cell)?;
        let extra_cost = if is_only_exit {
            self.weights.forced_step
        } else {
            let exit_cost = match exit {
                Exit::Circle => self.weights.circle_step,
                Exit::Cross => self.weights.cross_step,
            };
            exit_cost + self.shape_cost(route, visit, exit, other_exit)
        };
        Some(self.step(route, visit, extra_cost, move_cost))
    }

    /// The step backward through an entrance, if the routing allows it and it is open.
    pub fn step_against_grid(&self, route: Route, exit: Exit, move_cost: f32) -> Option<Step> {
        if self.routing == Routing::OneWay {
            return None;
        }
        let cell = self.grid.entrance(route.end().cell, exit);
        let visit = self.enter(route, cell)?;
        Some(self.step(route, visit, self.weights.wrong_way_step, move_cost))
    }

    /// The visit to a cell next to the end of a route, unless the snake is in the way.
    fn enter(&self, route: Route, cell: Cell) -> Option<Visit> {
        let from = route.end();
        // The tail stays put on the move that eats.
        let tail_moves = from.time + i32::from(cell != self.food);
        let is_body = self.body.free_at(cell) > tail_moves || route.has_entered(cell);
        let reverses = from.time == 0 && self.body.neck() == Some(cell);

        if is_body || reverses {
            return None;
        }
        Some(from.step_to(self.grid.size(), cell))
    }

    fn step(&self, route: Route, visit: Visit, extra_cost: f32, move_cost: f32) -> Step {
        let cost = route.cost() + ONE_MOVE + extra_cost + self.cell_cost(visit.cell);
        let moves_to_go = self.meal_time(visit) - visit.time;
        Step {
            parent: route.id,
            visit,
            cost,
            estimate: cost + move_cost * moves_to_go as f32,
        }
    }

    /// The move on which a route that makes this visit expects to eat.
    fn meal_time(&self, visit: Visit) -> i32 {
        let direct = visit.time + self.food_distances.get(visit.cell);
        direct.max(self.earliest_meal)
    }

    /// What it costs to be in a cell, by whatever route.
    fn cell_cost(&self, cell: Cell) -> f32 {
        let size = self.grid.size();
        let position = size.position(cell);

        let centre_cost = self.weights.centre * centrality(size, position);
        let delay_cost = self.weights.delayed_step * self.delay;
        let blocked_reward = self.weights.blocked_neighbour * self.blocked_cells_around(position);
        centre_cost + delay_cost - blocked_reward
    }

    /// How many of the 3x3 cells round a position are blocked. One off the board counts as 1, and
    /// a body cell as a fraction: the moves that it stays after the meal, over the snake's length.
    fn blocked_cells_around(&self, centre: Position) -> f32 {
        let size = self.grid.size();
        let length = self.body.full_length();

        let mut blocked_moves = 0;
        for down in [-1, 0, 1] {
            for right in [-1, 0, 1] {
                let position = Position::new(centre.x + right, centre.y + down);
                blocked_moves += if size.contains(position) {
                    (self.body.free_at(size.index(position)) - self.earliest_meal).max(0)
                } else {
                    length
                };
            }
        }
        blocked_moves as f32 / length as f32
    }

    /// The reward or the charge in the pictures above.
    fn shape_cost(&self, route: Route, visit: Visit, exit: Exit, other_exit: Cell) -> f32 {
        let length = self.body.full_length();
        let other_exit_free_at = if route.has_entered(other_exit) {
            visit.time + length
        } else {
            self.body.free_at(other_exit)
        };

        if other_exit_free_at > visit.time {
            let reward = self.weights.beside_body + self.weights.delayed_beside_body * self.delay;
            let moves_after_meal = (other_exit_free_at - self.meal_time(visit)).max(0);
            -reward * moves_after_meal as f32 / length as f32
        } else {
            // A step along one kind of ring brings the head onto a new ring of the other kind.
            self.pocket_cost(route, visit, exit.other())
        }
    }

    /// The charge for the pocket that a visit seals off on a ring, or 0 if there is none.
    fn pocket_cost(&self, route: Route, visit: Visit, ring: Exit) -> f32 {
        let length = self.body.full_length();
        let tail_time_at_meal = self.meal_time(visit) - length;
        let Some(departure) = self.last_departure(route, visit.cell, ring, tail_time_at_meal)
        else {
            return 0.0;
        };

        // The pocket opens when the tail passes the departure.
        let sealed_moves = (departure.visit.time - tail_time_at_meal) as f32;
        let free_cells = (self.grid.size().area() as i32 - length).max(1) as f32;
        let enclosed_cells = departure.skipped.pocket_size(departure.visit, visit) as f32;
        // Of the two parts that the free cells are cut into, the smaller is the pocket.
        let pocket_cells = enclosed_cells.min(free_cells / 2.0).max(MIN_POCKET_CELLS);

        // The odds that food lands in the pocket while it is sealed.
        let meals_while_sealed = sealed_moves / self.side;
        let odds = self.weights.pocket_odds * (pocket_cells / free_cells) * meals_while_sealed;
        self.weights.any_pocket + self.weights.sealed_move * sealed_moves * odds / (1.0 + odds)
    }

    /// The snake's latest visit to the ring through `cell`, if that was `after` a time.
    fn last_departure(
        &self,
        route: Route,
        cell: Cell,
        ring: Exit,
        after: i32,
    ) -> Option<Departure> {
        let is_edge_ring = ring == Exit::Cross && is_on_edge(self.grid.size(), cell);
        let visit = if is_edge_ring {
            route.last_on_edge().or(self.body.last_on_edge())?
        } else {
            let others = self.rest_of_small_ring(cell, ring);
            route
                .last_among(&others)
                .or_else(|| self.body.last_among(&others))?
        };
        if visit.time <= after {
            return None;
        }

        let skipped = if is_edge_ring {
            RingArc::along_edge(self.grid, visit.cell, cell)
        } else {
            RingArc::walk(self.grid, ring, visit.cell, cell)
        };
        Some(Departure { visit, skipped })
    }

    fn rest_of_small_ring(&self, start: Cell, ring: Exit) -> ArrayVec<Cell, MAX_SMALL_RING> {
        let mut others = ArrayVec::new();
        let mut cell = self.grid.exit(start, ring);
        while cell != start {
            others.push(cell);
            cell = self.grid.exit(cell, ring);
        }
        others
    }
}

/// 1 in the middle of the board, falling to 0 at the corners.
fn centrality(size: Size, position: Position) -> f32 {
    // From -1 at one edge to 1 at the other.
    let off_centre = |index: i32, side: i32| (2 * index + 1 - side) as f32 / side as f32;
    let x = off_centre(position.x, size.width());
    let y = off_centre(position.y, size.height());
    1.0 - (x * x + y * y) / 2.0
}
