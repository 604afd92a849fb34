//! Collision: who dies, judged before anyone moves so that no seat is favoured.

use bevy_ecs::prelude::*;

use crate::board::{Board, Tile};
use crate::pieces::Edible;
use crate::snake::{self, Cause, Snake};

pub(super) fn judge_collisions(
    board: Res<Board>,
    snakes: Query<(Entity, &Snake)>,
    edibles: Query<&Edible>,
    mut commands: Commands,
) {
    let living = || snakes.iter().filter(|(_, snake)| snake.is_alive());
    let keeps_tail = |snake: &Snake| {
        let nourishes = |(_, item)| edibles.get(item).is_ok_and(|edible| edible.growth > 0);
        snake.growing > 0 || board.stack(snake.next).any(nourishes)
    };
    let mut deaths = Vec::new();
    for (entity, me) in living() {
        let obstacle = match board.tile(me.next) {
            Tile::Snake(seat) => {
                living().find(|(_, owner)| owner.seat == seat).and_then(|(_, owner)| {
                    let tail_leaves = owner.tail() == me.next && !keeps_tail(owner);
                    let cause = if seat == me.seat { Cause::OwnBody } else { Cause::Snake };
                    (!tail_leaves && !swap_cells(me, owner)).then_some(cause)
                })
            }
            tile => tile.is_solid().then_some(Cause::Wall),
        };
        let beats_me = |(_, other): (Entity, &Snake)| {
            let heads_meet =
                other.seat != me.seat && (other.next == me.next || swap_cells(me, other));
            heads_meet && other.length() >= me.length()
        };
        if let Some(cause) = obstacle.or_else(|| living().any(beats_me).then_some(Cause::Snake)) {
            deaths.push((me.seat, entity, cause, me.next));
        }
    }
    deaths.sort_unstable_by_key(|&(seat, ..)| seat);
    for (_, entity, cause, at) in deaths {
        commands.queue(move |world: &mut World| snake::kill(world, entity, cause, at));
    }
}

fn swap_cells(one: &Snake, other: &Snake) -> bool {
    one.seat != other.seat && one.next == other.head() && other.next == one.head()
}
