//! What a player in the learner's seat can see.

use ecsnake::prelude::*;

const HEALTH: &str = "Health";
const FULL_HEALTH: f32 = 100.0;

pub struct Sight<'a> {
    pub view: &'a View<'a>,
}

impl<'a> Sight<'a> {
    pub fn of(view: &'a View<'a>) -> Self {
        Self { view }
    }

    pub fn has_health(&self) -> bool {
        self.view.me().gauge(HEALTH).is_some()
    }

    pub fn has_fog(&self) -> bool {
        false
    }

    pub fn shows(&self, _cell: Position) -> bool {
        true
    }

    /// The cell in the fog that marks the way to food that cannot be seen.
    pub fn food_marker(&self) -> Option<Position> {
        None
    }

    /// A snake's health, from 0 to 1.
    pub fn health(&self, snake: &Snake) -> f32 {
        snake.gauge(HEALTH).unwrap_or(0) as f32 / FULL_HEALTH
    }

    pub fn hazards(&self) -> impl Iterator<Item = Position> {
        std::iter::empty()
    }

    pub fn is_hazard(&self, _cell: Position) -> bool {
        false
    }
}
