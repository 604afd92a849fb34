//! Takes the shortest route to food, so long as its tail is still in reach afterwards. With no
//! such route, it follows its tail until there is one.

mod a_star;
mod heuristic;

use std::collections::VecDeque;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::grid::{
    LayoutWatcher, full_length, has_rivals, is_contested, is_last_food, is_meal, next_cell,
};
use crate::stuck::StuckDetector;
use a_star::{AStar, Escape, Items, Step, is_surely_safe};

/// After a search for food fails, the next waits one move for each this many cells that it
/// visited. That bounds the mean cost of a move on a large board.
const SEARCHED_CELLS_PER_MOVE: usize = 1024;

pub(crate) fn plugin(app: &mut App) {
    let help = "Takes the shortest path to food that keeps its tail in reach";
    app.register_bot(Bot::new("greedy", "Greedy", help, |view, stream| {
        Ok(StuckDetector::new(Greedy::new(view, stream)))
    }));
}

#[derive(Clone)]
pub(crate) struct Greedy {
    a_star: AStar,
    layout: LayoutWatcher,
    stream: Stream,
    /// The steps to the next meal.
    route: VecDeque<Step>,
    /// The full length that the route was checked for.
    planned_length: u64,
    moves_without_route: usize,
    moves_until_search: usize,
}

/// How good a move is when there is no route. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StallRank {
    is_uncontested: bool,
    can_escape: bool,
    avoids_item: bool,
    /// The moves to the escape, or else the cells of the trap.
    space: usize,
}

impl Pilot for Greedy {
    fn steer(&mut self, view: &View) -> Direction {
        if self.layout.has_changed(view.board()) || !self.is_route_valid(view) {
            self.route.clear();
            if let Some(direction) = only_safe_move(view) {
                self.moves_without_route += 1;
                return direction;
            }
            self.plan(view);
        }

        if let Some(step) = self.route.pop_front() {
            self.moves_without_route = 0;
            step.direction
        } else {
            self.moves_without_route += 1;
            self.stall(view)
        }
    }
}

impl Greedy {
    pub fn new(view: &View, stream: Stream) -> Self {
        Self {
            a_star: AStar::new(view.board().size()),
            layout: LayoutWatcher::default(),
            stream,
            route: VecDeque::new(),
            planned_length: 0,
            moves_without_route: 0,
            moves_until_search: 0,
        }
    }

    fn is_route_valid(&self, view: &View) -> bool {
        let (Some(next), Some(last)) = (self.route.front(), self.route.back()) else {
            return false;
        };
        !has_rivals(view)
            && full_length(view.me()) == self.planned_length
            && next_cell(view, next.direction) == next.to
            && is_surely_safe(view, next.direction)
            && is_meal(view.board().tile(last.to))
    }

    /// Sets the route, if there is a safe one. It goes round items if it can.
    fn plan(&mut self, view: &View) {
        if self.moves_until_search > 0 {
            self.moves_until_search -= 1;
            return;
        }

        let mut searched_cells = 0;
        for items in [Items::Avoid, Items::Eat] {
            let (route, stats) = self.a_star.route_to_meal(view, items);
            if let Some(route) = route
                && (is_last_food(view.board()) || self.a_star.escape_after(view, &route).is_open())
            {
                self.route = route.into();
                self.planned_length = full_length(view.me());
                return;
            }

            searched_cells += stats.visited_cells;
            if !stats.avoided_an_item {
                break;
            }
        }
        self.moves_until_search = searched_cells / SEARCHED_CELLS_PER_MOVE;
    }

    /// Follows the tail the long way round, which frees the cells behind it.
    fn stall(&mut self, view: &View) -> Direction {
        let mut directions = Direction::ALL;
        self.stream.shuffle(&mut directions);

        directions
            .into_iter()
            .filter(|&direction| is_surely_safe(view, direction))
            .max_by_key(|&direction| self.rank_for_stalling(view, direction))
            .unwrap_or(view.me().heading())
    }

    fn rank_for_stalling(&mut self, view: &View, direction: Direction) -> StallRank {
        let to = next_cell(view, direction);
        let escape = self.a_star.escape_after(view, &[Step { direction, to }]);

        // After a whole lap the same choices would only repeat it, so the shuffle decides.
        let has_done_a_lap = self.moves_without_route > view.me().length();
        let space = match escape {
            Escape::Open { .. } if has_done_a_lap => 0,
            Escape::Open { moves } => moves as usize,
            Escape::Trapped { room } => room,
        };

        StallRank {
            is_uncontested: !is_contested(view, to),
            can_escape: escape.is_open(),
            avoids_item: view.board().tile(to) != Tile::Item,
            space,
        }
    }
}

/// The one safe move, if there is no choice. On a crowded board that is most of the time.
fn only_safe_move(view: &View) -> Option<Direction> {
    let mut safe_moves = Direction::ALL
        .into_iter()
        .filter(|&direction| is_surely_safe(view, direction));

    let first = safe_moves.next()?;
    let has_choice = safe_moves.next().is_some();
    if has_choice { None } else { Some(first) }
}
