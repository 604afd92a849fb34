//! What a player in the learner's seat can see.

use ecsnake::prelude::*;

pub struct Sight<'a> {
    pub view: &'a View<'a>,
    rules: &'a KnownRules,
}

impl<'a> Sight<'a> {
    pub fn of(view: &'a View<'a>) -> Self {
        let rules = view.known_rules();
        Self { view, rules }
    }

    pub fn has_health(&self) -> bool {
        self.rules.health.is_some()
    }

    pub fn has_fog(&self) -> bool {
        self.rules.vision.is_some()
    }

    pub fn shows(&self, cell: Position) -> bool {
        match self.rules.vision {
            Some(vision) => vision.shows(self.view.board(), self.view.me().head(), cell),
            None => true,
        }
    }

    /// The cell in the fog that marks the way to food that cannot be seen.
    pub fn food_marker(&self) -> Option<Position> {
        let head = self.view.me().head();
        self.rules.vision?.food_mark(self.view.board(), head)
    }

    /// A snake's health, from 0 to 1.
    pub fn health(&self, snake: &Snake) -> f32 {
        match (self.view.health(snake), self.rules.health) {
            (Some(health), Some(rules)) => health as f32 / rules.full as f32,
            _ => 0.0,
        }
    }

    pub fn hazards(&self) -> impl Iterator<Item = Position> {
        self.rules.hazards.keys().copied()
    }

    pub fn is_hazard(&self, cell: Position) -> bool {
        self.rules.hazards.contains_key(&cell)
    }
}
