//! What each feature of a position is worth to a snake.
//!
//! All but `hazard_cell` were fitted by SPSA to duels with itself under Battlesnake's rules, and
//! the `spsa` example fits them again.

/// The fit says nothing of a board that is fuller than this.
const MAX_FILL: f32 = 0.6;

/// The weights by which the rival values a position.
#[derive(Clone, Copy, Debug)]
pub struct RivalWeights {
    /// Each cell that the snake can reach first.
    pub(super) cell: Weight,
    /// More for each of those that is a few moves away, since they are the ways out.
    pub(super) near_cell: Weight,
    /// More for each that is many moves away, since they are the room to last in.
    pub(super) far_cell: Weight,
    /// Each cell that it lacks to stretch out in, if it can follow no tail.
    pub(super) missing_cell: Weight,
    /// Being able to follow a tail.
    pub(super) tail_in_reach: Weight,
    /// Each segment by which it is the longer.
    pub(super) lead: Weight,
    /// More for each of the first few of those.
    pub(super) first_lead: Weight,
    /// Each meal that it can reach first.
    pub(super) meal: Weight,
    /// Each move by which the nearest of those is closer.
    pub(super) meal_nearness: Weight,
    /// Each point of health.
    pub(super) health: Weight,
    /// The square of the health that it would be short of on reaching its meal.
    pub(super) hunger: Weight,
    /// More for each of its cells that is a hazard.
    pub(super) hazard_cell: Weight,
}

/// A weight on an empty board, and on one that the two snakes half fill.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weight {
    pub empty: f32,
    pub half_full: f32,
}

impl Default for RivalWeights {
    fn default() -> Self {
        RivalWeights {
            cell: Weight {
                empty: 2.0,
                half_full: 6.0,
            },
            near_cell: Weight {
                empty: 5.7,
                half_full: -0.3,
            },
            far_cell: Weight {
                empty: 2.0,
                half_full: 6.0,
            },
            missing_cell: Weight {
                empty: -25.0,
                half_full: -25.0,
            },
            tail_in_reach: Weight {
                empty: 20.0,
                half_full: 20.0,
            },
            lead: Weight {
                empty: 185.0,
                half_full: 155.0,
            },
            first_lead: Weight {
                empty: 48.0,
                half_full: 48.0,
            },
            meal: Weight {
                empty: 46.0,
                half_full: 46.0,
            },
            meal_nearness: Weight {
                empty: 4.5,
                half_full: 0.5,
            },
            health: Weight {
                empty: 0.2,
                half_full: 1.0,
            },
            hunger: Weight {
                empty: -0.4,
                half_full: -0.4,
            },
            hazard_cell: Weight {
                empty: -3.0,
                half_full: -6.0,
            },
        }
    }
}

impl RivalWeights {
    pub(crate) fn terms_mut(&mut self) -> [&mut Weight; 12] {
        [
            &mut self.cell,
            &mut self.near_cell,
            &mut self.far_cell,
            &mut self.missing_cell,
            &mut self.tail_in_reach,
            &mut self.lead,
            &mut self.first_lead,
            &mut self.meal,
            &mut self.meal_nearness,
            &mut self.health,
            &mut self.hunger,
            &mut self.hazard_cell,
        ]
    }
}

impl Weight {
    /// Its value when the two snakes cover this share of the board.
    pub(super) fn at_fill(self, fill: f32) -> f32 {
        self.empty + (self.half_full - self.empty) * 2.0 * fill.min(MAX_FILL)
    }
}
