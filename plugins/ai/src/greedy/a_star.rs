//! A* over any board, knowing on which move the snake's own body leaves each cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ecsnake_core::prelude::*;

use super::heuristic::Heuristic;
use crate::grid::{Cell, CellMap, full_length, is_contested, is_meal, meals, next_cell};

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub direction: Direction,
    pub to: Position,
}

/// What a route does about a [`Tile::Item`], which may be harmful.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Items {
    Avoid,
    Eat,
}

/// Whether the snake can go on living from a position.
#[derive(Clone, Copy)]
pub(super) enum Escape {
    /// In so many moves the head reaches a cell that its body has left, from where it can follow
    /// its tail for ever. Space that is wide enough to turn the whole body round in does as well.
    Open { moves: u32 },
    /// The head is shut in with so many cells.
    Trapped { room: usize },
}

impl Escape {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open { .. })
    }
}

/// What a search came across.
#[derive(Clone, Copy, Default)]
pub(super) struct SearchStats {
    pub visited_cells: usize,
    /// The visited cells that could be entered from two sides. A corridor has none.
    wide_cells: u64,
    pub avoided_an_item: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Meal(Items),
    /// Just after a meal, new food may land in the way and hold the tail up for a move.
    Escape {
        after_meal: bool,
    },
}

/// The end of a path. The least is expanded next, so the order of the fields breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    /// The moves so far, and the heuristic's estimate of the rest.
    estimate: u32,
    /// Of equal estimates the longest goes first, so open space is crossed without spreading.
    moves: Reverse<u32>,
    cell: Position,
    from: Position,
    heading: Direction,
    /// The moves on which the tail moved too: all but those that ate.
    tail_moves: u32,
}

impl Node {
    fn start(cell: Position, heading: Direction) -> Self {
        Self {
            estimate: 0,
            moves: Reverse(0),
            cell,
            from: cell,
            heading,
            tail_moves: 0,
        }
    }

    fn moves(self) -> u32 {
        self.moves.0
    }

    fn is_start(self) -> bool {
        self.moves() == 0
    }
}

#[derive(Clone)]
pub(super) struct AStar {
    /// For each cell of the body, how often the tail must move to leave it.
    free_after: CellMap<u32>,
    /// For each visited cell, the one that it was entered from.
    came_from: CellMap<Cell>,
    open: BinaryHeap<Reverse<Node>>,
    heuristic: Heuristic,
    stats: SearchStats,
}

impl AStar {
    pub fn new(size: Size) -> Self {
        Self {
            free_after: CellMap::new(size),
            came_from: CellMap::new(size),
            open: BinaryHeap::new(),
            heuristic: Heuristic::default(),
            stats: SearchStats::default(),
        }
    }

    /// The shortest route to a meal, if there is one.
    pub fn route_to_meal(&mut self, view: &View, items: Items) -> (Option<Vec<Step>>, SearchStats) {
        let board = view.board();
        let me = view.me();
        if meals(board).next().is_none() {
            return (None, SearchStats::default());
        }

        self.set_body(me.cells(), full_length(me));
        self.heuristic = Heuristic::new(board, meals(board));
        let start = Node::start(me.head(), me.heading());
        let meal = self.search(view, start, Goal::Meal(items));

        let route = meal.map(|node| self.route_to(view, node.cell));
        (route, self.stats)
    }

    /// How the snake would stand after a route of one step or more.
    pub fn escape_after(&mut self, view: &View, route: &[Step]) -> Escape {
        let board = view.board();
        let me = view.me();
        let meals_eaten = route
            .iter()
            .filter(|step| board.tile(step.to).is_edible())
            .count() as u64;

        let new_cells = route.iter().rev().map(|step| step.to);
        let tail = self.set_body(new_cells.chain(me.cells()), full_length(me) + meals_eaten);
        self.heuristic = Heuristic::new(board, tail);

        let last_step = route[route.len() - 1];
        let start = Node::start(last_step.to, last_step.direction);
        let goal = Goal::Escape {
            after_meal: meals_eaten > 0,
        };
        match self.search(view, start, goal) {
            Some(node) => Escape::Open {
                moves: node.moves(),
            },
            None => Escape::Trapped {
                room: self.stats.visited_cells,
            },
        }
    }

    /// Notes a body of up to `length` cells from its head back, and returns its tail.
    fn set_body(&mut self, cells: impl Iterator<Item = Position>, length: u64) -> Option<Position> {
        let length = u32::try_from(length).unwrap_or(u32::MAX);
        let countdown = (1..=length).rev();

        self.free_after.clear();
        let mut tail = None;
        for (cell, tail_moves) in cells.zip(countdown) {
            self.free_after.insert(cell, tail_moves);
            tail = Some(cell);
        }
        tail
    }

    fn search(&mut self, view: &View, start: Node, goal: Goal) -> Option<Node> {
        self.stats = SearchStats::default();
        self.came_from.clear();
        self.open.clear();
        self.open.push(Reverse(start));

        while let Some(Reverse(node)) = self.open.pop() {
            if self.came_from.contains(node.cell) {
                continue;
            }
            let steps = Direction::ALL.map(|direction| Step {
                direction,
                to: view.board().step(node.cell, direction),
            });

            self.visit(view.board().size(), node, &steps);
            if !node.is_start() && self.has_arrived(view, node.cell, goal) {
                return Some(node);
            }

            for step in steps {
                if goal == Goal::Meal(Items::Avoid) && view.board().tile(step.to) == Tile::Item {
                    self.stats.avoided_an_item = true;
                } else if let Some(next) = self.successor(view, node, step, goal) {
                    self.open.push(Reverse(next));
                }
            }
        }
        None
    }

    fn visit(&mut self, size: Size, node: Node, steps: &[Step]) {
        self.came_from.insert(node.cell, size.index(node.from));
        self.stats.visited_cells += 1;

        let visited_neighbours = steps
            .iter()
            .filter(|step| self.came_from.contains(step.to))
            .count();
        if visited_neighbours > 1 {
            self.stats.wide_cells += 1;
        }
    }

    fn has_arrived(&self, view: &View, cell: Position, goal: Goal) -> bool {
        match goal {
            Goal::Meal(_) => is_meal(view.board().tile(cell)),
            Goal::Escape { .. } => {
                let has_room_to_turn = self.stats.wide_cells > full_length(view.me());
                self.free_after.contains(cell) || has_room_to_turn
            }
        }
    }

    /// The node one step on, unless that step is barred or its cell has been visited.
    fn successor(&self, view: &View, node: Node, step: Step, goal: Goal) -> Option<Node> {
        let tile = view.board().tile(step.to);
        if is_blocked(view, tile) || self.came_from.contains(step.to) {
            return None;
        }

        let is_next_real_move = node.is_start() && matches!(goal, Goal::Meal(_));
        let is_allowed = if is_next_real_move {
            is_surely_safe(view, step.direction) && !is_contested(view, step.to)
        } else {
            step.direction != node.heading.opposite()
        };
        if !is_allowed {
            return None;
        }

        let free_after = self.free_after.get(step.to);
        let may_meet_new_food = node.is_start() && goal == Goal::Escape { after_meal: true };
        let eats = free_after.is_none() && (tile.is_edible() || may_meet_new_food);
        let tail_moves = node.tail_moves + u32::from(!eats);
        if tail_moves < free_after.unwrap_or(0) {
            return None;
        }

        let moves = node.moves() + 1;
        Some(Node {
            estimate: moves + self.heuristic.estimate(view.board(), step.to),
            moves: Reverse(moves),
            cell: step.to,
            from: node.cell,
            heading: step.direction,
            tail_moves,
        })
    }

    /// The steps by which the last search came from the head to a cell.
    fn route_to(&self, view: &View, end: Position) -> Vec<Step> {
        let board = view.board();
        // Two directions can lead to one cell, and then the one behind the head is no use.
        let [ahead, left, right] = view.me().heading().onward();
        let directions = [ahead, left, right, ahead.opposite()];

        let mut route = Vec::new();
        let mut to = end;
        while to != view.me().head() {
            let from = self.came_from.get(to).expect("the search came this way");
            let from = board.size().position(from);
            let direction = directions
                .into_iter()
                .find(|&direction| board.step(from, direction) == to)
                .expect("the search moves between neighbours");
            route.push(Step { direction, to });
            to = from;
        }
        route.reverse();
        route
    }
}

/// Whether a move is safe without counting on a rival's tail to move away.
pub(super) fn is_surely_safe(view: &View, direction: Direction) -> bool {
    let tile = view.board().tile(next_cell(view, direction));
    view.is_clear(direction) && !is_blocked(view, tile)
}

/// The search takes everything solid for a wall, except the snake's own body.
fn is_blocked(view: &View, tile: Tile) -> bool {
    tile.is_solid() && tile != Tile::Snake(view.me().seat())
}
