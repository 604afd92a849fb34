//! The lines of `sim --json` and `sim --trace`. Scripts rely on these names.

use std::{collections::BTreeSet, time::Duration};

use bevy_ecs::prelude::*;
use ecsnake_core::{host::snakes, prelude::*};
use serde::Serialize;

type Point = [i32; 2];

fn point(cell: Position) -> Point {
    [cell.x, cell.y]
}

fn walls(board: &Board) -> Vec<Point> {
    board
        .size()
        .cells()
        .filter(|&cell| board.tile(cell) == Tile::Wall)
        .map(point)
        .collect()
}

fn portals(board: &Board) -> Vec<[Point; 2]> {
    board
        .portals()
        .filter(|(one, other)| one < other)
        .map(|(one, other)| [point(one), point(other)])
        .collect()
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "start")]
pub(super) struct Start {
    seed: u64,
    width: i32,
    height: i32,
    wrap: bool,
    walls: Vec<Point>,
    food: Vec<Point>,
    snakes: Vec<StartingSnake>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[Point; 2]>,
}

#[derive(Serialize)]
struct StartingSnake {
    body: Vec<Point>,
    growing: u32,
}

impl Start {
    fn of(world: &World) -> Self {
        let board = world.resource::<Board>();
        let snake = |(snake, _): (&Snake, _)| StartingSnake {
            body: snake.cells().map(point).collect(),
            growing: snake.growing(),
        };
        Self {
            seed: world.resource::<Round>().spec().seed,
            width: board.size().width(),
            height: board.size().height(),
            wrap: board.wraps(),
            walls: walls(board),
            food: board.food().map(point).collect(),
            snakes: snakes(world).map(snake).collect(),
            portals: portals(board),
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "tick")]
pub(super) struct Tick {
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
}

#[derive(Serialize)]
struct MovingSnake {
    direction: Direction,
    head: Point,
    length: usize,
    score: u32,
    alive: bool,
}

/// Remembers the board, to say what each tick changed.
pub(super) struct Tracer {
    revision: u64,
    walls: BTreeSet<Point>,
    portals: Vec<[Point; 2]>,
}

impl Tracer {
    pub fn begin(world: &World) -> (Self, Start) {
        let (start, revision) = (Start::of(world), world.resource::<Board>().revision());
        (
            Self {
                revision,
                walls: start.walls.iter().copied().collect(),
                portals: start.portals.clone(),
            },
            start,
        )
    }

    pub fn tick(&mut self, world: &World) -> Tick {
        let (mut tick, board) = (Tick::of(world), world.resource::<Board>());
        if std::mem::replace(&mut self.revision, board.revision()) != board.revision() {
            let before = std::mem::replace(&mut self.walls, walls(board).into_iter().collect());
            tick.walls_added = self.walls.difference(&before).copied().collect();
            tick.walls_removed = before.difference(&self.walls).copied().collect();
            let before = std::mem::replace(&mut self.portals, portals(board));
            tick.portals = (before != self.portals).then(|| self.portals.clone());
        }
        tick
    }
}

impl Tick {
    fn of(world: &World) -> Self {
        let snake = |(snake, score): (&Snake, u32)| MovingSnake {
            direction: snake.heading(),
            head: point(snake.head()),
            length: snake.length(),
            score,
            alive: snake.is_alive(),
        };
        Self {
            tick: world.resource::<Round>().tick(),
            food: world.resource::<Board>().food().map(point).collect(),
            snakes: snakes(world).map(snake).collect(),
            walls_added: Vec::new(),
            walls_removed: Vec::new(),
            portals: None,
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "result")]
pub(super) struct GameResult {
    seed: u64,
    pub outcome: Verdict,
    pub moves: u64,
    pub winner: Option<usize>,
    pub snakes: Vec<FinalSnake>,
    /// By how many seats the bots had moved on.
    #[serde(skip)]
    pub rotation: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Won,
    Died,
    Timeout,
}

#[derive(Serialize)]
pub(super) struct FinalSnake {
    pub bot: String,
    pub length: usize,
    pub score: u32,
    pub cause: Option<String>,
    /// Only for a bot that answers later.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<AnswerTimes>,
    /// Whether it was still alive when the last move began.
    #[serde(skip)]
    pub lasted: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct AnswerTimes {
    pub given: u64,
    pub missed: u64,
    pub total_ms: f64,
    pub slowest_ms: f64,
}

impl From<Answers> for AnswerTimes {
    fn from(
        Answers {
            given,
            missed,
            time,
            slowest,
            ..
        }: Answers,
    ) -> Self {
        let millis = |time: Duration| time.as_micros() as f64 / 1000.0;
        Self {
            given,
            missed,
            total_ms: millis(time),
            slowest_ms: millis(slowest),
        }
    }
}

impl GameResult {
    pub fn of(game: &Game, rotation: usize) -> Self {
        let (world, round) = (game.world(), game.round());
        let outcome = round.outcome().unwrap_or(Outcome::timeout());
        let snake = |((snake, score), player): ((&Snake, u32), &Player)| FinalSnake {
            bot: if let Player::Bot(id) = player {
                id.clone()
            } else {
                String::new()
            },
            length: snake.length(),
            score,
            cause: snake.death().map(|death| death.cause.to_string()),
            answers: game.answers(snake.seat().index()).map(Into::into),
            lasted: snake.death().is_none_or(|death| death.tick == round.tick()),
        };
        Self {
            seed: round.spec().seed,
            outcome: match outcome.ending {
                Ending::Won | Ending::Filled => Verdict::Won,
                Ending::Died => Verdict::Died,
                _ => Verdict::Timeout,
            },
            rotation,
            moves: round.tick(),
            winner: outcome.winner.map(Seat::index),
            snakes: snakes(world)
                .zip(&round.spec().players)
                .map(snake)
                .collect(),
        }
    }
}
