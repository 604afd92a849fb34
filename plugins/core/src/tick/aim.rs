//! Aim: where each head is going.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::snake::Snake;
use crate::snake::motion::Plan;

pub(super) fn aim_heads(board: Res<Board>, mut snakes: Query<(&mut Snake, &Plan)>) {
    for (mut snake, plan) in &mut snakes {
        if snake.is_alive() {
            snake.course.next_cell = plan.destination(&snake, &board);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Direction, Position};
    use crate::testing::TestGame;

    #[test]
    fn a_head_is_aimed_beyond_the_other_end_of_a_portal() {
        let mut game = TestGame::from_picture(
            "o > . %
             . % . .
             . . . .
             . . . .",
        );
        game.run_system(|mut snake: Single<&mut Snake>| snake.course.heading = Direction::Down);
        game.run_system(aim_heads);

        assert_eq!(game.snake().next_cell(), Position::new(3, 1));
    }
}
