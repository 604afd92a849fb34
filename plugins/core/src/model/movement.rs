//! Turning, moving and eating, in the model.

use super::lookahead::{Lookahead, PredictedSnake};
use crate::board::Tile;
use crate::geometry::Direction;
use crate::snake::BodyPart;
use crate::steering::known_rules::MoveRules;

impl Lookahead {
    pub(super) fn aim(&mut self, mut choose: impl FnMut(&PredictedSnake) -> Direction) {
        let may_reverse = self.rules.moves == MoveRules::Battlesnake;
        for predicted in self.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            let wish = choose(predicted);
            let snake = &mut predicted.snake;
            if may_reverse || snake.can_turn(wish) {
                snake.course.heading = wish;
            }
            snake.course.next_cell = self.board.step(snake.head(), snake.heading());
        }
    }

    pub(super) fn spend_health(&mut self) {
        let Some(health) = self.rules.health else {
            return;
        };
        for predicted in self.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            let cell = predicted.next_cell();
            let hazard = self.rules.hazards.get(&cell).copied().unwrap_or(0);
            let before = predicted.gauge(health.gauge).unwrap_or(0);
            let after = match self.board.tile(cell) {
                Tile::Food | Tile::Prize => health.full,
                _ => before.saturating_sub(hazard).saturating_sub(1),
            };
            predicted.snake.set_gauge(health.gauge, after);
        }
    }

    /// All the tails move first, since a head may enter the cell that one leaves.
    pub(super) fn move_and_eat(&mut self) {
        let grows_next_move = self.rules.moves == MoveRules::Battlesnake;

        for predicted in self.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            let meal = self.board.take_edibles(predicted.next_cell());
            predicted.points = predicted.points.saturating_add(meal.points);

            let snake = &mut predicted.snake;
            snake.growing = snake.growing.saturating_add(meal.growth);
            if snake.growing > 0 {
                snake.growing -= 1;
            } else if let Some(tail) = snake.body.pop_back() {
                self.board.remove(tail.cell, tail.segment);
            }
            snake.growing += u32::from(grows_next_move && meal.points > 0);
        }

        for predicted in self.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            let snake = &mut predicted.snake;
            self.board.add_segment(snake.next_cell(), snake.seat);
            snake
                .body
                .push_front(BodyPart::without_entity(snake.next_cell()));
            snake.course.last_direction = snake.heading();
            snake.moves += 1;
        }
    }
}
