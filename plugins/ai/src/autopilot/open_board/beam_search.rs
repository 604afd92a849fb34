//! Beam search for cheap routes to the food.
//!
//! All routes grow together, one step at a time. After each step only the cheapest route to each
//! cell is kept, and of those only the few with the best estimates. That number is the beam's
//! width.

use std::cmp::Ordering;

use ecsnake_core::prelude::*;

use super::one_way_grid::{Exit, Routing};
use super::route_tree::{RouteTree, Step};
use super::step_cost::StepCosts;
use crate::grid::{Cell, CellMap};

/// The nodes that one search aims to stay within, which keeps it to a few milliseconds.
const NODE_BUDGET: usize = 24_000;
/// The search stops at this many nodes, even if no route has finished.
const MAX_NODES: usize = 32_000;
/// A wider beam than this finds no better routes.
const MAX_WIDTH: usize = 160;
/// A narrower beam than this too often loses its way.
const MIN_WIDTH: usize = 6;
/// A narrow beam has no room for detours, so each move still to go costs it up to this much more.
const NARROW_BEAM_MOVE_COST: f32 = 1.5;
/// A route that costs this much more than the best finished one is dropped.
const ONE_WAY_COST_MARGIN: f32 = 15.0;
/// The same for a short snake that may take any direction, whose shape matters less.
const ANY_DIRECTION_COST_MARGIN: f32 = 6.0;
/// How long the search goes on after the first route finishes, in sides of the board.
const EXTRA_DEPTH_SIDES: f32 = 3.0;

/// A route that reaches the food.
pub(super) struct Candidate {
    pub cost: f32,
    pub route: Vec<Cell>,
}

#[derive(Clone)]
pub(super) struct BeamSearch {
    tree: RouteTree,
    next_layer: Layer,
    /// The last steps of the routes that have reached the food.
    finished: Vec<Step>,
    /// A route whose estimate is above this is dropped.
    cost_limit: f32,
    /// The best step of the last layer that had any.
    best_unfinished: Option<Step>,
}

impl BeamSearch {
    pub fn new(size: Size) -> Self {
        Self {
            tree: RouteTree::new(size),
            next_layer: Layer::new(size),
            finished: Vec::new(),
            cost_limit: f32::INFINITY,
            best_unfinished: None,
        }
    }

    /// Good routes to the food, cheapest first. There may be none.
    pub fn search(&mut self, costs: &StepCosts) -> impl Iterator<Item = Candidate> {
        self.tree.restart(costs.body.head());
        self.finished.clear();
        self.cost_limit = f32::INFINITY;
        self.best_unfinished = None;

        let expected_depth = costs.earliest_meal as usize + costs.side as usize;
        let mut width = (NODE_BUDGET / expected_depth).clamp(MIN_WIDTH, MAX_WIDTH);
        let mut extra_depth = (EXTRA_DEPTH_SIDES * costs.side) as usize;

        while extra_depth > 0 && self.tree.node_count() < MAX_NODES {
            if self.tree.node_count() >= NODE_BUDGET {
                width = MIN_WIDTH;
            }
            self.expand(costs, width);
            if self.next_layer.steps.is_empty() {
                break;
            }

            self.next_layer.keep_best(width);
            self.best_unfinished = self.next_layer.best();
            self.tree.add_layer(&self.next_layer.steps);
            if !self.finished.is_empty() {
                extra_depth -= 1;
            }
        }

        self.finished.retain(|step| step.cost <= self.cost_limit);
        self.finished
            .sort_by(|one, other| one.cost.total_cmp(&other.cost));
        self.finished.iter().map(|step| Candidate {
            cost: step.cost,
            route: self.tree.cells_up_to(step),
        })
    }

    /// The most promising route of the last search that did not reach the food.
    pub fn best_unfinished_route(&self) -> Option<Vec<Cell>> {
        let step = self.best_unfinished?;
        Some(self.tree.cells_up_to(&step))
    }

    /// Tries every step from every route, and sorts them into `finished` and `next_layer`.
    fn expand(&mut self, costs: &StepCosts, width: usize) {
        let narrowness = 1.0 - width as f32 / MAX_WIDTH as f32;
        let move_cost = costs.weights.remaining_move + NARROW_BEAM_MOVE_COST * narrowness;
        let cost_margin = match costs.routing {
            Routing::OneWay => ONE_WAY_COST_MARGIN,
            Routing::AnyDirection => ANY_DIRECTION_COST_MARGIN,
        };

        self.next_layer.clear();
        for route in self.tree.newest_routes() {
            for exit in Exit::BOTH {
                let along = costs.step_along_grid(route, exit, move_cost);
                let against = costs.step_against_grid(route, exit, move_cost);

                for step in [along, against].into_iter().flatten() {
                    if step.estimate > self.cost_limit {
                        continue;
                    }
                    if step.visit.cell == costs.food {
                        self.cost_limit = self.cost_limit.min(step.cost + cost_margin);
                        self.finished.push(step);
                    } else {
                        self.next_layer.offer(step);
                    }
                }
            }
        }
    }
}

/// The cheapest step into each cell, in the order that the cells were first offered.
#[derive(Clone)]
struct Layer {
    size: Size,
    steps: Vec<Step>,
    /// Where in `steps` each cell was put.
    index_of: CellMap<usize>,
}

impl Layer {
    fn new(size: Size) -> Self {
        Self {
            size,
            steps: Vec::new(),
            index_of: CellMap::new(size),
        }
    }

    fn clear(&mut self) {
        self.steps.clear();
        self.index_of.clear();
    }

    fn offer(&mut self, step: Step) {
        let position = self.size.position(step.visit.cell);
        match self.index_of.get(position) {
            Some(index) if step.cost < self.steps[index].cost => self.steps[index] = step,
            Some(_) => {}
            None => {
                self.index_of.insert(position, self.steps.len());
                self.steps.push(step);
            }
        }
    }

    /// Ends the layer by dropping all but the `width` best steps.
    fn keep_best(&mut self, width: usize) {
        if self.steps.len() <= width {
            return;
        }
        // The order of the steps breaks ties, and a selection may shuffle them differently from
        // one release of Rust to the next. So it is made on a copy.
        let mut copy = self.steps.clone();
        let (_, first_dropped, _) = copy.select_nth_unstable_by(width, by_estimate);
        self.steps
            .retain(|step| by_estimate(step, first_dropped).is_lt());
    }

    fn best(&self) -> Option<Step> {
        self.steps.iter().copied().min_by(by_estimate)
    }
}

fn by_estimate(one: &Step, other: &Step) -> Ordering {
    one.estimate
        .total_cmp(&other.estimate)
        .then(one.visit.cell.cmp(&other.visit.cell))
}
