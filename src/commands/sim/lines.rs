//! The lines of `sim --json` and `sim --trace`. Scripts rely on these names.

use bevy_ecs::prelude::*;
use ecsnake_core::{host::snakes, prelude::*};
use serde::Serialize;

type Point = [i32; 2];

fn point(cell: Position) -> Point {
    [cell.x, cell.y]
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
    pub fn of(world: &World) -> Self {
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
            walls: board
                .size()
                .cells()
                .filter(|&cell| board.tile(cell) == Tile::Wall)
                .map(point)
                .collect(),
            food: board.food().map(point).collect(),
            snakes: snakes(world).map(snake).collect(),
            portals: board
                .portals()
                .filter(|(one, other)| one < other)
                .map(|(one, other)| [point(one), point(other)])
                .collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename = "tick")]
pub(super) struct Tick {
    tick: u64,
    food: Vec<Point>,
    snakes: Vec<MovingSnake>,
}

#[derive(Serialize)]
struct MovingSnake {
    direction: Direction,
    head: Point,
    length: usize,
    score: u32,
    alive: bool,
}

impl Tick {
    pub fn of(world: &World) -> Self {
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
}

impl GameResult {
    pub fn of(world: &World) -> Self {
        let round = world.resource::<Round>();
        let outcome = round.outcome().unwrap_or(Outcome::timeout());
        let snake = |((snake, score), player): ((&Snake, u32), &Player)| FinalSnake {
            bot: if let Player::Bot(id) = player { id.clone() } else { String::new() },
            length: snake.length(),
            score,
            cause: snake.death().map(|death| death.cause.to_string()),
        };
        Self {
            seed: round.spec().seed,
            outcome: match outcome.ending {
                Ending::Won | Ending::Filled => Verdict::Won,
                Ending::Died => Verdict::Died,
                _ => Verdict::Timeout,
            },
            moves: round.tick(),
            winner: outcome.winner.map(Seat::index),
            snakes: snakes(world).zip(&round.spec().players).map(snake).collect(),
        }
    }
}
