//! How snakes and rounds end.

use std::fmt;

use crate::geometry::Position;
use crate::spec::seat::Seat;

/// What killed a snake.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[non_exhaustive]
pub enum Cause {
    /// A wall or the border.
    Wall,
    /// Its own body.
    OwnBody,
    /// Another snake.
    Snake,
    /// A plugin's rule, in one lower-case word such as `"poison"`.
    Other(&'static str),
}

impl Cause {
    /// It ran out of [health](crate::prelude::HealthRules).
    pub const STARVED: Self = Self::Other("starved");
    /// The same, in a hazard.
    pub const HAZARD: Self = Self::Other("hazard");
}

/// The word that `sim --json` prints.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wall => "wall",
            Self::OwnBody => "self",
            Self::Snake => "snake",
            Self::Other(word) => word,
        })
    }
}

/// How and where a snake died.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Death {
    /// What killed it.
    pub cause: Cause,
    /// The cell that it ran into, or its head if a plugin killed it.
    pub at: Position,
    /// When.
    pub tick: u64,
    /// The other snake that it ran into, if it did.
    pub killer: Option<Killer>,
}

/// The other snake in a crash.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Killer {
    /// Whose it is.
    pub seat: Seat,
    /// Whether their heads met. If not, its body was in the way.
    pub head_to_head: bool,
}

impl Killer {
    /// The body of the snake in this seat.
    pub const fn body(seat: Seat) -> Self {
        Self {
            seat,
            head_to_head: false,
        }
    }

    /// The head of the snake in this seat.
    pub const fn head(seat: Seat) -> Self {
        Self {
            seat,
            head_to_head: true,
        }
    }
}

/// The kinds of end that a round can have.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Ending {
    /// A snake met the mode's goal, or outlived the others.
    Won,
    /// There is no room left for food.
    Filled,
    /// No snake is alive.
    Died,
    /// The time or the moves ran out.
    Timeout,
}

/// How a round ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The kind of end.
    pub ending: Ending,
    /// Who won, if anyone. Its [team](crate::prelude::Round::is_won_by) wins with it.
    pub winner: Option<Seat>,
}

impl Outcome {
    /// This seat wins.
    pub const fn won(seat: Seat) -> Self {
        Self {
            ending: Ending::Won,
            winner: Some(seat),
        }
    }

    /// Everyone loses.
    pub const fn died() -> Self {
        Self {
            ending: Ending::Died,
            winner: None,
        }
    }

    /// Time is up.
    pub const fn timeout() -> Self {
        Self {
            ending: Ending::Timeout,
            winner: None,
        }
    }

    pub(crate) const fn filled(longest: Option<Seat>) -> Self {
        Self {
            ending: Ending::Filled,
            winner: longest,
        }
    }
}

/// How the rounds of a mode rank.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Ranking {
    /// A top ten by score, for rounds with one snake.
    HighestScore,
    /// The snakes are a team. They play on until none is alive, and the sum of their scores ranks.
    TeamScore,
    /// No score table.
    Unranked,
}
