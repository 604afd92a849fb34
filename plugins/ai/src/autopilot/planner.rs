//! Chooses a meal, and the route to it that leaves the snake best placed for the next.

use ecsnake_core::prelude::*;

use super::beam::{Beam, Candidate};
use super::body::Body;
use super::flood::{Distances, Flood};
use super::pricing::Errand;
use super::streets::{Cell, Streets};
use super::sweep::sweep;
use super::weights::Weights;

/// The most routes compared by how they leave the board.
const MOST_FINALISTS: usize = 10;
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

    /// The way to the nearest meal, for a snake that the streets carry. Its
    /// `places` run from tail to head.
    pub fn plan(
        &mut self,
        streets: &Streets,
        places: impl Iterator<Item = Cell>,
        owed: u32,
        has_meal: impl Fn(Cell) -> bool,
    ) -> Option<Plan> {
        self.body.lay(streets, places, owed);
        let (body, area) = (&self.body, streets.size().area());
        let (food, soonest) = self.flood.nearest(streets, body.cells(), has_meal)?;
        let weights = Weights::at_fill(body.cells().len() as f32 / area as f32);
        let side = (area as f32).sqrt();
        let deadline = soonest + (weights.patience * side).min((soonest + 30) as f32) as i32;
        self.distances.measure(streets, body, food, deadline);

        let errand =
            Errand { streets, body, distances: &self.distances, weights, food, soonest, side };
        let count = (MOST_CELLS_FLOODED / area).clamp(1, MOST_FINALISTS);
        let mut finalists: Vec<_> = self.beam.search(&errand).take(count).collect();
        if finalists.len() > 1 {
            for Candidate { cost, route } in &mut finalists {
                let fed = &[body.cells(), route].concat()[route.len() - 1..];
                *cost += weights.next_meal * self.flood.mean_time(streets, fed);
            }
        }
        let best = finalists.into_iter().min_by(|one, other| one.cost.total_cmp(&other.cost));
        // Part routes promise nothing, so after a lap's worth of them the sweep takes over.
        let route = best
            .map(|best| best.route)
            .or_else(|| self.beam.unfinished().filter(|_| self.unfed_moves < area))
            .unwrap_or_else(|| sweep(streets, body.cells(), food));
        self.unfed_moves =
            if route.ends_with(&[food]) { 0 } else { self.unfed_moves + route.len() };
        Some(Plan { food, route })
    }
}
