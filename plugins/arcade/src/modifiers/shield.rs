//! The `shield` modifier: a pick-up that survives one crash.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "shield";
const GAUGE: &str = "Shield";
/// The next pick-up comes this many foods after the last was taken.
const FOOD_A_SHIELD: u32 = 5;
const POINTS: u32 = 5;
/// How long a snake may stand at what it hit.
const RESPITE: Duration = Duration::from_millis(1500);

pub(crate) fn plugin(app: &mut App) {
    app.register_look(Look::new(ID, "Shield", Role::Portal).glyphs("[]", "[]"))
        .register_modifier(
            Modifier::new(
                ID,
                "Shield",
                "A pick-up that survives one crash, with time to turn away",
            )
            .on_start(|mut commands: Commands| commands.spawn_on_free_cell(ID, PickUp))
            .on_crash(absorb_crashes)
            .on_tick(TickSystems::Growth, pick_up)
            .on_tick(TickSystems::Spawn, restock),
        );
}

/// It scores a little, so that bots take it for a prize and not for a hazard.
#[derive(Component, Clone)]
#[require(Edible::new(POINTS, 0), LookId(ID))]
struct PickUp;

/// On a snake whose shield has broken. It holds until then, unless the snake moves on.
#[derive(Component)]
struct Respite {
    until: Duration,
    moves: u64,
}

fn absorb_crashes(
    round: Res<Round>,
    crashing: Query<(Entity, &Snake, Option<&Respite>), With<Crash>>,
    mut commands: Commands,
) {
    for (entity, snake, respite) in &crashing {
        if !respite.is_some_and(|it| it.moves == snake.moves() && round.elapsed() <= it.until) {
            if snake.gauge(GAUGE) != Some(1) {
                continue;
            }
            commands.set_gauge(entity, GAUGE, 0);
            commands.entity(entity).insert(Respite {
                until: round.elapsed() + RESPITE,
                moves: snake.moves(),
            });
            commands.announce(say!("shield-broke"));
        }
        commands.spare(entity);
        commands.hold(entity);
    }
}

fn pick_up(mut meals: MessageReader<Ate>, pick_ups: Query<&PickUp>, mut commands: Commands) {
    for meal in meals.read().filter(|meal| pick_ups.contains(meal.item)) {
        commands.set_gauge(meal.snake, GAUGE, 1);
        commands.announce(say!("shield-taken"));
    }
}

fn restock(
    board: Res<Board>,
    mut meals: MessageReader<Ate>,
    pick_ups: Query<Entity, With<PickUp>>,
    mut eaten: Local<u32>,
    mut commands: Commands,
) {
    let meals = meals.read().filter(|meal| meal.points > POINTS).count() as u32;
    *eaten = if pick_ups.is_empty() {
        *eaten + meals
    } else {
        0
    };
    // It gives its cell up to food, or the board would count as filled too soon.
    if board.free_cells() == 0 && board.food().len() == 0 {
        pick_ups
            .iter()
            .for_each(|pick_up| commands.entity(pick_up).despawn());
    } else if *eaten >= FOOD_A_SHIELD && board.free_cells() > 1 {
        commands.spawn_on_free_cell(ID, PickUp);
    }
}
