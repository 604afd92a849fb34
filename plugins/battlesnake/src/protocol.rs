//! A round as Battlesnake's API describes it, and the answer that comes back.

use std::time::Duration;

use ecsnake_core::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::options::{FOOD_CHANCE, FULL_HEALTH, HEALTH, MINIMUM_FOOD, MODE, TIMEOUT};

/// The origin is at the bottom left.
#[derive(Clone, Copy, Serialize)]
struct Point {
    x: i32,
    y: i32,
}

/// What stays the same from one request of a round to the next.
pub(crate) struct Teller {
    game: Value,
    /// With the board's revision when they were listed.
    walls: Option<(u64, Vec<Point>)>,
}

/// The body of a request.
#[derive(Serialize)]
pub(crate) struct Request {
    game: Value,
    turn: u64,
    board: Ground,
    you: Player,
}

#[derive(Serialize)]
struct Ground {
    width: i32,
    height: i32,
    food: Vec<Point>,
    hazards: Vec<Point>,
    snakes: Vec<Player>,
}

#[derive(Serialize)]
struct Player {
    id: String,
    name: String,
    health: u32,
    body: Vec<Point>,
    head: Point,
    length: usize,
    latency: String,
    shout: &'static str,
    squad: &'static str,
    customizations: Value,
}

impl Teller {
    /// Or the reason why the protocol cannot describe the round.
    pub fn new(view: &View, id: &str) -> Result<Self, String> {
        if view.board().portals().len() > 0 {
            return Err(say!("protocol-lacks-portals"));
        }
        let spec = view.spec();
        let name = match (spec.wrap, spec.players.len()) {
            (true, _) => "wrapped",
            (_, 1) => "solo",
            _ => "standard",
        };
        // Elsewhere the hazards are walls, and so fatal.
        let (chance, minimum, damage) = match spec.mode == MODE {
            true => (FOOD_CHANCE.of(spec), MINIMUM_FOOD.of(spec), 0),
            false => (0, spec.food, FULL_HEALTH),
        };
        let settings = json!({
            "foodSpawnChance": chance, "minimumFood": minimum, "hazardDamagePerTurn": damage,
            "royale": { "shrinkEveryNTurns": 0 },
            "squad": { "allowBodyCollisions": false, "sharedElimination": false, "sharedHealth": false, "sharedLength": false },
        });
        let ruleset = json!({ "name": name, "version": "ecsnake", "settings": settings });
        let game = json!({ "id": id, "ruleset": ruleset, "map": "standard", "timeout": TIMEOUT.of(spec), "source": "custom" });
        Ok(Self { game, walls: None })
    }

    pub fn describe(&mut self, view: &View) -> Request {
        let (board, size) = (view.board(), view.board().size());
        let points = |cell| point(size, cell);
        self.walls
            .take_if(|(revision, _)| *revision != board.revision());
        let (_, walls) = self.walls.get_or_insert_with(|| {
            let walls = size.cells().filter(|&cell| board.tile(cell) == Tile::Wall);
            (board.revision(), walls.map(points).collect())
        });
        let prizes = board
            .treats()
            .filter(|&cell| board.tile(cell) == Tile::Prize);
        let ground = Ground {
            width: size.width(),
            height: size.height(),
            food: board.food().chain(prizes).map(points).collect(),
            hazards: walls.clone(),
            snakes: view
                .snakes()
                .filter(|it| it.is_alive())
                .map(|it| player(size, it))
                .collect(),
        };
        Request {
            game: self.game.clone(),
            turn: view.ticks(),
            board: ground,
            you: player(size, view.me()),
        }
    }
}

impl Request {
    /// As JSON, with the time that the bot's last answer took.
    pub fn json_with(&mut self, latency: Duration) -> Vec<u8> {
        self.you.latency = latency.as_millis().to_string();
        let me = self.board.snakes.iter_mut().find(|it| it.id == self.you.id);
        me.into_iter()
            .for_each(|me| me.latency.clone_from(&self.you.latency));
        serde_json::to_vec(self).expect("it has only strings for keys")
    }
}

fn point(size: Size, cell: Position) -> Point {
    Point {
        x: cell.x,
        y: size.height() - 1 - cell.y,
    }
}

/// Its name is only its seat, since a rival's address is no business of another bot.
fn player(size: Size, snake: &Snake) -> Player {
    let owed = std::iter::repeat_n(snake.tail(), size.area().min(snake.growing() as usize));
    let body: Vec<_> = snake
        .cells()
        .chain(owed)
        .map(|cell| point(size, cell))
        .collect();
    let number = snake.seat().index() + 1;
    Player {
        id: format!("snake-{number}"),
        name: format!("Player {number}"),
        health: snake.gauge(HEALTH).unwrap_or(FULL_HEALTH),
        head: body[0],
        length: body.len(),
        body,
        latency: "0".to_owned(),
        shout: "",
        squad: "",
        customizations: json!({ "color": "#888888", "head": "default", "tail": "default" }),
    }
}

/// The move in an answer, if it has one.
pub(crate) fn read_move(answer: &[u8]) -> Option<Direction> {
    #[derive(Deserialize)]
    struct Answer {
        r#move: String,
    }
    let answer: Answer = serde_json::from_slice(answer).ok()?;
    Direction::ALL
        .into_iter()
        .find(|way| way.to_string() == answer.r#move)
}
