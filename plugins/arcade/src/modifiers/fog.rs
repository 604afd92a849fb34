//! The `fog` modifier: only what is near a head can be seen. It is all drawing, and no rule.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "fog";
/// The legend's look for the arrow that points toward the food.
const FOOD_MARK: &str = "scent";
const VISION: Vision = Vision::new(5);

pub(crate) fn plugin(app: &mut App) {
    let look = Look::new(FOOD_MARK, "Toward food", Role::Food).glyphs("→ ", "->");

    app.register_look(look).register_modifier(
        Modifier::new(
            ID,
            "Fog",
            "You see only what is near your head, and which way the food is",
        )
        .on_start((add_to_legend, tell_bots))
        .on_draw(draw_fog),
    );
}

fn add_to_legend(mut commands: Commands) {
    commands.spawn((LookId(FOOD_MARK), InRound));
}

/// Bots still get the whole board. This lets one limit itself to what a person would see.
fn tell_bots(mut rules: ResMut<KnownRules>) {
    rules.vision = Some(VISION);
}

fn draw_fog(
    round: Res<Round>,
    board: Res<Board>,
    local_seats: Res<LocalSeats>,
    snakes: Query<&Snake>,
    mut overlay: ResMut<Overlay>,
) {
    if round.outcome().is_some() {
        overlay.cover(ID, Paint::Clear);
        overlay.show(ID, []);
        return;
    }

    // With nobody left at this keyboard, the fog is drawn as the bots would see it.
    let mut viewers: Vec<&Snake> = snakes.iter().filter(|snake| snake.is_alive()).collect();
    let is_person = |snake: &&Snake| local_seats.contains(snake.seat());
    if viewers.iter().any(is_person) {
        viewers.retain(is_person);
    }

    // The marks go first, so that a cell which another head sees stays clear.
    let mut paints = Vec::new();
    for snake in &viewers {
        if let Some(cell) = VISION.food_mark(&board, snake.head())
            && let Some(way) = VISION.food_bearing(&board, snake.head())
        {
            paints.push((cell, Paint::Arrow(way, Role::Food)));
        }
    }
    for snake in &viewers {
        let seen = VISION.cells(&board, snake.head());
        paints.extend(seen.map(|cell| (cell, Paint::Clear)));
    }

    overlay.cover(ID, Paint::Hidden);
    overlay.show(ID, paints);
}
