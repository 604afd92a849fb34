//! The lines that `sim --trace` prints before a result. Scripts rely on these names.

use std::collections::BTreeSet;

use ecsnake_core::prelude::*;
use serde::Serialize;

use super::result::last_seed;

type Point = [i32; 2];

#[derive(Serialize)]
#[serde(tag = "event", rename = "start")]
pub(super) struct StartLine {
    seed: u64,
    /// Only if it plays on from a replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    tick: Option<u64>,
    width: i32,
    height: i32,
    wrap: bool,
    walls: Vec<Point>,
    food: Vec<Point>,
    snakes: Vec<StartingSnake>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[Point; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    hazards: Vec<Point>,
}

#[derive(Serialize)]
struct StartingSnake {
    body: Vec<Point>,
    growing: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<u32>,
    /// Only for one that died before the turn that is played on from.
    #[serde(skip_serializing_if = "Option::is_none")]
    alive: Option<bool>,
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "tick")]
pub(super) struct TickLine {
    tick: u64,
    food: Vec<Point>,
    snakes: Vec<MovingSnake>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls_added: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls_removed: Vec<Point>,
    /// All of them, on a tick that changed any.
    #[serde(skip_serializing_if = "Option::is_none")]
    portals: Option<Vec<[Point; 2]>>,
    /// The same.
    #[serde(skip_serializing_if = "Option::is_none")]
    hazards: Option<Vec<Point>>,
}

#[derive(Serialize)]
struct MovingSnake {
    direction: Direction,
    head: Point,
    length: usize,
    score: u32,
    alive: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<u32>,
    /// Why its bot gave no move on this tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    missed: Option<String>,
}

/// Remembers the board, to say what each tick changed.
pub(super) struct Tracer {
    revision: u64,
    walls: BTreeSet<Point>,
    hazards: Vec<Point>,
    portals: Vec<[Point; 2]>,
}

impl Tracer {
    pub fn begin(game: &Game) -> (Self, StartLine) {
        let board = game.board();
        let tracer = Self {
            revision: board.revision(),
            walls: walls(board).collect(),
            hazards: hazards(game),
            portals: portals(board),
        };
        let tick = game.round().tick();
        let line = StartLine {
            seed: last_seed(game.round().spec()),
            tick: (tick > 0).then_some(tick),
            hazards: hazards(game),
            width: board.size().width(),
            height: board.size().height(),
            wrap: board.wraps(),
            walls: walls(board).collect(),
            food: board.food().map(point).collect(),
            snakes: for_each_seat(game, starting_snake),
            portals: portals(board),
        };
        (tracer, line)
    }

    pub fn tick(&mut self, game: &Game) -> TickLine {
        let board = game.board();
        let mut line = TickLine {
            tick: game.round().tick(),
            food: board.food().map(point).collect(),
            snakes: for_each_seat(game, moving_snake),
            walls_added: Vec::new(),
            walls_removed: Vec::new(),
            portals: None,
            hazards: None,
        };

        let hazards = hazards(game);
        if hazards != self.hazards {
            line.hazards = Some(hazards.clone());
            self.hazards = hazards;
        }
        if self.revision != board.revision() {
            self.revision = board.revision();
            self.note_changes(board, &mut line);
        }
        line
    }

    fn note_changes(&mut self, board: &Board, line: &mut TickLine) {
        let walls: BTreeSet<Point> = walls(board).collect();
        line.walls_added = walls.difference(&self.walls).copied().collect();
        line.walls_removed = self.walls.difference(&walls).copied().collect();
        self.walls = walls;

        let portals = portals(board);
        if portals != self.portals {
            line.portals = Some(portals.clone());
            self.portals = portals;
        }
    }
}

fn for_each_seat<T>(game: &Game, describe: fn(&Game, usize) -> T) -> Vec<T> {
    let seats = 0..game.round().spec().players.len();
    seats.map(|seat| describe(game, seat)).collect()
}

fn starting_snake(game: &Game, seat: usize) -> StartingSnake {
    let snake = game.snake(seat);
    StartingSnake {
        body: snake.cells().map(point).collect(),
        growing: snake.growing(),
        health: game.view(seat, |view| view.health(snake)),
        alive: snake.death().map(|_| false),
    }
}

fn moving_snake(game: &Game, seat: usize) -> MovingSnake {
    let snake = game.snake(seat);
    let was_asked = snake
        .death()
        .is_none_or(|death| death.tick == game.round().tick());
    let miss = match snake.last_answer() {
        Some(answer) if was_asked => answer.miss,
        _ => None,
    };
    MovingSnake {
        direction: snake.heading(),
        head: point(snake.head()),
        length: snake.length(),
        score: game.score(seat),
        alive: snake.is_alive(),
        health: game.view(seat, |view| view.health(snake)),
        missed: miss.map(|miss| miss.to_string()),
    }
}

fn point(cell: Position) -> Point {
    [cell.x, cell.y]
}

fn walls(board: &Board) -> impl Iterator<Item = Point> {
    let cells = board.size().cells();
    cells
        .filter(|&cell| board.tile(cell) == Tile::Wall)
        .map(point)
}

fn hazards(game: &Game) -> Vec<Point> {
    let rules = game.world().resource::<KnownRules>();
    rules.hazards.keys().copied().map(point).collect()
}

fn portals(board: &Board) -> Vec<[Point; 2]> {
    board
        .portals()
        .filter(|(one, other)| one < other)
        .map(|(one, other)| [point(one), point(other)])
        .collect()
}
