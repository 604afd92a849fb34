//! Judge: is the round won or lost?

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::data::snake::Snake;
use crate::round::effects::Effects;
use crate::round::end;
use crate::values::fate::Outcome;

pub(super) fn judge_round(board: Res<Board>, snakes: Query<&Snake>, mut commands: Commands) {
    let (mut seats, mut alive, mut survivor) = (0, 0, None);
    for snake in &snakes {
        seats += 1;
        if snake.is_alive() {
            alive += 1;
            survivor = Some(snake.seat);
        }
    }
    match survivor {
        None => commands.end_round(Outcome::died()),
        Some(seat) if seats > 1 && alive == 1 => commands.end_round(Outcome::won(seat)),
        Some(_) if board.free_cells() == 0 && board.food().len() == 0 => {
            let living = || snakes.iter().filter(|snake| snake.is_alive());
            let beats_all = |snake: &&Snake| {
                living().filter(|other| other.length() >= snake.length()).count() == 1
            };
            let outcome = Outcome::filled(living().find(beats_all).map(Snake::seat));
            commands.queue(move |world: &mut World| {
                if world.resource_mut::<Board>().last_resorts().is_empty() {
                    end(world, outcome);
                }
            });
        }
        Some(_) => {}
    }
}
