//! A round as Battlesnake's API describes it.

use ecsnake_core::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

use crate::options::{
    FOOD_CHANCE, FULL_HEALTH, HAZARD_DAMAGE, HEALTH, MINIMUM_FOOD, MODE, ROYALE, SHRINK_EVERY,
    TIMEOUT,
};

/// The JSON that a server in this seat is sent at `/move`, or the reason why the protocol cannot
/// describe the round.
pub fn move_request(view: &View) -> Result<Vec<u8>, String> {
    let game_id = format!("seed-{}-replay", view.spec().seed);
    Ok(RequestWriter::new(view, &game_id)?.write(view))
}

#[derive(Serialize)]
struct Request<'a> {
    game: &'a Value,
    turn: u64,
    board: BoardJson<'a>,
    you: SnakeJson<'a>,
}

#[derive(Serialize)]
struct BoardJson<'a> {
    width: i32,
    height: i32,
    food: Vec<Point>,
    hazards: Vec<Point>,
    snakes: Vec<SnakeJson<'a>>,
}

#[derive(Serialize)]
struct SnakeJson<'a> {
    id: String,
    name: String,
    health: u32,
    body: Vec<Point>,
    head: Point,
    length: usize,
    latency: String,
    shout: &'a str,
    squad: &'static str,
    customizations: Value,
}

/// The origin is at the bottom left.
#[derive(Clone, Copy, Serialize)]
struct Point {
    x: i32,
    y: i32,
}

/// Keeps what stays the same from one request of a round to the next.
pub(super) struct RequestWriter {
    game: Value,
    walls: Vec<Position>,
    /// The board's revision when the walls were listed.
    revision: Option<u64>,
}

impl RequestWriter {
    pub fn new(view: &View, game_id: &str) -> Result<Self, String> {
        if view.board().portals().len() > 0 {
            return Err(say!("protocol-lacks-portals"));
        }
        Ok(Self {
            game: describe_game(view.spec(), game_id),
            walls: Vec::new(),
            revision: None,
        })
    }

    /// The body of a request to `/start`, `/move` or `/end`.
    pub fn write(&mut self, view: &View) -> Vec<u8> {
        let board = view.board();
        let size = board.size();
        if self.revision != Some(board.revision()) {
            self.revision = Some(board.revision());
            let is_wall = |cell: &Position| board.tile(*cell) == Tile::Wall;
            self.walls = size.cells().filter(is_wall).collect();
        }

        let is_prize = |cell: &Position| board.tile(*cell) == Tile::Prize;
        let food = board.food().chain(board.treats().filter(is_prize));
        let hazards = self.walls.iter().chain(view.known_rules().hazards.keys());
        let living = view.snakes().filter(|snake| snake.is_alive());
        let request = Request {
            game: &self.game,
            turn: view.ticks(),
            board: BoardJson {
                width: size.width(),
                height: size.height(),
                food: food.map(|cell| point(size, cell)).collect(),
                hazards: hazards.map(|&cell| point(size, cell)).collect(),
                snakes: living.map(|snake| describe_snake(view, snake)).collect(),
            },
            you: describe_snake(view, view.me()),
        };
        serde_json::to_vec(&request).expect("it has only strings for keys")
    }
}

fn describe_game(spec: &RoundSpec, id: &str) -> Value {
    let is_royale = spec.modifiers.contains(ROYALE);
    let ruleset = if spec.wrap {
        "wrapped"
    } else if is_royale {
        "royale"
    } else if spec.players.len() == 1 {
        "solo"
    } else {
        "standard"
    };

    let mut settings = json!({
        "foodSpawnChance": FOOD_CHANCE.of(spec),
        "minimumFood": MINIMUM_FOOD.of(spec),
        "hazardDamagePerTurn": HAZARD_DAMAGE.of(spec),
        "hazardMap": "",
        "hazardMapAuthor": "",
        "royale": { "shrinkEveryNTurns": SHRINK_EVERY.of(spec) },
        "squad": {
            "allowBodyCollisions": false,
            "sharedElimination": false,
            "sharedHealth": false,
            "sharedLength": false,
        },
    });
    if let Some(position) = &spec.position {
        settings["hazardDamagePerTurn"] = json!(position.hazard_damage);
    }
    if spec.mode != MODE {
        // The other modes keep a fixed amount of food, and their hazards are walls.
        settings["foodSpawnChance"] = json!(0);
        settings["minimumFood"] = json!(spec.food);
        settings["hazardDamagePerTurn"] = json!(FULL_HEALTH);
    }

    json!({
        "id": id,
        "ruleset": { "name": ruleset, "version": "ecsnake", "settings": settings },
        "map": if is_royale { "royale" } else { "standard" },
        "timeout": TIMEOUT.of(spec),
        "source": "custom",
    })
}

fn describe_snake<'a>(view: &View, snake: &'a Snake) -> SnakeJson<'a> {
    let size = view.board().size();
    let cells = body(view, snake).into_iter();
    let body: Vec<Point> = cells.map(|cell| point(size, cell)).collect();

    // A rival's address is no business of another bot, so it never stands in for a name.
    let seat = snake.seat().index();
    let number = seat + 1;
    let name = match view.spec().name_of(seat) {
        Some(name) => name.to_owned(),
        None => format!("Player {number}"),
    };
    let answer = snake.last_answer();
    SnakeJson {
        id: format!("snake-{number}"),
        name,
        health: snake.gauge(HEALTH).unwrap_or(FULL_HEALTH),
        head: body[0],
        length: body.len(),
        body,
        latency: answer.map_or(0, |answer| answer.millis).to_string(),
        shout: answer.map_or("", |answer| &answer.shout),
        squad: "",
        customizations: json!({ "color": "#888888", "head": "default", "tail": "default" }),
    }
}

/// Battlesnake stacks on the tail the segments that this game says are owed.
fn body(view: &View, snake: &Snake) -> Vec<Position> {
    let board = view.board();
    let owed = board.size().area().min(snake.growing() as usize);
    let mut body: Vec<Position> = snake.cells().collect();
    body.extend(std::iter::repeat_n(snake.tail(), owed));

    // There a snake dies after its last move and any meal that it brings, and here before them.
    if !snake.is_alive() {
        body.insert(0, board.step(snake.head(), snake.heading()));
        body.pop();
        if snake.gauge(HEALTH) == Some(FULL_HEALTH) {
            body.push(body[body.len() - 1]);
        }
    }
    body
}

fn point(size: Size, cell: Position) -> Point {
    Point {
        x: cell.x,
        y: size.height() - 1 - cell.y,
    }
}
