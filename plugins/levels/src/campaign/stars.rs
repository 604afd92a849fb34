//! How a win is graded. Any win earns one star, and a stage's rule says what earns two and three.

use ecsnake_core::prelude::*;

pub(super) const MOST_STARS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Measure {
    /// The fewest moves that would have reached each food, as a percentage of the moves made.
    Directness,
    /// With the most that one food can score, and one prize.
    Points { a_meal: u32, a_prize: u32 },
    /// The food that the rival ate. Less is better.
    RivalFood,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct StarRule {
    pub measure: Measure,
    /// The value that earns two stars.
    pub two: u32,
    /// The value that earns three.
    pub three: u32,
}

impl StarRule {
    pub const USUAL: Self = Self {
        measure: Measure::Directness,
        two: 65,
        three: 85,
    };

    /// The stars for a win with this value.
    pub fn stars_for(self, value: u32) -> usize {
        let meets = |mark| match self.measure {
            Measure::Directness | Measure::Points { .. } => value >= mark,
            Measure::RivalFood => value <= mark,
        };
        1 + usize::from(meets(self.two)) + usize::from(meets(self.three))
    }

    /// What it takes to earn one star more than these, if there is one more.
    pub fn next_star(self, stars: usize) -> Option<String> {
        let mark = match stars {
            1 => self.two,
            2 => self.three,
            _ => return None,
        };
        let stars = stars + 1;

        Some(match self.measure {
            Measure::Directness => say!("star-needs-directness", stars, mark),
            Measure::Points { .. } => say!("star-needs-points", stars, mark),
            Measure::RivalFood => say!("star-needs-rival-food", stars, mark),
        })
    }

    pub fn explain(self) -> String {
        let Self { two, three, .. } = self;
        match self.measure {
            Measure::Directness => say!("stars-for-directness", two, three),
            Measure::Points { .. } => say!("stars-for-points", two, three),
            Measure::RivalFood => say!("stars-for-rival-food", two, three),
        }
    }
}

/// Such as `★★☆`.
pub(super) fn star_marks(stars: usize) -> String {
    "★".repeat(stars) + &"☆".repeat(MOST_STARS - stars)
}
