//! Collision: who dies, judged before anyone moves so that no seat is favoured.

use crate::round::snakes;
use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::data::snake::{Plan, Snake};
use crate::round::Round;
use crate::round::crashes::settle_crashes;
use crate::round::resolve::{Move, resolve};
use crate::values::fate::Cause;

pub(super) fn judge_collisions(
    board: Res<Board>,
    snakes: Query<&Snake>,
    mut moves: Local<Vec<Move>>,
    mut commands: Commands,
) {
    moves.clear();
    moves.extend(snakes.iter().filter_map(|snake| intended(snake, &board)));
    if resolve(&moves, |cell| board.tile(cell)).any(|fate| fate.is_some()) {
        commands.queue(|world: &mut World| settle_crashes(world, crashes(world), crashes));
    }
}

fn intended(snake: &Snake, board: &Board) -> Option<Move> {
    let to = (snake.plan != Plan::Still).then_some(snake.next);
    snake.is_alive().then(|| Move::of(snake, to, board))
}

fn crashes(world: &World) -> Vec<(Entity, Cause)> {
    let (board, entities) = (world.resource::<Board>(), world.resource::<Round>().snakes());
    let moves: Vec<_> = snakes(world).filter_map(|(snake, _)| intended(snake, board)).collect();
    let fates = moves.iter().zip(resolve(&moves, |cell| board.tile(cell)));
    fates.filter_map(|(it, fate)| Some((entities[it.seat.index()], fate?))).collect()
}
