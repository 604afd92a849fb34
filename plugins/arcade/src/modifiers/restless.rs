//! The `restless` modifier: food wanders.

use std::collections::BTreeSet;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

const ID: &str = "restless";
/// Food takes one step for this many of the snake's, so it can always be caught.
const MOVES_A_STEP: u64 = 3;

pub(crate) fn plugin(app: &mut App) {
    let help = "Food wanders, and freezes when a head is close";
    app.register_modifier(Modifier::new(ID, "Restless", help).on_tick(TickSystems::Spawn, wander));
}

fn wander(
    round: Res<Round>,
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    if !round.tick().is_multiple_of(MOVES_A_STEP) {
        return;
    }
    let is_cornered = |cell: Position| {
        snakes
            .iter()
            .any(|it| it.is_alive() && it.head().distance(cell) <= 2)
    };
    let mut taken = BTreeSet::new();
    for cell in board
        .food()
        .filter(|&cell| board.tile(cell) == Tile::Food && !is_cornered(cell))
    {
        let is_open = |to: &Position| {
            board.tile(*to) == Tile::Empty && !board.is_dead_end(*to) && !taken.contains(to)
        };
        let steps: Vec<_> = Direction::ALL
            .map(|way| board.step(cell, way))
            .into_iter()
            .filter(is_open)
            .collect();
        if let (Some(food), Some(&to)) = (board.entity(cell), dice.stream(ID).pick(&steps)) {
            taken.insert(to);
            commands.entity(food).insert(to);
        }
    }
}
