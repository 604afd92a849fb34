//! Chooses a meal, and the route to it that leaves the snake best placed for the next.

use ecsnake_core::prelude::*;

use super::beam_search::{BeamSearch, Candidate};
use super::body::Body;
use super::cycle_merge::route_by_merging_cycles;
use super::distances::{
    FoodDistances, Meal, can_reach_tail, mean_time_to_free_cells, nearest_meal,
};
use super::one_way_grid::{OneWayGrid, Routing};
use super::step_cost::StepCosts;
use super::weights::{AutopilotWeights, Weights};
use crate::grid::Cell;

/// The most routes that are compared by how they leave the board.
const MAX_FINALISTS: usize = 14;
/// Each comparison floods the whole board, so a large board has fewer.
const MAX_FLOODED_CELLS: usize = 40_000;
/// A route may wait for the body no longer than the trip itself takes, and this many moves.
const EXTRA_WAIT_MOVES: i32 = 30;
/// A meal that the body delays by this many sides of the board counts as fully delayed.
const FULL_DELAY_SIDES: f32 = 2.0;

#[derive(Clone)]
pub(super) struct Plan {
    pub food: Cell,
    /// The cells to enter in turn. A very long trip is planned a part at a time.
    pub route: Vec<Cell>,
}

#[derive(Clone)]
pub(super) struct Planner {
    weights: AutopilotWeights,
    body: Body,
    beam_search: BeamSearch,
    /// The moves planned since a route last ended in a meal.
    moves_without_meal: usize,
}

impl Planner {
    pub fn new(size: Size, weights: AutopilotWeights) -> Self {
        Self {
            weights,
            body: Body::new(size),
            beam_search: BeamSearch::new(size),
            moves_without_meal: 0,
        }
    }

    /// A route to the nearest meal, for a body given from tail to head that is `owed` more
    /// segments. After it the body fits the grid, or the head has a free way to the tail.
    pub fn plan(
        &mut self,
        grid: &OneWayGrid,
        body: &[Cell],
        owed: u32,
        routing: Routing,
        is_food: impl Fn(Cell) -> bool,
    ) -> Option<Plan> {
        self.body.set(body, owed);
        let meal = nearest_meal(grid, body, is_food)?;

        let mut route = self.best_route(grid, &meal, routing);
        if route.is_none() && routing == Routing::AnyDirection {
            route = self.best_route(grid, &meal, Routing::OneWay);
        }
        let route = route.or_else(|| self.fallback_route(grid, meal.cell))?;

        if route.last() == Some(&meal.cell) {
            self.moves_without_meal = 0;
        } else {
            self.moves_without_meal += route.len();
        }
        Some(Plan {
            food: meal.cell,
            route,
        })
    }

    /// The best safe route that a beam search finds.
    fn best_route(
        &mut self,
        grid: &OneWayGrid,
        meal: &Meal,
        routing: Routing,
    ) -> Option<Vec<Cell>> {
        let body = &self.body;
        let area = grid.size().area();
        let fill = body.cells().len() as f32 / area as f32;
        let weights = self.weights.at_fill(fill);
        let costs = step_costs(grid, body, weights, meal, routing);

        let stays_on_grid = routing == Routing::OneWay && grid.fits(body.cells());
        let finalist_count = (MAX_FLOODED_CELLS / area).clamp(1, MAX_FINALISTS);
        let mut finalists: Vec<Candidate> = self
            .beam_search
            .search(&costs)
            .filter(|candidate| stays_on_grid || is_safe_after(grid, body, &candidate.route))
            .take(finalist_count)
            .collect();

        if finalists.len() > 1 {
            for finalist in &mut finalists {
                let this_meal = finalist.route.len() as f32;
                let next_meal = mean_time_to_free_cells(grid, &body.cells_after(&finalist.route));
                finalist.cost +=
                    weights.move_to_this_meal * this_meal + weights.move_to_next_meal * next_meal;
            }
        }

        let best = finalists
            .into_iter()
            .min_by(|one, other| one.cost.total_cmp(&other.cost))?;
        Some(best.route)
    }

    /// For when the search did not reach the food.
    fn fallback_route(&self, grid: &OneWayGrid, food: Cell) -> Option<Vec<Cell>> {
        let body = self.body.cells();
        if !grid.fits(body) {
            return None;
        }

        // Unfinished routes may never arrive, so they are trusted for only one lap of the board.
        if self.moves_without_meal < grid.size().area()
            && let Some(route) = self.beam_search.best_unfinished_route()
        {
            return Some(route);
        }
        Some(route_by_merging_cycles(grid, body, food))
    }
}

fn is_safe_after(grid: &OneWayGrid, body: &Body, route: &[Cell]) -> bool {
    let cells = body.cells_after(route);
    grid.fits(&cells) || can_reach_tail(grid, &cells)
}

/// Works out what every step toward this meal is judged by.
fn step_costs<'a>(
    grid: &'a OneWayGrid,
    body: &'a Body,
    weights: Weights,
    meal: &Meal,
    routing: Routing,
) -> StepCosts<'a> {
    let size = grid.size();
    let side = (size.area() as f32).sqrt();
    let head = body.head().cell;

    let wait_limit = (meal.earliest + EXTRA_WAIT_MOVES) as f32;
    let longest_wait = (weights.longest_wait * side).min(wait_limit) as i32;
    let deadline = meal.earliest + longest_wait;
    let food_distances = FoodDistances::new(grid, body, meal.cell, deadline, routing);

    let earliest_meal = match routing {
        Routing::OneWay => meal.earliest,
        Routing::AnyDirection => meal.earliest.min(food_distances.get(head)),
    };
    let direct_moves = size.position(head).distance(size.position(meal.cell));
    let lost_moves = earliest_meal as f32 - direct_moves as f32;
    let delay = (lost_moves / (FULL_DELAY_SIDES * side)).clamp(0.0, 1.0);

    StepCosts {
        grid,
        body,
        food_distances,
        weights,
        routing,
        food: meal.cell,
        earliest_meal,
        side,
        delay,
    }
}
