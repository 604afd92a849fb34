//! Aim: where each head is going.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::snake::Snake;
use crate::snake::body::aim;

pub(super) fn aim_heads(board: Res<Board>, mut snakes: Query<&mut Snake>) {
    for mut snake in &mut snakes {
        if snake.is_alive() {
            aim(&mut snake, &board);
        }
    }
}
