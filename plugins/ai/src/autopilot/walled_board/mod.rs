//! Safe play on any board: the snake always has a route of free cells from its head to its tail.
//!
//! Body and route make a circuit, and a snake that follows one cannot crash, whatever it eats. A
//! short snake takes the shortest circuit through the food. A long one keeps its circuit as large
//! as it can, and reorders it to bring the food nearer.

mod graph;
mod path;
mod posa;

use ecsnake_core::prelude::*;

use crate::grid::{LayoutWatcher, is_meal, meals};
use graph::{Cell, FAR, Roads};
use path::Route;
use posa::Rework;

/// A move costs in step with the board, so it plays on none that is larger.
pub(crate) const MOST_CELLS: usize = 20_000;
/// A snake is long once it covers one cell in this many.
const CELLS_A_SEGMENT: usize = 10;
/// The work that each move earns for taking missed cells in.
const WORK_A_MOVE: i64 = 10_000;
/// After each this many laps with no meal, the circuit may lose two more cells to get one.
const LAPS_A_SACRIFICE: usize = 4;
/// A route that is longer than this has room to win back what it loses, so it gives up more.
const SHORT_ROUTE: usize = 16;

pub(crate) struct Circuit {
    stream: Stream,
    watch: LayoutWatcher,
    roads: Roads,
    /// From the head to the tail, both included. It is empty until one is found.
    route: Route,
    credit: i64,
    length: usize,
    hungry_moves: usize,
}

/// What a move is decided on.
struct Scene<'a> {
    board: &'a Board,
    head: Cell,
    tail: Cell,
    /// The cells that a route needs, for the tail to stay put while the snake grows.
    least: usize,
}

impl Scene<'_> {
    fn is_open(&self, cell: Cell) -> bool {
        let tile = self.board.tile(self.board.size().position(cell));
        !tile.is_solid() && tile != Tile::Item
    }

    fn is_meal(&self, cell: Cell) -> bool {
        is_meal(self.board.tile(self.board.size().position(cell)))
    }

    fn meals(&self) -> impl Iterator<Item = Cell> {
        meals(self.board).map(|cell| self.board.size().index(cell))
    }
}

impl Circuit {
    pub fn new(stream: Stream) -> Self {
        let (watch, roads, route) = Default::default();
        Self {
            stream,
            watch,
            roads,
            route,
            credit: 0,
            length: 0,
            hungry_moves: 0,
        }
    }

    /// The next move, unless no circuit can be found. It takes a `preferred` one if it can.
    pub fn steer(
        &mut self,
        view: &View,
        preferred: impl Fn(Direction) -> bool,
    ) -> Option<Direction> {
        let (board, me, size) = (view.board(), view.me(), view.board().size());
        let (head, tail) = (size.index(me.head()), size.index(me.tail()));
        let scene = &Scene {
            board,
            head,
            tail,
            least: 2 + me.growing() as usize,
        };
        let has_grown = std::mem::replace(&mut self.length, me.length()) != me.length();
        self.hungry_moves = if has_grown { 0 } else { self.hungry_moves + 1 };
        let safe = || Direction::ALL.into_iter().filter(|&way| view.is_safe(way));
        let landing = |way| board.step(me.head(), way);

        // The last meal wins, with or without a way on.
        let is_last =
            board.free_cells() == 0 && board.food().len() == 1 && board.treats().count() == 0;
        if let Some(way) = safe().find(|&way| is_last && board.tile(landing(way)) == Tile::Food) {
            return Some(way);
        }
        self.catch_up(scene);
        if me.length() < Snake::START_LENGTH {
            return None;
        }
        let mut wishes = safe().filter(|&way| preferred(way));
        if !wishes.any(|way| self.go_by(scene, size.index(landing(way)))) {
            self.plan(scene, has_grown);
        }
        let next = size.position(*self.route.get(1)?);
        safe().find(|&way| landing(way) == next)
    }

    /// Moves the route on by the last move, or drops it if it no longer fits.
    fn catch_up(&mut self, scene: &Scene) {
        let (route, mut is_clear) = (&mut self.route, true);
        if self.watch.has_changed(scene.board) {
            self.roads = Roads::of(scene.board);
            is_clear = route
                .windows(2)
                .all(|pair| self.roads.joins(pair[0], pair[1]));
        }
        if is_clear && route.get(1) == Some(&scene.head) {
            route.drop_first();
            if self.roads.joins(route.end(), scene.tail) && route.place(scene.tail).is_none() {
                route.push(scene.tail);
            }
            if route.end() == scene.tail && route.len() >= scene.least {
                return;
            }
        }
        *route = Route::default();
    }

    /// Takes the shortest circuit through a cell, if it finds one.
    fn go_by(&mut self, scene: &Scene, stop: Cell) -> bool {
        let found = self
            .roads
            .path(scene.head, stop, |it| scene.is_open(it))
            .and_then(|out| {
                let mut route = Route::new(self.roads.area(), out);
                let back = self.roads.path(stop, scene.tail, |it| {
                    scene.is_open(it) && route.place(it).is_none()
                })?;
                back[1..].iter().for_each(|&cell| route.push(cell));
                if route.len() < scene.least {
                    route.stretch(&self.roads, |it| scene.is_open(it));
                }
                Some(route).filter(|route| route.len() >= scene.least)
            });
        found.map(|route| self.route = route).is_some()
    }

    fn plan(&mut self, scene: &Scene, has_grown: bool) {
        let is_short = self.length * CELLS_A_SEGMENT < self.roads.count;
        if is_short && (has_grown || self.next_meal(scene).is_none()) {
            let moves = self.roads.distances(scene.head, |it| scene.is_open(it));
            let nearest = scene
                .meals()
                .filter(|&meal| moves[meal] != FAR)
                .min_by_key(|&meal| moves[meal]);
            nearest
                .into_iter()
                .for_each(|meal| _ = self.go_by(scene, meal));
        }
        if self.route.is_empty() && !self.go_by(scene, scene.tail) {
            return;
        }
        if self.next_meal(scene).is_none() || !is_short && self.missed() > 0 {
            self.credit += WORK_A_MOVE;
            self.take_in(scene);
        }
        if let Some(meal) = self.next_meal(scene) {
            self.route.cut_toward(&self.roads, meal);
        }
    }

    /// Its index in the route.
    fn next_meal(&self, scene: &Scene) -> Option<usize> {
        scene
            .meals()
            .filter(|_| !self.route.is_empty())
            .filter_map(|it| self.route.place(it))
            .min()
    }

    /// The cells that the circuit leaves out.
    fn missed(&self) -> usize {
        (self.roads.count + 2).saturating_sub(self.route.len() + self.length)
    }

    /// The cells that the route may lose to reach a meal. Hunger raises it.
    fn sacrifice(&self) -> usize {
        let laps = self.hungry_moves / self.roads.count.max(1);
        2 * (laps / LAPS_A_SACRIFICE) + laps * self.route.len().saturating_sub(SHORT_ROUTE) / 6
    }

    /// Tries to bring a meal into the circuit, or else to make it larger.
    fn take_in(&mut self, scene: &Scene) {
        let is_open = |cell| scene.is_open(cell);
        if self.next_meal(scene).is_some() && self.credit < 0 {
            return;
        }
        self.route.stretch(&self.roads, is_open);
        let moves = self.roads.distances(scene.head, is_open);
        let is_missed =
            |&cell: &Cell| moves[cell] != FAR && is_open(cell) && self.route.place(cell).is_none();
        let missed: Vec<_> = (0..moves.len()).filter(is_missed).collect();
        let mut pick = |wanted: &dyn Fn(Cell) -> bool| {
            let choices: Vec<_> = missed
                .iter()
                .copied()
                .filter(|&cell| wanted(cell))
                .collect();
            self.stream.pick(&choices).copied()
        };
        let (meal, tight) = (
            pick(&|cell| scene.is_meal(cell)),
            pick(&|cell| self.roads.is_tight(cell)),
        );
        let others = [pick(&|_| true), pick(&|_| true)];
        let (is_fed, length) = (self.next_meal(scene).is_some(), self.route.len());
        let sacrifice = self.sacrifice();
        if meal.is_some_and(|meal| !is_fed && 2 * sacrifice > length && self.go_by(scene, meal)) {
            return self.route.stretch(&self.roads, is_open);
        }
        let mut rework = Rework {
            roads: &self.roads,
            is_open,
            stream: &mut self.stream,
            work: 0,
        };
        let mut attempt = |goals: &[Option<Cell>], least: usize| {
            let goals: Vec<_> = goals.iter().copied().collect::<Option<_>>()?;
            rework.attempt(&self.route, &goals, least.max(scene.least))
        };
        let reworked = match is_fed {
            true => attempt(&others, length + 1).or_else(|| attempt(&[tight], length)),
            // Any change may bring the cells beside the meal together on a later lap.
            false => attempt(&[meal], length.saturating_sub(sacrifice))
                .or_else(|| attempt(&others[..1], length.saturating_sub(sacrifice / 4 * 2))),
        };
        if is_fed && reworked.as_ref().is_none_or(|route| route.len() <= length) {
            self.credit = -((rework.work + 10 * moves.len()) as i64);
        }
        reworked.into_iter().for_each(|route| self.route = route);
    }
}
