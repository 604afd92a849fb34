//! The `battlesnake` mode. It replaces three stages of the tick, and adds health.

use std::collections::BTreeSet;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::options::{FOOD_CHANCE, FULL_HEALTH, HEALTH, MINIMUM_FOOD, MODE, TIMEOUT};
use crate::setup::{FOOD, set_up};

const STARVED: Cause = Cause::Other("starved");
/// On a smaller board the starts would touch.
const LEAST_SIDE: i32 = 7;

pub(crate) fn plugin(app: &mut App) {
    app.register_mode(
        Mode::new(
            MODE,
            "Battlesnake",
            "Battlesnake's standard game: eat or starve, and outlive the rest",
        )
        .players(2..=Seat::COUNT)
        .board(Size::new(11, 11).expect("that is a size"))
        .ranking(Ranking::Unranked)
        .option(TIMEOUT.option())
        .option(FOOD_CHANCE.option())
        .option(MINIMUM_FOOD.option())
        .prepare(require_standard)
        .on_start(set_up)
        .replace(TickSystems::Input, turn_any_way)
        .replace(TickSystems::Collision, eliminate)
        .on_tick(TickSystems::Growth, feed_or_tire)
        .replace(TickSystems::Spawn, (clear_meals, drop_food)),
    );
}

fn require_standard(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    spec.food = 1;
    if spec.level.is_some() || spec.wrap || !spec.modifiers.is_empty() {
        Err(say!("battlesnake-is-plain"))
    } else if spec.size.width().min(spec.size.height()) < LEAST_SIDE {
        Err(say!("battlesnake-needs-room", side = LEAST_SIDE))
    } else {
        Ok(())
    }
}

/// Even back into the neck.
fn turn_any_way(snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
    for (entity, snake) in &snakes {
        if let Some(wish) = snake.wish().filter(|&wish| wish != snake.heading()) {
            commands.turn(entity, wish);
        }
    }
}

fn eliminate(round: Res<Round>, board: Res<Board>, snakes: Query<&Snake>, mut commands: Commands) {
    let living = round
        .snakes()
        .iter()
        .filter_map(|&it| Some((it, snakes.get(it).ok()?)));
    let living = living.filter(|(_, snake)| snake.is_alive());
    let present: Vec<_> = living
        .clone()
        .map(|it| it.1)
        .filter(|snake| own_fate(snake, &board).is_none())
        .collect();
    for (entity, snake) in living {
        match own_fate(snake, &board).or_else(|| collision(snake, &present, &board)) {
            Some(STARVED) => commands.kill(entity, STARVED),
            Some(cause) => commands.crash(entity, cause),
            None => {}
        }
    }
}

/// What removes a snake before collisions are judged, so that its body no longer counts.
fn own_fate(snake: &Snake, board: &Board) -> Option<Cause> {
    match board.tile(snake.next_cell()) {
        Tile::Food => None,
        _ if snake.gauge(HEALTH) <= Some(1) => Some(STARVED),
        Tile::Wall => Some(Cause::Wall),
        _ => None,
    }
}

fn collision(me: &Snake, present: &[&Snake], board: &Board) -> Option<Cause> {
    let (to, length) = (me.next_cell(), |it: &Snake| {
        it.length() + it.growing() as usize
    });
    let is_in_the_way = |other: &&&Snake| {
        board.tile(to) == Tile::Snake(other.seat()) && (to != other.tail() || other.growing() > 0)
    };
    let wins_clash = |other: &&&Snake| {
        other.seat() != me.seat() && other.next_cell() == to && length(other) >= length(me)
    };
    let other = present
        .iter()
        .find(is_in_the_way)
        .or_else(|| present.iter().find(wins_clash))?;
    Some(if other.seat() == me.seat() {
        Cause::OwnBody
    } else {
        Cause::Snake
    })
}

fn feed_or_tire(
    mut meals: MessageReader<Ate>,
    snakes: Query<(Entity, &Snake)>,
    mut commands: Commands,
) {
    for (entity, snake) in &snakes {
        if let Some(health) = snake.gauge(HEALTH).filter(|_| snake.is_alive()) {
            commands.set_gauge(entity, HEALTH, health.saturating_sub(1));
        }
    }
    for meal in meals.read() {
        commands.set_gauge(meal.snake, HEALTH, FULL_HEALTH);
        commands.grow(meal.snake, 1);
    }
}

/// Heads that die on food have eaten it first.
fn clear_meals(
    mut meals: MessageReader<Ate>,
    mut deaths: MessageReader<Died>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let last_meals = deaths
        .read()
        .flat_map(|died| board.edibles(died.death.at))
        .map(|it| it.0);
    for item in meals.read().map(|meal| meal.item).chain(last_meals) {
        commands.entity(item).try_despawn();
    }
}

fn drop_food(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let (spec, dice) = (round.spec(), dice.stream(MODE));
    let count = match (MINIMUM_FOOD.of(spec) as usize).saturating_sub(board.food().len()) {
        // As in Battlesnake's own engine, a chance of 15 is really 14 in 100.
        0 => usize::from(dice.below(100) + 1 < FOOD_CHANCE.of(spec) as usize),
        missing => missing,
    };
    let heads = snakes
        .iter()
        .filter(|snake| snake.is_alive() && count > 0)
        .map(Snake::head);
    let beside_heads = heads.flat_map(|head| Direction::ALL.map(|way| head.offset(way)));
    let mut barred: BTreeSet<_> = beside_heads
        .filter(|&it| board.tile(it) == Tile::Empty)
        .collect();
    for _ in 0..count.min(board.free_cells().saturating_sub(barred.len())) {
        let cell =
            std::iter::from_fn(|| board.random_free_cell(dice)).find(|&it| barred.insert(it));
        cell.into_iter()
            .for_each(|cell| _ = commands.spawn((FOOD, cell)));
    }
}
