//! The `battlesnake` mode. It replaces three stages of the tick, and adds health.

mod eliminations;
mod food;
mod hazards;
mod health;
mod royale;
mod setup;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use crate::options::{FOOD_CHANCE, MINIMUM_FOOD, MODE, ROYALE, TIMEOUT};

/// On a smaller board the starts would touch.
const LEAST_SIDE: i32 = 7;

/// What lets the game's model play this mode's rounds from their seeds.
pub const MODEL: ModeModel = ModeModel {
    food_stream: MODE,
    hazard_stream: ROYALE,
    opening: Some(setup::opening),
};

pub(crate) fn plugin(app: &mut App) {
    let help = "Battlesnake's standard game: eat or starve, and outlive the rest";
    let mode = Mode::new(MODE, "Battlesnake", help)
        .for_bot_authors()
        .version(3)
        .replays_since(1)
        .players(2..=Seat::COUNT)
        .allow_solo()
        .takes_positions()
        .board(Size::new(11, 11).expect("that is a size"))
        .ranking(Ranking::Unranked)
        .option(TIMEOUT.declare().for_bot_authors())
        .option(FOOD_CHANCE.declare())
        .option(MINIMUM_FOOD.declare())
        .prepare(require_official_game)
        .on_start((
            health::describe_health,
            food::describe_food,
            setup::place_snakes_and_food,
            end_only_by_death,
            hazards::add_to_legend,
        ))
        .on_draw(hazards::draw)
        .replace(TickSystems::Input, turn_any_way)
        .replace(
            TickSystems::Collision,
            (health::spend_or_restore, eliminations::eliminate),
        )
        .on_tick(TickSystems::Growth, food::grow_after_meals)
        .replace(TickSystems::Spawn, (food::clear_meals, food::drop_food));

    app.register_look(hazards::look())
        .register_mode(mode)
        .add_plugins(royale::plugin);
}

fn require_official_game(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    spec.food = 1;
    let is_royale = |modifier: &String| modifier.eq_ignore_ascii_case(ROYALE);
    if spec.level.is_some() || !spec.modifiers.iter().all(is_royale) {
        return Err(say!("battlesnake-is-plain"));
    }
    if spec.size.width().min(spec.size.height()) < LEAST_SIDE {
        return Err(say!("battlesnake-needs-room", side = LEAST_SIDE));
    }
    Ok(())
}

/// Before version 3, a full board ended the game too.
fn end_only_by_death(versions: Res<RecordedVersions>, mut commands: Commands) {
    if versions.of(MODE).is_none_or(|version| version >= 3) {
        commands.play_on_when_full();
    }
}

/// Even back into the neck.
fn turn_any_way(snakes: Query<(Entity, &Snake)>, mut commands: Commands) {
    for (entity, snake) in &snakes {
        if let Some(wish) = snake.wish()
            && wish != snake.heading()
        {
            commands.turn(entity, wish);
        }
    }
}
