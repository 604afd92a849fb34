//! Searches one move at a time, keeping the cheapest route to each cell and the best few of those.

use std::cmp::Ordering;

use ecsnake_core::prelude::*;

use super::one_way_grid::{Cell, Conduct, Way};
use super::route_tree::{Tip, Trails};
use super::step_cost::Errand;

/// The nodes that one search aims to stay within, which keeps it to a few milliseconds.
const BUDGET: usize = 24_000;
/// A wider beam than this finds no better routes.
const WIDEST: usize = 160;
/// A narrower beam than this too often loses its way.
const NARROWEST: usize = 6;
/// The search stops at this many nodes, even if no route has finished.
const MOST_NODES: usize = 32_000;
/// What the narrowest beam adds to the guide. It has no room for routes that dawdle.
const HASTE: f32 = 1.5;
/// A route that costs this much more than the best one finished is dropped.
const MARGIN: f32 = 15.0;
/// The same, for a short snake that roams. Its shape matters less.
const ROAMING_MARGIN: f32 = 6.0;
/// How long the search goes on after the first route finishes, in sides of the board.
const OVERTIME: f32 = 3.0;

/// A finished route.
pub(super) struct Candidate {
    pub cost: f32,
    pub route: Vec<Cell>,
}

pub(super) struct Beam {
    trails: Trails,
    /// The next layer.
    tips: Vec<Tip>,
    /// A copy of it that may be reordered.
    spare: Vec<Tip>,
    /// For each cell, where in `tips` it last had a place. That may since have gone to another.
    slots: Vec<u16>,
    finished: Vec<Tip>,
    /// The most promising tip of the last layer that had any.
    leader: Option<Tip>,
}

impl Beam {
    pub fn new(size: Size) -> Self {
        let slots = vec![0; size.area()];
        Self {
            trails: Trails::new(size),
            tips: Vec::new(),
            spare: Vec::new(),
            slots,
            finished: Vec::new(),
            leader: None,
        }
    }

    /// Good routes to the food, cheapest first. There may be none.
    pub fn search(&mut self, errand: &Errand) -> impl Iterator<Item = Candidate> {
        self.trails.restart(errand.body.head());
        self.finished.clear();
        self.leader = None;
        let layers = errand.soonest as usize + errand.side as usize;
        let width = (BUDGET / layers).clamp(NARROWEST, WIDEST);
        let mut ceiling = f32::INFINITY;
        let mut overtime = (OVERTIME * errand.side) as usize;
        while overtime > 0 && self.trails.nodes() < MOST_NODES {
            let width = if self.trails.nodes() < BUDGET {
                width
            } else {
                NARROWEST
            };
            let guide = errand.weights.guide + HASTE * (1.0 - width as f32 / WIDEST as f32);
            self.extend(errand, guide, &mut ceiling);
            if self.tips.is_empty() {
                break;
            }
            self.narrow(width);
            self.leader = self.tips.iter().copied().min_by(by_promise);
            self.trails.grow(&self.tips);
            overtime -= usize::from(!self.finished.is_empty());
        }
        self.finished.retain(|tip| tip.cost <= ceiling);
        self.finished
            .sort_by(|one, other| one.cost.total_cmp(&other.cost));
        self.finished.iter().map(|tip| Candidate {
            cost: tip.cost,
            route: self.trails.route(tip),
        })
    }

    /// The most promising route that the last search left unfinished.
    pub fn unfinished(&self) -> Option<Vec<Cell>> {
        self.leader.map(|tip| self.trails.route(&tip))
    }

    /// Takes every route one step on. Those that finish lower the `ceiling` for the rest.
    fn extend(&mut self, errand: &Errand, guide: f32, ceiling: &mut f32) {
        self.tips.clear();
        let roams = errand.conduct == Conduct::Roaming;
        let margin = if roams { ROAMING_MARGIN } else { MARGIN };
        let mut offer = |tip: Option<Tip>| {
            let Some(tip) = tip.filter(|tip| tip.promise <= *ceiling) else {
                return;
            };
            let cell = tip.visit.cell;
            if cell == errand.food {
                *ceiling = ceiling.min(tip.cost + margin);
                return self.finished.push(tip);
            }
            match self.tips.get_mut(usize::from(self.slots[cell])) {
                Some(held) if held.visit.cell == cell => {
                    if tip.cost < held.cost {
                        *held = tip;
                    }
                }
                _ => {
                    self.slots[cell] = self.tips.len() as u16;
                    self.tips.push(tip);
                }
            }
        };
        for trail in self.trails.newest() {
            for way in Way::BOTH {
                offer(errand.step(trail, way, guide));
                if roams {
                    offer(errand.step_against(trail, way, guide));
                }
            }
        }
    }

    /// Keeps the most promising tips, in their order: a selection may shuffle them differently
    /// from one release of Rust to the next, and order breaks ties.
    fn narrow(&mut self, width: usize) {
        if self.tips.len() > width {
            self.spare.clone_from(&self.tips);
            let (_, first_dropped, _) = self.spare.select_nth_unstable_by(width, by_promise);
            self.tips
                .retain(|tip| by_promise(tip, first_dropped).is_lt());
        }
    }
}

fn by_promise(one: &Tip, other: &Tip) -> Ordering {
    one.promise
        .total_cmp(&other.promise)
        .then(one.visit.cell.cmp(&other.visit.cell))
}
