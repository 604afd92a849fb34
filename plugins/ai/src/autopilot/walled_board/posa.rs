//! Takes cells that a route misses into it, by cutting it loose from the tail and letting the
//! loose end wander.
//!
//! Where the end is beside an earlier cell, the route can go from that cell to the end, and back
//! along itself. It then visits the same cells, and has another end.

use ecsnake_core::prelude::*;

use super::graph::{Cell, Roads};
use super::path::Route;

/// The most cells that one attempt turns round, which keeps it to a millisecond or two.
const MOST_WORK: usize = 1_000_000;
/// The steps that it takes toward each goal, for each cell of the route.
const STEPS_A_CELL: usize = 3;
/// One step in this many gives a cell up, where that is allowed.
const STEPS_A_RETREAT: usize = 20;
/// The dice add up to this much to each distance, so that the end does not get stuck.
const WHIM: usize = 16;

pub(super) struct Rework<'a, Open> {
    pub roads: &'a Roads,
    pub is_open: Open,
    pub stream: &'a mut Stream,
    /// What it has cost.
    pub work: usize,
}

impl<Open: Fn(Cell) -> bool> Rework<'_, Open> {
    /// A route with the same ends and at least `least` cells, the first goal among them.
    pub fn attempt(&mut self, route: &Route, goals: &[Cell], least: usize) -> Option<Route> {
        let (mut loose, tail, roads) = (route.clone(), route.end(), self.roads);
        loose.pop();
        let shortest = least.min(route.len()) - 1;
        for &goal in goals {
            self.wander(&mut loose, goal, shortest, |it| it.place(goal).is_some());
        }
        loose.place(goals[0])?;
        let closes = |it: &Route| {
            it.len() + 1 >= least && roads.joins(it.end(), tail) && it.place(goals[0]).is_some()
        };
        self.wander(&mut loose, tail, least - 1, closes);
        closes(&loose).then(|| {
            loose.push(tail);
            loose
        })
    }

    /// Heads for the beacon, more or less. It may fall one cell short of `least` on the way.
    fn wander(
        &mut self,
        loose: &mut Route,
        beacon: Cell,
        least: usize,
        is_done: impl Fn(&Route) -> bool,
    ) {
        let moves = self.roads.distances(beacon, &self.is_open);
        self.work += 10 * loose.len() + self.roads.area() / 8;
        let mut given_up = None;
        for _ in 0..STEPS_A_CELL * (loose.len() + 10) {
            if is_done(loose) || self.work > MOST_WORK {
                return;
            }
            self.work += 20;
            let beside = || self.roads.neighbours(loose.end());
            let is_new = |&it: &Cell| {
                loose.place(it).is_none() && (self.is_open)(it) && Some(it) != given_up
            };
            if let Some(cell) = beside().filter(is_new).min_by_key(|&it| moves[it]) {
                loose.push(cell);
                continue;
            }
            let ends = beside()
                .filter_map(|it| loose.place(it))
                .map(|place| place + 1);
            let ends = ends.filter(|&end| end + 1 < loose.len());
            let end = ends.min_by_key(|&end| moves[loose[end]] as usize + self.stream.below(WHIM));
            given_up = None;
            let can_retreat = loose.len() >= least.max(2) && !self.roads.is_tight(loose.end());
            if can_retreat && (end.is_none() || self.stream.below(STEPS_A_RETREAT) == 0) {
                given_up = Some(loose.end());
                loose.pop();
            } else if let Some(end) = end {
                self.work += loose.len() - end;
                loose.reverse_from(end);
            }
        }
    }
}
