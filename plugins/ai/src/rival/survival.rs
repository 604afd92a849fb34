//! Staying alive for as long as possible with no opponent: an iterative-deepening depth-first
//! search, in which a position is worth the moves that the snake has left to live.
//!
//! A snake has its health, and one more meal for each cell that it does not fill yet. A meal that
//! comes early wastes the health that was left, so the snake eats as late as it safely can.

use ecsnake_core::prelude::*;

use super::budget::{Budget, MAX_DEPTH, OutOfWork};
use super::model::{ME, Model};
use super::voronoi::Voronoi;

/// The health that the snake wants to have left on reaching a meal.
const SPARE_HEALTH: i32 = 5;
/// Having no way to its tail is worse than any hunger,
const TRAPPED: i32 = -1_000_000;
/// and better than death.
const DEAD: i32 = 2 * TRAPPED;

/// The best move by the deepest search that the budget allows, unless every move is fatal.
pub(super) fn best_move(model: &mut Model, budget: Budget) -> Option<Direction> {
    let moves = model.open_moves(ME);
    let mut best = *moves.first()?;
    if moves.len() == 1 {
        return Some(best);
    }

    let mut search = Search {
        model,
        voronoi: Voronoi::default(),
        budget,
    };
    for depth in 1..=MAX_DEPTH {
        match search.best_choice(depth) {
            Ok(Some(choice)) => best = choice.direction,
            Ok(None) | Err(OutOfWork) => break,
        }
    }
    Some(best)
}

struct Search<'a> {
    model: &'a mut Model,
    /// With one snake, its share is all that it can reach.
    voronoi: Voronoi,
    budget: Budget,
}

#[derive(Clone, Copy)]
struct Choice {
    direction: Direction,
    value: i32,
}

impl Search<'_> {
    /// The best open move, looking so many moves ahead.
    fn best_choice(&mut self, depth: i32) -> Result<Option<Choice>, OutOfWork> {
        let mut best: Option<Choice> = None;
        for direction in self.model.open_moves(ME) {
            self.budget.spend_on_turn()?;
            let played = self.model.play([direction; Seat::COUNT]);
            let value = self.value(depth - 1);
            self.model.undo(&played);

            let value = value?;
            if best.is_none_or(|best| value > best.value) {
                best = Some(Choice { direction, value });
            }
        }
        Ok(best)
    }

    fn value(&mut self, depth: i32) -> Result<i32, OutOfWork> {
        // A death with fewer moves still to look at comes later, which is better.
        let death = DEAD - depth;
        if !self.model.snakes[ME].is_alive {
            return Ok(death);
        }
        if depth == 0 {
            return self.evaluate();
        }

        let best = self.best_choice(depth)?;
        Ok(best.map_or(death, |choice| choice.value))
    }

    fn evaluate(&mut self) -> Result<i32, OutOfWork> {
        let share = self.voronoi.split(self.model)[ME];
        self.budget.spend(self.voronoi.cells_visited())?;
        if !share.reaches_a_tail {
            return Ok(TRAPPED + share.cells);
        }

        let snake = &self.model.snakes[ME];
        let meals_left = self.model.cells.len() as i32 - snake.full_length();
        let health_at_meal = snake.health - share.health_to_meal();
        // Each point that it is short counts as a whole meal lost.
        let missing_health = (SPARE_HEALTH - health_at_meal).max(0);
        Ok(snake.health + self.model.full_health() * (meals_left - missing_health))
    }
}
