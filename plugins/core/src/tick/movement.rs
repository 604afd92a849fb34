//! Movement: the tail entity becomes the new head, so a move costs the same at any length.
//!
//! ```text
//! before   A B C .      A is the tail, and C is the head
//! after    . B C A      only A has a new `Position`
//! ```

use bevy_ecs::prelude::*;

use crate::snake::Snake;
use crate::snake::motion::{Advance, LastMove, NextMove, Plan};

pub(super) fn move_snakes(
    mut snakes: Query<(&mut Snake, &mut Plan, &mut LastMove)>,
    mut commands: Commands,
) {
    for (mut snake, mut plan, mut last_move) in &mut snakes {
        move_snake(&mut snake, &mut plan, &mut last_move, &mut commands);
    }
}

/// Answers [`RoundCommands::advance`](crate::prelude::RoundCommands::advance).
pub(super) fn move_one_snake(
    advance: On<Advance>,
    mut snakes: Query<(&mut Snake, &mut Plan, &mut LastMove)>,
    mut commands: Commands,
) {
    if let Ok((mut snake, mut plan, mut last_move)) = snakes.get_mut(advance.0) {
        move_snake(&mut snake, &mut plan, &mut last_move, &mut commands);
    }
}

fn move_snake(
    snake: &mut Snake,
    plan: &mut Plan,
    last_move: &mut LastMove,
    commands: &mut Commands,
) {
    last_move.was_held = plan.next_move == NextMove::Hold;
    plan.next_move = NextMove::Onward;
    if last_move.was_held || !snake.is_alive() {
        return;
    }

    let mut tail = snake.body.pop_back().expect("a body is never empty");
    last_move.vacated = Some(tail.cell);

    tail.cell = snake.next_cell();
    snake.body.push_front(tail);
    commands.entity(tail.segment).insert(tail.cell);

    snake.course.last_direction = snake.heading();
    snake.moves += 1;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Position;
    use crate::testing::TestGame;

    #[test]
    fn the_tail_entity_becomes_the_head() {
        let mut game = TestGame::from_picture("oo>.");
        let tail = game.board().entity(Position::new(0, 0));
        game.run_system(move_snakes);

        game.assert_board(".oo>").assert_invariants();
        assert_eq!(game.board().entity(Position::new(3, 0)), tail);
    }

    #[test]
    fn a_held_snake_skips_one_move() {
        let mut game = TestGame::from_picture("oo>.");
        game.run_system(|mut plan: Single<&mut Plan>| plan.next_move = NextMove::Hold);

        game.run_system(move_snakes);
        game.assert_board("oo>.");

        game.run_system(move_snakes);
        game.assert_board(".oo>");
    }
}
