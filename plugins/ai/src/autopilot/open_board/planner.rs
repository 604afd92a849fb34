//! Chooses a meal, and the route to it that leaves the snake best placed for the next.

use ecsnake_core::prelude::*;

use super::beam_search::{Beam, Candidate};
use super::body::Body;
use super::cycle_merge::sweep;
use super::distances::{Distances, Flood};
use super::one_way_grid::{Cell, Conduct, Streets};
use super::step_cost::Errand;
use super::weights::Weights;

/// The most routes compared by how they leave the board.
const MOST_FINALISTS: usize = 14;
/// Each comparison floods the whole board, so a large board has fewer.
const MOST_CELLS_FLOODED: usize = 40_000;

pub(super) struct Plan {
    pub food: Cell,
    /// The places to enter in turn. A very long journey is planned a part at a time.
    pub route: Vec<Cell>,
}

pub(super) struct Planner {
    body: Body,
    flood: Flood,
    distances: Distances,
    beam: Beam,
    /// The moves planned since a route last ended in a meal.
    unfed_moves: usize,
}

impl Planner {
    pub fn new(size: Size) -> Self {
        Self {
            body: Body::new(size),
            flood: Flood::default(),
            distances: Distances::default(),
            beam: Beam::new(size),
            unfed_moves: 0,
        }
    }

    /// The way to the nearest meal, for a snake whose `places` run from tail to head. After it,
    /// the streets carry the snake, or it has a free way to its tail.
    pub fn plan(
        &mut self,
        streets: &Streets,
        (places, owed): (&[Cell], u32),
        conduct: Conduct,
        has_meal: impl Fn(Cell) -> bool,
    ) -> Option<Plan> {
        self.body.lay(streets, places.iter().copied(), owed);
        let (food, soonest) = self.flood.nearest(streets, places, has_meal)?;
        let mut best = self.best_route(streets, food, soonest, conduct);
        if best.is_none() && conduct == Conduct::Roaming {
            best = self.best_route(streets, food, soonest, Conduct::Lawful);
        }
        // Part routes promise nothing, so after a lap's worth of them the sweep takes over.
        let route = best.or_else(|| {
            let part = self
                .beam
                .unfinished()
                .filter(|_| self.unfed_moves < streets.size().area());
            streets
                .carries(places)
                .then(|| part.unwrap_or_else(|| sweep(streets, places, food)))
        })?;
        self.unfed_moves = if route.ends_with(&[food]) {
            0
        } else {
            self.unfed_moves + route.len()
        };
        Some(Plan { food, route })
    }

    fn best_route(
        &mut self,
        streets: &Streets,
        food: Cell,
        soonest: i32,
        conduct: Conduct,
    ) -> Option<Vec<Cell>> {
        let (body, area) = (&self.body, streets.size().area());
        let weights = Weights::at_fill(body.cells().len() as f32 / area as f32);
        let side = (area as f32).sqrt();
        let deadline = soonest + (weights.patience * side).min((soonest + 30) as f32) as i32;
        self.distances
            .measure(streets, body, food, deadline, conduct);
        let distances = &self.distances;
        let soonest = match conduct {
            Conduct::Lawful => soonest,
            Conduct::Roaming => soonest.min(distances.to_food(body.head().cell)),
        };

        let [from, to] = [body.head().cell, food].map(|cell| streets.size().position(cell));
        let wait = ((soonest as f32 - from.distance(to) as f32) / (2.0 * side)).clamp(0.0, 1.0);
        let errand = Errand {
            streets,
            body,
            distances,
            weights,
            conduct,
            food,
            soonest,
            side,
            wait,
        };
        let fed = |route: &[Cell]| [body.cells(), route].concat().split_off(route.len() - 1);
        let is_lawful = conduct == Conduct::Lawful && streets.carries(body.cells());
        let mut has_way_on =
            |body: &[Cell]| streets.carries(body) || self.flood.joins_tail(streets, body);
        let is_safe = |candidate: &Candidate| is_lawful || has_way_on(&fed(&candidate.route));
        let count = (MOST_CELLS_FLOODED / area).clamp(1, MOST_FINALISTS);
        let mut finalists: Vec<_> = self
            .beam
            .search(&errand)
            .filter(is_safe)
            .take(count)
            .collect();
        if finalists.len() > 1 {
            for Candidate { cost, route } in &mut finalists {
                *cost += weights.delay * route.len() as f32
                    + weights.next_meal * self.flood.mean_time(streets, &fed(route));
            }
        }
        finalists
            .into_iter()
            .min_by(|one, other| one.cost.total_cmp(&other.cost))
            .map(|it| it.route)
    }
}
