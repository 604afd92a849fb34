//! From a `/move` request to a round that starts there.

use std::collections::BTreeSet;
use std::sync::Arc;

use ecsnake_core::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use crate::options::{
    FOOD_CHANCE, FULL_HEALTH, HAZARD_DAMAGE, MINIMUM_FOOD, MODE, ROYALE, SHRINK_EVERY, TIMEOUT,
};

const RULESETS: [&str; 4] = ["standard", "solo", "royale", "wrapped"];
const MAPS: [&str; 3] = ["", "standard", "royale"];

#[derive(Deserialize)]
struct Request {
    #[serde(default)]
    game: GameJson,
    #[serde(default)]
    turn: u64,
    board: BoardJson,
    you: SnakeJson,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GameJson {
    ruleset: Ruleset,
    map: String,
    timeout: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Ruleset {
    name: Option<String>,
    settings: Settings,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    food_spawn_chance: Option<u32>,
    minimum_food: Option<u32>,
    hazard_damage_per_turn: Option<u32>,
    royale: RoyaleSettings,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct RoyaleSettings {
    shrink_every_n_turns: Option<u32>,
}

#[derive(Deserialize)]
struct BoardJson {
    width: usize,
    height: usize,
    /// Go writes an empty list as null.
    food: Option<Vec<Point>>,
    hazards: Option<Vec<Point>>,
    snakes: Vec<SnakeJson>,
}

#[derive(PartialEq, Deserialize)]
struct SnakeJson {
    id: String,
    health: i32,
    body: Vec<Point>,
}

/// The origin is at the bottom left.
#[derive(Clone, Copy, PartialEq, Deserialize)]
struct Point {
    x: i16,
    y: i16,
}

/// Whether this is meant as a request, even a broken one, and not as a replay.
pub fn is_move_request(text: &str) -> bool {
    match serde_json::from_str::<Value>(text) {
        Ok(json) => json.get("board").or(json.get("you")).is_some(),
        Err(_) => text
            .split(['"', '\''])
            .any(|word| word == "board" || word == "ruleset"),
    }
}

/// A spec of the request's rules and position, with a person in every seat. The snake that was
/// asked has the first. The error says what is wrong, or why no game could have come to this.
pub fn read_move_request(json: &str) -> Result<RoundSpec, String> {
    let request: Request = serde_json::from_str(json)
        .map_err(|error| say!("request-unreadable", reason = error.to_string()))?;
    let mut spec = rules_of(&request)?;

    let mut position = position_of(&request, &spec)?;
    position.check(spec.size, spec.wrap)?;
    if spec.modifiers.contains(ROYALE) && !leave_a_rectangle(&position.hazards, spec.size) {
        return Err(say!("request-odd-hazards"));
    }

    // Only now, so that a refusal counts the snakes as the request lists them.
    let snakes = &request.board.snakes;
    let Some(own_place) = snakes.iter().position(|snake| *snake == request.you) else {
        return Err(say!("request-lacks-you"));
    };
    position.snakes[..=own_place].rotate_right(1);

    spec.players = vec![Player::Human; position.snakes.len()];
    spec.position = Some(Arc::new(position));
    Ok(spec)
}

fn rules_of(request: &Request) -> Result<RoundSpec, String> {
    let game = &request.game;
    let ruleset = game.ruleset.name.as_deref().unwrap_or("standard");
    if !RULESETS.contains(&ruleset) {
        return Err(say!(
            "request-unknown-ruleset",
            name = format!("{ruleset:.40?}")
        ));
    }
    if !MAPS.contains(&&*game.map) {
        return Err(say!(
            "request-unknown-map",
            name = format!("{:.40?}", game.map)
        ));
    }
    if ruleset == "solo" && request.board.snakes.len() > 1 {
        return Err(say!("request-crowded-solo"));
    }

    let mut spec = RoundSpec::default();
    spec.mode = MODE.to_owned();
    spec.size =
        Size::new(request.board.width, request.board.height).map_err(|error| error.to_string())?;
    spec.wrap = ruleset == "wrapped";

    let settings = &game.ruleset.settings;
    TIMEOUT.set(&mut spec, game.timeout)?;
    FOOD_CHANCE.set(&mut spec, settings.food_spawn_chance)?;
    MINIMUM_FOOD.set(&mut spec, settings.minimum_food)?;
    if ruleset == ROYALE || game.map == ROYALE {
        spec.modifiers.insert(ROYALE.to_owned());
        SHRINK_EVERY.set(&mut spec, settings.royale.shrink_every_n_turns)?;
        HAZARD_DAMAGE.set(&mut spec, settings.hazard_damage_per_turn)?;
    }
    Ok(spec)
}

fn position_of(request: &Request, spec: &RoundSpec) -> Result<StartPosition, String> {
    let board = &request.board;
    let hazards = cells_of(board.hazards.as_deref().unwrap_or_default(), spec.size);
    if BTreeSet::from_iter(&hazards).len() < hazards.len() {
        return Err(say!("request-stacked-hazards"));
    }

    let snakes = (1..)
        .zip(&board.snakes)
        .map(|(number, snake)| starting_snake(snake, number, spec));
    let hazard_damage = request.game.ruleset.settings.hazard_damage_per_turn;
    Ok(StartPosition {
        turn: request.turn,
        snakes: snakes.collect::<Result<_, _>>()?,
        food: cells_of(board.food.as_deref().unwrap_or_default(), spec.size),
        hazards,
        hazard_damage: hazard_damage.unwrap_or(HAZARD_DAMAGE.default),
    })
}

fn starting_snake(
    snake: &SnakeJson,
    number: usize,
    spec: &RoundSpec,
) -> Result<StartingSnake, String> {
    if !(1..=FULL_HEALTH as i32).contains(&snake.health) {
        return Err(say!(
            "request-bad-health",
            number,
            health = snake.health,
            most = FULL_HEALTH
        ));
    }

    // The segments that are stacked on the tail are owed.
    let mut cells = cells_of(&snake.body, spec.size);
    let mut growing = 0;
    while matches!(cells[..], [.., before_last, last] if before_last == last) {
        cells.pop();
        growing += 1;
    }

    let heading = match cells[..] {
        [head, neck, ..] => spec.size.direction_between(neck, head, spec.wrap),
        _ => None,
    };
    Ok(StartingSnake {
        placement: Placement {
            cells,
            heading: heading.unwrap_or(Direction::Up),
            growing,
        },
        health: snake.health as u32,
    })
}

fn cells_of(points: &[Point], size: Size) -> Vec<Position> {
    let cell =
        |point: &Point| Position::new(point.x.into(), size.height() - 1 - i32::from(point.y));
    points.iter().map(cell).collect()
}

/// Whether the cells that are no hazard fill a rectangle, as they always do in royale.
fn leave_a_rectangle(hazards: &[Position], size: Size) -> bool {
    let hazards = BTreeSet::from_iter(hazards);
    let safe = Vec::from_iter(size.cells().filter(|cell| !hazards.contains(cell)));
    let span = |along: fn(&Position) -> i32| {
        let values = || safe.iter().map(along);
        values()
            .max()
            .zip(values().min())
            .map_or(0, |(most, least)| most - least + 1)
    };
    (span(|cell| cell.x) * span(|cell| cell.y)) as usize == safe.len()
}
