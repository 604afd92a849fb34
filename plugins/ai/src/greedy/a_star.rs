//! A* over any board, knowing on which move the snake's own body leaves each cell.

use std::{cmp::Reverse, collections::BinaryHeap};

use ecsnake_core::prelude::*;

use super::heuristic::Beacons;
use super::{is_contested, is_sure};
use crate::grid::CellMap;
use crate::grid::{full_length, is_meal, meals};

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub direction: Direction,
    pub to: Position,
}

/// What a path does about a [`Tile::Item`], which may be harmful.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Items {
    Avoid,
    Eat,
}

/// Whether the head can get back onto its own trail, which it could then follow for ever, or
/// into open ground wide enough to turn the whole body round in.
#[derive(Clone, Copy)]
pub(super) enum Escape {
    Open { moves: u32 },
    Shut { room: usize },
}

impl Escape {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open { .. })
    }
}

/// What a search came across.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub cells: usize,
    /// The cells that could be entered from two sides. A corridor has none.
    loops: usize,
    pub met_item: bool,
}

#[derive(Clone, Copy)]
enum Goal {
    Meal(Items),
    /// Just after a meal, new food may land on the way there and hold the tail up for a move.
    Trail {
        after_meal: bool,
    },
}

/// A path that has come to a cell. The least is the next to be taken further.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    estimate: u32,
    /// Of equal estimates the longest goes first, so open ground is crossed without spreading.
    moves: Reverse<u32>,
    cell: Position,
    from: Position,
    heading: Direction,
    /// The moves on which the tail moved too: all but those that ate.
    tail_moves: u32,
}

pub(super) struct Search {
    /// For each cell of the body, how far the tail must move to leave it.
    free_after: CellMap<u32>,
    /// The index of the cell that each visited cell was entered from.
    came_from: CellMap<u32>,
    leads: BinaryHeap<Reverse<Lead>>,
    beacons: Beacons,
}

impl Search {
    pub fn new(size: Size) -> Self {
        let (free_after, came_from) = (CellMap::new(size), CellMap::new(size));
        Self {
            free_after,
            came_from,
            leads: BinaryHeap::new(),
            beacons: Beacons::default(),
        }
    }

    /// Adds the shortest path to a meal, if there is one, to `route`, last step first.
    pub fn find_meal(&mut self, view: &View, items: Items, route: &mut Vec<Step>) -> Effort {
        let (board, me) = (view.board(), view.me());
        if meals(board).next().is_none() {
            return Effort::default();
        }
        self.lay_body(me.cells(), full_length(me));
        self.beacons.light(board, meals(board));
        let (found, effort) = self.explore(view, me.head(), me.heading(), Goal::Meal(items));
        let mut to = found.map_or(me.head(), |lead| lead.cell);
        while to != me.head() {
            let from = board
                .size()
                .position(self.came_from.get(to).unwrap_or_default() as usize);
            let leads_there = |&way: &Direction| board.step(from, way) == to;
            // Two ways can lead to one cell, and then the one behind the head is no use.
            let ways = me
                .heading()
                .onward()
                .into_iter()
                .chain([me.heading().opposite()]);
            route.extend(
                ways.filter(leads_there)
                    .take(1)
                    .map(|direction| Step { direction, to }),
            );
            to = from;
        }
        effort
    }

    /// How the snake would stand after these steps, which are given last first.
    pub fn escape_after(&mut self, view: &View, route: &[Step]) -> Escape {
        let (board, me) = (view.board(), view.me());
        let meals = route
            .iter()
            .filter(|step| board.tile(step.to).is_edible())
            .count();
        let length = full_length(me) + meals;
        let body = route.iter().map(|step| step.to).chain(me.cells());
        let tail = self.lay_body(body.take(me.length() + route.len()), length);
        self.beacons.light(board, tail.into_iter());
        match self.explore(
            view,
            route[0].to,
            route[0].direction,
            Goal::Trail {
                after_meal: meals > 0,
            },
        ) {
            (Some(lead), _) => Escape::Open {
                moves: lead.moves.0,
            },
            (None, effort) => Escape::Shut { room: effort.cells },
        }
    }

    /// Notes a body from its head back, and returns the tail.
    fn lay_body(
        &mut self,
        cells: impl Iterator<Item = Position>,
        length: usize,
    ) -> Option<Position> {
        self.free_after.clear();
        let mut tail = None;
        for (cell, moves) in cells.zip((1..=u32::try_from(length).unwrap_or(u32::MAX)).rev()) {
            self.free_after.insert(cell, moves);
            tail = Some(cell);
        }
        tail
    }

    fn explore(
        &mut self,
        view: &View,
        start: Position,
        heading: Direction,
        goal: Goal,
    ) -> (Option<Lead>, Effort) {
        let (board, mut effort) = (view.board(), Effort::default());
        self.came_from.clear();
        self.leads.clear();
        let moves = Reverse(0);
        let first = Lead {
            estimate: 0,
            moves,
            cell: start,
            from: start,
            heading,
            tail_moves: 0,
        };
        self.leads.push(Reverse(first));
        while let Some(Reverse(lead)) = self.leads.pop() {
            if self.came_from.get(lead.cell).is_some() {
                continue;
            }
            self.came_from
                .insert(lead.cell, board.size().index(lead.from) as u32);
            effort.cells += 1;
            let is_visited =
                |cell| board.size().contains(cell) && self.came_from.get(cell).is_some();
            let around = Direction::ALL.map(|direction| board.step(lead.cell, direction));
            effort.loops +=
                usize::from(around.into_iter().filter(|&it| is_visited(it)).count() > 1);
            let arrived = match goal {
                Goal::Meal(_) => is_meal(board.tile(lead.cell)),
                Goal::Trail { .. } => {
                    self.free_after.get(lead.cell).is_some()
                        || effort.loops > full_length(view.me())
                }
            };
            if arrived && lead.cell != start {
                return (Some(lead), effort);
            }
            let may_feed = lead.cell == start && matches!(goal, Goal::Trail { after_meal: true });
            for (direction, cell) in Direction::ALL.into_iter().zip(around) {
                let barred = match goal {
                    Goal::Meal(Items::Avoid) if board.tile(cell) == Tile::Item => {
                        effort.met_item = true;
                        true
                    }
                    Goal::Meal(_) if lead.cell == start => {
                        !is_sure(view, direction) || is_contested(view, cell)
                    }
                    _ => direction == lead.heading.opposite(),
                };
                if !barred
                    && let Some(next) = self.extend(
                        view,
                        lead,
                        Step {
                            direction,
                            to: cell,
                        },
                        may_feed,
                    )
                {
                    self.leads.push(Reverse(next));
                }
            }
        }
        (None, effort)
    }

    /// The lead one move on, unless that cell is taken or has been visited.
    fn extend(&self, view: &View, lead: Lead, step: Step, may_feed: bool) -> Option<Lead> {
        let Step {
            direction: heading,
            to: cell,
        } = step;
        let tile = view.board().tile(cell);
        if tile.is_solid() && tile != Tile::Snake(view.me().seat()) {
            return None;
        }
        let free_after = self.free_after.get(cell);
        let eats = (may_feed || tile.is_edible()) && free_after.is_none();
        let (moves, tail_moves) = (lead.moves.0 + 1, lead.tail_moves + u32::from(!eats));
        (free_after.unwrap_or(0) <= tail_moves && self.came_from.get(cell).is_none()).then(|| {
            let estimate = moves + self.beacons.moves_from(view.board(), cell);
            Lead {
                estimate,
                moves: Reverse(moves),
                cell,
                from: lead.cell,
                heading,
                tail_moves,
            }
        })
    }
}
