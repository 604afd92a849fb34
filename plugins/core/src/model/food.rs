//! New food, in the model.

use super::lookahead::Lookahead;
use crate::board::Tile;
use crate::board::pieces::Edible;
use crate::geometry::{Direction, Position};
use crate::steering::known_rules::{FoodRules, MoveRules};

impl Lookahead {
    pub(super) fn drop_food(&mut self) {
        if self.rules.moves == MoveRules::Battlesnake {
            self.clear_food_that_was_died_on();
        }
        match self.rules.food {
            Some(rules) => self.drop_food_by_chance(rules),
            None => self.make_up_food(),
        }
    }

    pub(super) fn add_food(&mut self, cell: Position) {
        let mut edible = Edible::FOOD;
        if self.rules.moves == MoveRules::Battlesnake {
            // The segment comes a move later.
            edible.growth = 0;
        }
        self.board.add_food(cell, edible);
    }

    pub(super) fn make_up_food(&mut self) {
        while self.board.food().len() < self.spec.food as usize
            && let Some(dice) = &mut self.dice
            && let Some(cell) = self.board.random_free_cell(&mut dice.food)
        {
            self.add_food(cell);
        }
    }

    fn clear_food_that_was_died_on(&mut self) {
        for death in self.snakes.iter().filter_map(|snake| snake.death()) {
            if death.tick == self.ticks {
                self.board.take_edibles(death.at);
            }
        }
    }

    fn drop_food_by_chance(&mut self, rules: FoodRules) {
        let Some(dice) = &mut self.dice else {
            return;
        };
        let missing = (rules.minimum as usize).saturating_sub(self.board.food().len());
        let wanted = match missing {
            0 => usize::from(dice.food.below(100) < rules.chance as usize),
            _ => missing,
        };
        if wanted == 0 {
            return;
        }

        let mut barred = self.free_cells_beside_heads();
        let beside_heads = barred.len();
        let count = wanted.min(self.board.free_cells().saturating_sub(beside_heads));
        while barred.len() < beside_heads + count
            && let Some(dice) = &mut self.dice
            && let Some(cell) = self.board.random_free_cell(&mut dice.food)
        {
            if !barred.contains(&cell) {
                barred.push(cell);
            }
        }

        for &cell in &barred[beside_heads..] {
            self.add_food(cell);
        }
    }

    /// They do not wrap, even where the board does.
    fn free_cells_beside_heads(&self) -> Vec<Position> {
        let mut cells = Vec::new();
        for snake in self.living() {
            for cell in Direction::ALL.map(|way| snake.head().offset(way)) {
                let is_free =
                    self.board.size().contains(cell) && self.board.tile(cell) == Tile::Empty;
                if is_free && !cells.contains(&cell) {
                    cells.push(cell);
                }
            }
        }
        cells
    }
}
