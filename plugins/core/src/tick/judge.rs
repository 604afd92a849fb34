//! Judge: is the round won or lost?

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::outcome::Outcome;
use crate::round::end;
use crate::snake::Snake;

pub(super) fn judge_round(world: &mut World, snakes: &mut QueryState<&Snake>) {
    let (mut seats, mut alive, mut survivor) = (0, 0, None);
    snakes.iter(world).for_each(|snake| {
        seats += 1;
        if snake.is_alive() {
            (alive, survivor) = (alive + 1, Some(snake.seat));
        }
    });
    let board = world.resource::<Board>();
    match survivor {
        None => end(world, Outcome::died()),
        Some(seat) if seats > 1 && alive == 1 => end(world, Outcome::won(seat)),
        Some(_) if board.free_cells() == 0 && board.food().len() == 0 => {
            let living: Vec<_> = snakes
                .iter(world)
                .filter(|snake| snake.is_alive())
                .collect();
            let beats_all = |snake: &&&Snake| {
                living
                    .iter()
                    .filter(|other| other.length() >= snake.length())
                    .count()
                    == 1
            };
            let outcome = Outcome::filled(living.iter().find(beats_all).map(|snake| snake.seat));
            if world.resource_mut::<Board>().last_resorts().is_empty() {
                end(world, outcome);
            }
        }
        Some(_) => {}
    }
}
