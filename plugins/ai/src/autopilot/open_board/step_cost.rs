//! What a step costs: one move now, and what the body that it lays down will cost later meals.

use ecsnake_core::prelude::*;

use super::body::Body;
use super::distances::Distances;
use super::one_way_grid::{Cell, Conduct, Streets, Way};
use super::pockets::{Stretch, Visit, is_on_rim};
use super::route_tree::{Tip, Trail};
use super::weights::Weights;

/// The cells round a 3x3 block.
const LONGEST_SMALL_RING: usize = 8;

/// The journey to one meal.
pub(super) struct Errand<'a> {
    pub streets: &'a Streets,
    pub body: &'a Body,
    pub distances: &'a Distances,
    pub weights: Weights,
    pub conduct: Conduct,
    pub food: Cell,
    /// No route can eat before this move.
    pub soonest: i32,
    /// The side of a square of the board's area, which is about the length of a journey.
    pub side: f32,
    /// How long the body delays the meal, from 0 for not at all to 1 for two journeys or more.
    pub wait: f32,
}

impl Errand<'_> {
    /// The route one step on, if that way is open. Each move still to go is guessed to cost `guide`.
    pub fn step(&self, trail: Trail, way: Way, guide: f32) -> Option<Tip> {
        let from = trail.end().cell;
        let (cell, passed) = (
            self.streets.exit(from, way),
            self.streets.exit(from, way.other()),
        );
        if cell == passed && way == Way::Cross {
            return None;
        }
        self.enter(trail, cell, guide, |visit, meal| match way {
            _ if cell == passed => self.weights.forced,
            Way::Circle => self.weights.circle + self.shape_cost(trail, visit, way, passed, meal),
            Way::Cross => self.weights.cross + self.shape_cost(trail, visit, way, passed, meal),
        })
    }

    /// The same, against the traffic that comes in by that way.
    pub fn step_against(&self, trail: Trail, way: Way, guide: f32) -> Option<Tip> {
        let cell = self.streets.entrances(trail.end().cell)[way as usize];
        self.enter(trail, cell, guide, |_, _| self.weights.against)
    }

    /// `extra` prices the visit, given the move on which the meal is expected.
    fn enter(
        &self,
        trail: Trail,
        cell: Cell,
        guide: f32,
        extra: impl Fn(Visit, i32) -> f32,
    ) -> Option<Tip> {
        let (from, size) = (trail.end(), self.streets.size());
        // The tail stays put on the move that eats.
        let tail_moves = from.time + i32::from(cell != self.food);
        if self.body.free_at(cell) > tail_moves
            || trail.contains(cell)
            || (from.time == 0 && Some(cell) == self.body.neck())
        {
            return None;
        }
        let visit = from.then(size, cell);
        let meal = (visit.time + self.distances.to_food(cell)).max(self.soonest);
        let cost = trail.cost() + 1.0 + extra(visit, meal) + self.place_cost(cell);
        let promise = cost + guide * (meal - visit.time) as f32;
        Some(Tip {
            parent: trail.node,
            visit,
            cost,
            promise,
        })
    }

    /// What it costs to be in a cell, by whatever route.
    fn place_cost(&self, cell: Cell) -> f32 {
        let (size, length) = (self.streets.size(), self.body.length());
        let Position { x, y } = size.position(cell);
        let stays = |near: Position| match size.contains(near) {
            true => (self.body.free_at(size.index(near)) - self.soonest).max(0),
            false => length,
        };
        let row = |y| {
            [x - 1, x, x + 1]
                .map(|x| stays(Position::new(x, y)))
                .iter()
                .sum::<i32>()
        };
        let shelter = (row(y - 1) + row(y) + row(y + 1)) as f32 / length as f32;
        self.weights.centre * centrality(size, cell) + self.weights.waiting_step * self.wait
            - self.weights.shelter * shelter
    }

    /// Rewards a step that passes the body, and charges one that passes the mouth of a pocket.
    /// Either matters only for as long as the body stays there after the meal.
    fn shape_cost(&self, trail: Trail, visit: Visit, way: Way, passed: Cell, meal: i32) -> f32 {
        let length = self.body.length();
        let free_at = match trail.contains(passed) {
            true => visit.time + length,
            false => self.body.free_at(passed),
        };
        if free_at > visit.time {
            let hug = self.weights.hug + self.weights.waiting_hug * self.wait;
            return -hug * (free_at - meal).max(0) as f32 / length as f32;
        }
        let Some((left, skipped)) = self.last_left(trail, visit.cell, way.other(), meal - length)
        else {
            return 0.0;
        };
        let lifetime = (left.time + length - meal) as f32;
        let free = (self.streets.size().area() as i32 - length).max(1) as f32;
        // Of the two parts that the free cells are cut into, the smaller is the pocket.
        let cells = (skipped.pocket(left, visit) as f32)
            .min(free / 2.0)
            .max(2.0);
        // This grows with the chance that food lands in the pocket while it is sealed.
        let exposure = self.weights.pocket * (cells / free) * (lifetime / self.side);
        self.weights.cut_off + self.weights.seal * lifetime * exposure / (1.0 + exposure)
    }

    /// The snake's last visit after `since` to the ring through `cell`, and the stretch between.
    fn last_left(
        &self,
        trail: Trail,
        cell: Cell,
        ring: Way,
        since: i32,
    ) -> Option<(Visit, Stretch)> {
        let (streets, size) = (self.streets, self.streets.size());
        let lasts = |visit: &Visit| visit.time > since;
        if ring == Way::Cross && is_on_rim(size, size.position(cell)) {
            let left = trail
                .last_on_rim()
                .or(self.body.last_on_rim())
                .filter(lasts)?;
            return Some((left, Stretch::of_rim(streets, left.cell, cell)));
        }
        let (mut others, mut count) = ([cell; LONGEST_SMALL_RING], 0);
        while streets.exit(others[count], ring) != cell {
            others[count + 1] = streets.exit(others[count], ring);
            count += 1;
        }
        let others = &others[1..=count];
        let in_body = || {
            others
                .iter()
                .filter_map(|&it| self.body.visit(it))
                .max_by_key(|it| it.time)
        };
        let left = trail.last_among(others).or_else(in_body).filter(lasts)?;
        Some((left, Stretch::of_ring(streets, ring, left.cell, cell)))
    }
}

/// 1 in the middle of the board, falling to 0 at the corners.
fn centrality(size: Size, cell: Cell) -> f32 {
    let Position { x, y } = size.position(cell);
    let off_centre = |at: i32, side: i32| (2 * at + 1 - side) as f32 / side as f32;
    let (x, y) = (off_centre(x, size.width()), off_centre(y, size.height()));
    1.0 - (x * x + y * y) / 2.0
}
