//! Collision: who dies, judged before anyone moves so that no seat is favoured.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::outcome::Cause;
use crate::round::crashes::settle_crashes;
use crate::round::{Round, snakes};
use crate::snake::resolve::{Move, is_clear, resolve};
use crate::snake::{Plan, Snake};

pub(super) fn judge_collisions(
    world: &mut World,
    snakes: &mut QueryState<&Snake>,
    mut moves: Local<Vec<Move>>,
) {
    let board = world.resource::<Board>();
    if snakes
        .single(world)
        .is_ok_and(|lone| is_clear(board, lone.next))
    {
        return;
    }
    moves.clear();
    moves.extend(
        snakes
            .iter(world)
            .filter_map(|snake| intended(snake, board)),
    );
    if resolve(&moves, |cell| board.tile(cell)).any(|fate| fate.is_some()) {
        settle_crashes(world, crashes(world), crashes);
    }
}

fn intended(snake: &Snake, board: &Board) -> Option<Move> {
    let to = (snake.plan != Plan::Still).then_some(snake.next);
    snake.is_alive().then(|| Move::of(snake, to, board))
}

fn crashes(world: &World) -> Vec<(Entity, Cause)> {
    let (board, entities) = (
        world.resource::<Board>(),
        world.resource::<Round>().snakes(),
    );
    let moves: Vec<_> = snakes(world)
        .filter_map(|(snake, _)| intended(snake, board))
        .collect();
    let fates = moves.iter().zip(resolve(&moves, |cell| board.tile(cell)));
    fates
        .filter_map(|(it, fate)| Some((entities[it.seat.index()], fate?)))
        .collect()
}
