//! The autopilot on any board: it always keeps a path of free cells from its head to its tail.
//!
//! The body and that path make a cycle, and a snake that follows a cycle cannot crash, whatever
//! it eats:
//!
//! ```text
//! o → o → H → . → .      H  the head
//! ↑               ↓      T  the tail
//! o   #   #   #   *      #  a wall
//! ↑               ↓      *  food
//! T ← . ← . ← . ← .      .  the path
//! ```
//!
//! A short snake takes the shortest such path through the food. A long one keeps its cycle as
//! close to a Hamiltonian cycle as it can, so that new food is already on it. [`posa`] takes missed
//! cells in, and [`shortcut`] reorders the path to bring the food nearer. The longer the snake
//! goes without a meal, the more cells it gives up to get one.

mod graph;
mod path;
mod posa;
mod shortcut;

use ecsnake_core::prelude::*;

use crate::grid::{Cell, LayoutWatcher, UNREACHED, is_last_food, is_meal, meals, next_cell};
use graph::Graph;
use path::Path;
use posa::{PosaSearch, WORK_PER_SEARCHED_CELL};
use shortcut::take_best_shortcut;

/// The cost of a move grows with the board, so this pilot plays on none that is larger.
pub(super) const MAX_AREA: usize = 20_000;
/// A snake is long once it covers one cell in this many.
const LONG_SNAKE_ONE_IN: usize = 10;
/// The work that each move earns for searches that only enlarge the cycle.
const WORK_PER_MOVE: i64 = 10_000;
/// The head and the tail, which are on both the body and the path.
const PATH_ENDS: usize = 2;

/// A cycle on a grid has an even length, so it gains and loses cells in pairs.
const PAIR: usize = 2;
/// After each this many laps with no meal, the path may lose one more pair of cells to get one.
const LAPS_PER_LOST_PAIR: usize = 4;
/// A path that is longer than this has room to win back what it loses,
const SHORT_PATH: usize = 16;
/// so each lap with no meal also lets it lose one in this many of its further cells.
const LOST_PER_LAP_ONE_IN: usize = 6;

#[derive(Clone)]
pub(super) struct WalledBoardPilot {
    stream: Stream,
    layout: LayoutWatcher,
    graph: Graph,
    /// From the head to the tail, both included. It is empty while none is known.
    path: Path,
    /// A search that fails to enlarge the cycle makes this negative, and the next one waits until
    /// moves have earned that work back.
    work_balance: i64,
    snake_length: usize,
    moves_without_meal: usize,
}

/// The board and the snake on this move.
struct Situation<'a> {
    board: &'a Board,
    head: Cell,
    tail: Cell,
    /// The cells that a path needs, for the tail to stay put while the snake grows.
    min_path_length: usize,
}

impl<'a> Situation<'a> {
    fn new(view: &View<'a>) -> Self {
        let size = view.board().size();
        Self {
            board: view.board(),
            head: size.index(view.me().head()),
            tail: size.index(view.me().tail()),
            min_path_length: PATH_ENDS.saturating_add(view.me().growing() as usize),
        }
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.board.tile(self.board.size().position(cell))
    }

    fn is_free(&self, cell: Cell) -> bool {
        let tile = self.tile(cell);
        !tile.is_solid() && tile != Tile::Item
    }

    fn meals(&self) -> impl Iterator<Item = Cell> {
        meals(self.board).map(|position| self.board.size().index(position))
    }
}

/// Cells that the path misses and the head can reach, picked at random for a search to aim at.
struct Targets {
    meal: Option<Cell>,
    narrow: Option<Cell>,
    any_two: Option<[Cell; 2]>,
}

impl WalledBoardPilot {
    pub fn new(stream: Stream) -> Self {
        Self {
            stream,
            layout: LayoutWatcher::default(),
            graph: Graph::default(),
            path: Path::default(),
            work_balance: 0,
            snake_length: 0,
            moves_without_meal: 0,
        }
    }

    /// The next move, unless no path to the tail can be found. It takes one of the `preferred`
    /// moves, which must be safe, if a path goes that way.
    pub fn steer(&mut self, view: &View, preferred: &[Direction]) -> Option<Direction> {
        let size = view.board().size();
        let now = Situation::new(view);

        let has_grown = view.me().length() != self.snake_length;
        self.snake_length = view.me().length();
        if has_grown {
            self.moves_without_meal = 0;
        } else {
            self.moves_without_meal += 1;
        }

        if let Some(direction) = winning_move(view) {
            return Some(direction);
        }
        self.update_path(&now);
        if self.snake_length < Snake::START_LENGTH {
            return None;
        }

        let preferred_path = preferred
            .iter()
            .map(|&direction| size.index(next_cell(view, direction)))
            .find_map(|cell| self.shortest_path_through(&now, cell));
        match preferred_path {
            Some(path) => self.path = path,
            None => self.plan(&now, has_grown),
        }

        let next = size.position(*self.path.get(1)?);
        Direction::ALL
            .into_iter()
            .find(|&direction| next_cell(view, direction) == next && view.is_clear(direction))
    }

    /// Moves the path on by the snake's last move, or drops it if it no longer fits.
    fn update_path(&mut self, now: &Situation) {
        if self.layout.has_changed(now.board) {
            self.graph = Graph::new(now.board);
            let mut steps = self.path.array_windows();
            if !steps.all(|&[from, to]| self.graph.are_neighbours(from, to)) {
                self.path = Path::default();
            }
        }

        let was_followed = self.path.get(1) == Some(&now.head);
        if !was_followed {
            self.path = Path::default();
            return;
        }

        self.path.remove_first();
        if self.graph.are_neighbours(self.path.end(), now.tail) && !self.path.visits(now.tail) {
            self.path.push(now.tail);
        }
        if self.path.end() != now.tail || self.path.len() < now.min_path_length {
            self.path = Path::default();
        }
    }

    fn plan(&mut self, now: &Situation, has_grown: bool) {
        let is_long = self.snake_length * LONG_SNAKE_ONE_IN >= self.graph.usable_cells;
        let needs_new_meal = has_grown || self.first_meal_index(now).is_none();
        if !is_long
            && needs_new_meal
            && let Some(meal) = self.nearest_meal(now)
            && let Some(path) = self.shortest_path_through(now, meal)
        {
            self.path = path;
        }

        if self.path.is_empty() {
            match self.shortest_path_through(now, now.tail) {
                Some(path) => self.path = path,
                None => return,
            }
        }

        let misses_meals = self.first_meal_index(now).is_none();
        if misses_meals || (is_long && self.misses_cells()) {
            self.work_balance += WORK_PER_MOVE;
            if misses_meals || self.work_balance >= 0 {
                self.take_in_missed_cells(now);
            }
        }

        if let Some(index) = self.first_meal_index(now) {
            take_best_shortcut(&mut self.path, &self.graph, index);
        }
    }

    /// A shortest path from the head to a cell, and then a shortest one from there to the tail.
    fn shortest_path_through(&self, now: &Situation, stop: Cell) -> Option<Path> {
        let is_free = |cell| now.is_free(cell);
        let way_there = self.graph.shortest_path(now.head, stop, is_free)?;
        let mut path = Path::new(self.graph.area(), way_there);

        let is_still_free = |cell| is_free(cell) && !path.visits(cell);
        let way_back = self.graph.shortest_path(stop, now.tail, is_still_free)?;
        for &cell in &way_back[1..] {
            path.push(cell);
        }

        if path.len() < now.min_path_length {
            path.lengthen(&self.graph, is_free);
        }
        (path.len() >= now.min_path_length).then_some(path)
    }

    fn nearest_meal(&self, now: &Situation) -> Option<Cell> {
        let distances = self.graph.distances(now.head, |cell| now.is_free(cell));
        now.meals()
            .filter(|&meal| distances[meal] != UNREACHED)
            .min_by_key(|&meal| distances[meal])
    }

    /// How far along the path its first meal is, if it has one.
    fn first_meal_index(&self, now: &Situation) -> Option<usize> {
        now.meals()
            .filter_map(|meal| self.path.index_of(meal))
            .min()
    }

    fn misses_cells(&self) -> bool {
        let cycle_length = self.snake_length + self.path.len() - PATH_ENDS;
        cycle_length < self.graph.usable_cells
    }

    fn take_in_missed_cells(&mut self, now: &Situation) {
        self.path.lengthen(&self.graph, |cell| now.is_free(cell));

        let targets = self.pick_targets(now);
        if self.first_meal_index(now).is_some() {
            self.enlarge_cycle(now, &targets);
        } else {
            self.take_in_meal(now, &targets);
        }
    }

    fn pick_targets(&mut self, now: &Situation) -> Targets {
        let distances = self.graph.distances(now.head, |cell| now.is_free(cell));
        let missed: Vec<Cell> = (0..self.graph.area())
            .filter(|&cell| distances[cell] != UNREACHED)
            .filter(|&cell| now.is_free(cell) && !self.path.visits(cell))
            .collect();

        let mut missed_meals = missed.clone();
        missed_meals.retain(|&cell| is_meal(now.tile(cell)));
        let mut missed_narrow = missed.clone();
        missed_narrow.retain(|&cell| self.graph.is_narrow(cell));

        let meal = self.stream.pick(&missed_meals).copied();
        let narrow = self.stream.pick(&missed_narrow).copied();
        let first = self.stream.pick(&missed).copied();
        let second = self.stream.pick(&missed).copied();
        Targets {
            meal,
            narrow,
            any_two: first.zip(second).map(Into::into),
        }
    }

    /// Looks for a longer path, or else for one as long that takes in a narrow cell.
    fn enlarge_cycle(&mut self, now: &Situation, targets: &Targets) {
        let length = self.path.len();
        let mut search = PosaSearch {
            graph: &self.graph,
            is_free: |cell| now.is_free(cell),
            stream: &mut self.stream,
            work: 0,
        };

        if let Some(cells) = targets.any_two
            && let Some(path) = search.reroute(&self.path, &cells, length + 1)
        {
            self.path = path;
        } else if let Some(cell) = targets.narrow
            && let Some(path) = search.reroute(&self.path, &[cell], length)
        {
            self.path = path;
        }

        if self.path.len() <= length {
            let work = search.work + WORK_PER_SEARCHED_CELL * self.graph.area();
            self.work_balance = -(work as i64);
        }
    }

    /// Looks for a path through a meal, even a shorter one.
    fn take_in_meal(&mut self, now: &Situation, targets: &Targets) {
        let length = self.path.len();
        let allowed_loss = self.allowed_loss();
        let may_start_afresh = allowed_loss > length / 2;
        if may_start_afresh
            && let Some(meal) = targets.meal
            && let Some(path) = self.shortest_path_through(now, meal)
        {
            self.path = path;
            self.path.lengthen(&self.graph, |cell| now.is_free(cell));
            return;
        }

        let mut search = PosaSearch {
            graph: &self.graph,
            is_free: |cell| now.is_free(cell),
            stream: &mut self.stream,
            work: 0,
        };
        let length_after = |loss: usize| length.saturating_sub(loss).max(now.min_path_length);
        if let Some(meal) = targets.meal
            && let Some(path) = search.reroute(&self.path, &[meal], length_after(allowed_loss))
        {
            self.path = path;
            return;
        }

        // Any other change may open a way to the meal on a later lap, and is worth half as much.
        let half_in_pairs = allowed_loss / 2 / PAIR * PAIR;
        if let Some([cell, _]) = targets.any_two
            && let Some(path) = search.reroute(&self.path, &[cell], length_after(half_in_pairs))
        {
            self.path = path;
        }
    }

    /// The cells that the path may lose to reach a meal.
    fn allowed_loss(&self) -> usize {
        let laps = self.moves_without_meal / self.graph.usable_cells.max(1);
        let further_cells = self.path.len().saturating_sub(SHORT_PATH);
        PAIR * (laps / LAPS_PER_LOST_PAIR) + laps * further_cells / LOST_PER_LAP_ONE_IN
    }
}

/// The move that eats the last food, which wins with or without a way on.
fn winning_move(view: &View) -> Option<Direction> {
    let board = view.board();
    if !is_last_food(board) || board.treats().next().is_some() {
        return None;
    }
    Direction::ALL
        .into_iter()
        .filter(|&direction| view.is_clear(direction))
        .find(|&direction| board.tile(next_cell(view, direction)) == Tile::Food)
}
