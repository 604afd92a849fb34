//! Growth: heads eat, and a snake that is owed a segment gets it where its tail just was.

use bevy_ecs::prelude::*;

use crate::board::Board;
use crate::board::pieces::Segment;
use crate::round::Round;
use crate::round::messages::Ate;
use crate::snake::motion::LastMove;
use crate::snake::{BodyPart, Snake};

pub(super) fn eat(
    round: Res<Round>,
    board: Res<Board>,
    mut snakes: Query<(&mut Snake, &LastMove)>,
    mut meals: MessageWriter<Ate>,
) {
    // In seat order, because plugins read `Ate` in the order that it was written.
    for &entity in round.snakes() {
        let Ok((mut snake, last_move)) = snakes.get_mut(entity) else {
            continue;
        };
        if !snake.is_alive() || last_move.was_held {
            continue;
        }

        let head = snake.head();
        for (item, edible) in board.edibles(head) {
            snake.growing = snake.growing.saturating_add(edible.growth);
            meals.write(Ate::new(entity, item, head, edible.points));
        }
    }
}

pub(super) fn grow(
    board: Res<Board>,
    mut snakes: Query<(Entity, &mut Snake, &mut LastMove)>,
    mut commands: Commands,
) {
    for (entity, mut snake, mut last_move) in &mut snakes {
        let Some(cell) = last_move.vacated.take() else {
            continue;
        };
        // Another head, or a plugin's wall, may have taken the cell. Then the segment stays owed.
        let has_room = !board.tile(cell).is_solid() || snake.tangled;

        if snake.is_alive() && snake.growing > 0 && has_room {
            let segment = Segment {
                seat: snake.seat(),
                snake: entity,
            };
            let segment = commands.spawn((segment, cell)).id();
            snake.body.push_back(BodyPart { segment, cell });
            snake.growing -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::pieces::Food;
    use crate::geometry::Position;
    use crate::testing::TestGame;

    #[test]
    fn a_head_on_food_is_owed_a_segment_and_the_meal_is_announced() {
        let mut game = TestGame::from_picture("oo>.");
        let head = game.snake().head();
        let food = game.world_mut().spawn((Food, head)).id();
        game.run_system(eat);

        let eaten = |mut meals: MessageReader<Ate>| meals.read().map(|meal| meal.item).last();
        assert_eq!(game.run_system(eaten), Some(food));
        assert_eq!(game.snake().growing(), 1);
        assert_eq!(game.score(), 0);
    }

    #[test]
    fn one_owed_segment_appears_where_the_tail_was() {
        let mut game = TestGame::from_picture("..o>");
        game.run_system(|snake: Single<(&mut Snake, &mut LastMove)>| {
            let (mut snake, mut last_move) = snake.into_inner();
            snake.growing = 2;
            last_move.vacated = Some(Position::new(1, 0));
        });
        game.run_system(grow);

        game.assert_board(".oo>").assert_invariants();
        assert_eq!(game.snake().growing(), 1);
    }
}
