//! The `shield` modifier: a pick-up that survives one crash.

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "shield";
const GAUGE: &str = "Shield";
/// The next pick-up comes this many foods after the last was taken.
const FOODS_PER_SHIELD: u32 = 5;
const POINTS: u32 = 5;
/// How long a snake may stand at what it hit.
const GRACE: Duration = Duration::from_millis(1500);

const SPRITE: &str = "
    ########
    ###++###
    .######.
    ...##...";

const LARGE_SPRITE: &str = "
    .##########.
    .####++####.
    .##++++++##.
    .####++####.
    ..########..
    ....####....";

pub(crate) fn plugin(app: &mut App) {
    let look = Look::new(ID, "Shield", Role::Shield)
        .glyphs("[]", "[]")
        .sprite(SPRITE)
        .large_sprite(LARGE_SPRITE);

    app.register_look(look).register_modifier(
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

/// On a snake whose shield has broken, which may stand at what it hit for a while.
#[derive(Component)]
struct GracePeriod {
    until: Duration,
    /// The snake's moves when it crashed. One more ends the grace period.
    moves: u64,
}

fn absorb_crashes(
    round: Res<Round>,
    crashing: Query<(Entity, &Snake, Option<&GracePeriod>), With<Crash>>,
    mut commands: Commands,
) {
    for (entity, snake, grace) in &crashing {
        let is_in_grace = grace
            .is_some_and(|grace| grace.moves == snake.moves() && round.elapsed() <= grace.until);
        let has_shield = snake.gauge(GAUGE) == Some(1);
        if !is_in_grace && !has_shield {
            continue;
        }

        if !is_in_grace {
            commands.set_gauge(entity, GAUGE, 0);
            commands.entity(entity).insert(GracePeriod {
                until: round.elapsed() + GRACE,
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
        for pick_up in &pick_ups {
            commands.entity(pick_up).despawn();
        }
    } else if *eaten >= FOODS_PER_SHIELD && board.free_cells() > 1 {
        commands.spawn_on_free_cell(ID, PickUp);
    }
}
