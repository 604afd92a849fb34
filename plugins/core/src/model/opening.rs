//! Starting the model's round again, on the same walls.

use super::lookahead::Lookahead;
use crate::setup::seating::placements;
use crate::snake::BodyPart;
use crate::spec::position::{Placement, StartPosition};

impl Lookahead {
    /// Takes the snakes and the food away.
    pub(super) fn clear(&mut self) {
        let has_rivals = self.snakes.len() > 1;
        for snake in &self.snakes {
            if snake.is_alive() || !has_rivals {
                for part in &snake.body {
                    self.board.remove(part.cell, part.segment);
                }
            }
        }

        while let Some(cell) = self.board.first_food() {
            self.board.take_edibles(cell);
        }
    }

    /// As the core does.
    pub(super) fn open_as_usual(&mut self, seed: u64) {
        self.ticks = 0;
        for (seat, placement) in placements(&self.spec, &self.board, seed).iter().enumerate() {
            self.place(seat, placement);
        }
        self.make_up_food();
    }

    pub(super) fn open_at(&mut self, position: &StartPosition) {
        self.ticks = position.turn;
        for (seat, start) in position.snakes.iter().enumerate() {
            self.place(seat, &start.placement);
            if let Some(health) = self.rules.health {
                self.snakes[seat]
                    .snake
                    .set_gauge(health.gauge, start.health);
            }
        }

        for &cell in &position.food {
            self.add_food(cell);
        }
    }

    fn place(&mut self, seat: usize, placement: &Placement) {
        let predicted = &mut self.snakes[seat];
        predicted.points = 0;

        let snake = &mut predicted.snake;
        snake.death = None;
        snake.moves = 0;
        snake.growing = placement.growing;
        snake.course = placement.course(&self.board);
        snake.body.clear();
        for &cell in &placement.cells {
            self.board.add_segment(cell, snake.seat);
            snake.body.push_back(BodyPart::without_entity(cell));
        }
    }
}
