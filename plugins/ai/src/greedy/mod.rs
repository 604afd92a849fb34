//! Takes the shortest path to food, so long as its tail is still in reach afterwards.

mod a_star;
mod heuristic;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::grid::{LayoutWatcher, full_length, is_meal};
use crate::stuck::StuckDetector;
use a_star::{Escape, Items, Search, Step};

/// After a search for food fails, the next waits a move for each this many cells that it visited.
const CELLS_SEARCHED_A_MOVE: usize = 1024;

pub(crate) fn plugin(app: &mut App) {
    let help = "Takes the shortest path to food that keeps its tail in reach";
    app.register_bot(Bot::new("greedy", "Greedy", help, |view, stream| {
        Ok(StuckDetector::new(Greedy::new(view, stream)))
    }));
}

pub(crate) struct Greedy {
    search: Search,
    watch: LayoutWatcher,
    stream: Stream,
    /// The way to the next meal, last step first.
    route: Vec<Step>,
    /// The length, with what is owed, that the route was checked for.
    planned_length: usize,
    moves_stalled: usize,
    moves_until_search: usize,
}

impl Pilot for Greedy {
    fn steer(&mut self, view: &View) -> Direction {
        if self.watch.has_changed(view.board()) || !self.route_holds(view) {
            self.route.clear();
            if let Some(direction) = only_move(view) {
                self.moves_stalled += 1;
                return direction;
            }
            self.plan(view);
        }
        match self.route.pop() {
            Some(step) => {
                self.moves_stalled = 0;
                step.direction
            }
            None => self.stall(view),
        }
    }
}

impl Greedy {
    pub fn new(view: &View, stream: Stream) -> Self {
        Self {
            search: Search::new(view.board().size()),
            watch: LayoutWatcher::default(),
            stream,
            route: Vec::new(),
            planned_length: 0,
            moves_stalled: 0,
            moves_until_search: 0,
        }
    }

    /// The moves that do not crash, in random order.
    fn safe_steps<'a>(&mut self, view: &'a View) -> impl Iterator<Item = Step> + use<'a> {
        let mut directions = Direction::ALL;
        self.stream.shuffle(&mut directions);
        let step = |direction| Step {
            direction,
            to: view.board().step(view.me().head(), direction),
        };
        directions
            .into_iter()
            .filter(|&direction| is_sure(view, direction))
            .map(step)
    }

    fn route_holds(&self, view: &View) -> bool {
        let (Some(last), Some(next)) = (self.route.first(), self.route.last()) else {
            return false;
        };
        let board = view.board();
        view.rivals().next().is_none()
            && full_length(view.me()) == self.planned_length
            && board.step(view.me().head(), next.direction) == next.to
            && is_sure(view, next.direction)
            && is_meal(board.tile(last.to))
    }

    /// Leaves the route empty if there is no safe one.
    fn plan(&mut self, view: &View) {
        if self.moves_until_search > 0 {
            self.moves_until_search -= 1;
            return;
        }
        self.planned_length = full_length(view.me());
        let board = view.board();
        let is_last_meal = board.free_cells() == 0 && board.food().len() == 1;
        let mut cells_searched = 0;
        for items in [Items::Avoid, Items::Eat] {
            let effort = self.search.find_meal(view, items, &mut self.route);
            cells_searched += effort.cells;
            if !self.route.is_empty()
                && (is_last_meal || self.search.escape_after(view, &self.route).is_open())
            {
                return;
            }
            self.route.clear();
            if !effort.met_item {
                break;
            }
        }
        self.moves_until_search = cells_searched / CELLS_SEARCHED_A_MOVE;
    }

    /// Follows the tail the long way round, which frees the cells behind it.
    fn stall(&mut self, view: &View) -> Direction {
        self.moves_stalled += 1;
        // After a whole lap the same choices would only repeat it, so the dice choose.
        let in_a_rut = self.moves_stalled > view.me().length();
        let steps = self.safe_steps(view);
        let merit = |&step: &Step| {
            let (to, escape) = (step.to, self.search.escape_after(view, &[step]));
            let leeway = match escape {
                Escape::Open { .. } if in_a_rut => 0,
                Escape::Open { moves } => moves as usize,
                Escape::Shut { room } => room,
            };
            (
                !is_contested(view, to),
                escape.is_open(),
                view.board().tile(to) != Tile::Item,
                leeway,
            )
        };
        steps
            .max_by_key(merit)
            .map_or(view.me().heading(), |step| step.direction)
    }
}

/// The one safe move, if there is no choice. On a crowded board that is most of the time.
fn only_move(view: &View) -> Option<Direction> {
    let mut safe = Direction::ALL
        .into_iter()
        .filter(|&direction| is_sure(view, direction));
    safe.next().filter(|_| safe.next().is_none())
}

/// Whether a rival that would not lose a clash of heads can enter this cell on this move.
pub(crate) fn is_contested(view: &View, cell: Position) -> bool {
    view.rivals()
        .filter(|rival| rival.length() >= view.me().length())
        .any(|rival| {
            let enters = |way| rival.can_turn(way) && view.board().step(rival.head(), way) == cell;
            Direction::ALL.into_iter().any(enters)
        })
}

/// Whether a move is safe and does not count on a rival's tail, which its paths take for a wall.
fn is_sure(view: &View, direction: Direction) -> bool {
    let tile = view
        .board()
        .tile(view.board().step(view.me().head(), direction));
    view.is_safe(direction) && (!tile.is_solid() || tile == Tile::Snake(view.me().seat()))
}
