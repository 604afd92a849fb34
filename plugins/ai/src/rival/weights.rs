//! What each feature of a position is worth to a snake.
//!
//! They were fitted by SPSA to games with itself under Battlesnake's rules, and the `spsa` example
//! fits them again. `safe_cell` and a crowd's `cell` were chosen in games with another bot. Those
//! for hazards were fitted only for royale, and are otherwise guesses.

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
    /// More for each that the next shrinking may make one.
    pub(super) threatened_cell: Weight,
    /// More for each that is safe, for each percent of the board that is hazards.
    pub(super) safe_cell: Weight,
    /// Each move between its head and the middle of the safe area.
    pub(super) off_centre: Weight,
    /// Each segment.
    pub(super) length: Weight,
    /// How much the mean of the opponents' sums counts against the steered snake's.
    pub(super) opponents: f32,
    /// Each opponent that has died, while others live.
    pub(super) dead_opponent: f32,
    /// Whether it would rather risk a head-on crash now than surely die later. It does not in a
    /// duel, since the campaign's duels are set to its strength.
    pub(super) takes_risks: bool,
}

/// A weight on an empty board, and then on one that the two snakes half fill.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weight(f32, f32);

impl RivalWeights {
    /// Against one snake.
    pub const DUEL: Self = Self {
        cell: Weight(2.0, 6.0),
        near_cell: Weight(5.7, -0.30),
        far_cell: Weight(2.0, 6.0),
        missing_cell: Weight(-25.0, -25.0),
        tail_in_reach: Weight(20.0, 20.0),
        lead: Weight(185.0, 155.0),
        first_lead: Weight(48.0, 48.0),
        meal: Weight(46.0, 46.0),
        meal_nearness: Weight(4.5, 0.50),
        health: Weight(0.20, 1.0),
        hunger: Weight(-0.40, -0.40),
        hazard_cell: Weight(-3.0, -6.0),
        threatened_cell: Weight(0.0, 0.0),
        safe_cell: Weight(0.0, 0.0),
        off_centre: Weight(0.0, 0.0),
        length: Weight(0.0, 0.0),
        opponents: 1.00,
        dead_opponent: 0.0,
        takes_risks: false,
    };

    /// Against one snake, while hazards close in.
    pub const ROYALE: Self = Self {
        cell: Weight(1.1, 6.0),
        near_cell: Weight(2.6, 0.73),
        far_cell: Weight(5.1, 6.1),
        missing_cell: Weight(-37.0, -42.0),
        tail_in_reach: Weight(7.3, 3.9),
        lead: Weight(262.0, 151.0),
        first_lead: Weight(84.0, 95.0),
        meal: Weight(78.0, 73.0),
        meal_nearness: Weight(4.0, -0.47),
        health: Weight(0.55, 1.7),
        hunger: Weight(-0.19, -0.05),
        hazard_cell: Weight(0.01, -4.7),
        threatened_cell: Weight(-0.68, -0.11),
        safe_cell: Weight(0.12, 0.12),
        off_centre: Weight(-6.7, -7.2),
        length: Weight(28.0, 22.0),
        opponents: 1.37,
        dead_opponent: 0.0,
        takes_risks: true,
    };

    /// Against several snakes.
    pub const CROWD: Self = Self {
        cell: Weight(1.3, 11.6),
        near_cell: Weight(3.7, 0.07),
        far_cell: Weight(0.76, 7.4),
        missing_cell: Weight(-22.0, -26.0),
        tail_in_reach: Weight(13.0, 23.0),
        lead: Weight(180.0, 165.0),
        first_lead: Weight(60.0, 51.0),
        meal: Weight(52.0, 60.0),
        meal_nearness: Weight(2.8, -0.12),
        health: Weight(0.05, 0.92),
        hunger: Weight(-0.40, -0.29),
        hazard_cell: Weight(-3.0, -6.0),
        threatened_cell: Weight(-0.70, -0.10),
        safe_cell: Weight(0.12, 0.12),
        off_centre: Weight(-3.8, -4.3),
        length: Weight(56.0, 67.0),
        opponents: 1.06,
        dead_opponent: 469.0,
        takes_risks: true,
    };

    pub(crate) fn values(&mut self) -> Vec<&mut f32> {
        let terms = [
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
            &mut self.threatened_cell,
            &mut self.safe_cell,
            &mut self.off_centre,
            &mut self.length,
        ];
        let mut values = vec![&mut self.opponents, &mut self.dead_opponent];
        for Weight(empty, half_full) in terms {
            values.extend([empty, half_full]);
        }
        values
    }
}

impl Default for RivalWeights {
    fn default() -> Self {
        Self::DUEL
    }
}

impl Weight {
    /// Its value when the two snakes cover this share of the board.
    pub(super) fn at_fill(self, fill: f32) -> f32 {
        let Self(empty, half_full) = self;
        empty + (half_full - empty) * 2.0 * fill.min(MAX_FILL)
    }
}
