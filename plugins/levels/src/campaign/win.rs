//! Grading a win, and remembering it.

use ecsnake_core::prelude::*;

use super::attempt::Attempt;
use super::record;
use super::stage::Stage;
use super::stars::Measure;

pub(super) struct Win {
    pub stage: &'static Stage,
    pub spec: RoundSpec,
    /// None for practice. A round that is watched shows what it would have earned.
    pub stars: usize,
    /// The value of the stage's measure.
    value: u32,
    /// That value in words.
    pub summary: String,
    pub standing: Standing,
}

/// Whether a win is the player's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Earned,
    ChangedRules,
    /// Stepped by hand, or lent to a bot for a while.
    Helped,
    /// A bot's round, a replay or a simulation.
    Watched,
}

impl Win {
    /// `None` unless the round is over and this snake has won it.
    pub fn of(round: &Round, snake: &Snake, score: Score, attempt: &Attempt) -> Option<Self> {
        if round.outcome()?.winner != Some(snake.seat()) {
            return None;
        }
        let stage = attempt.stage;

        let (value, summary) = match stage.star_rule.measure {
            Measure::Directness => {
                let percent = attempt.directness(round);
                let moves = round.tick();
                let fewest = attempt.fewest_moves;
                (percent, say!("won-directness", percent, moves, fewest))
            }
            Measure::Points { .. } => (score.0, say!("won-points", points = score.0)),
            Measure::RivalFood => {
                let food = attempt.rival_eaten;
                (food, say!("won-rival-food", food))
            }
        };

        let standing = Standing::of(round, attempt);
        let stars = match standing {
            Standing::Earned | Standing::Watched => stage.star_rule.stars_for(value),
            Standing::ChangedRules | Standing::Helped => 0,
        };

        Some(Self {
            stage,
            spec: round.spec().clone(),
            stars,
            value,
            summary,
            standing,
        })
    }

    pub fn remember(&self, progress: &mut Progress) {
        if self.standing != Standing::Earned {
            return;
        }
        record::remember_stars(progress, self.stage, self.stars);
        if self.stage.star_rule.measure == Measure::Directness {
            record::remember_directness(progress, self.stage, self.value);
        }
    }
}

impl Standing {
    fn of(round: &Round, attempt: &Attempt) -> Self {
        if !attempt.has_own_rules {
            Self::ChangedRules
        } else if round.is_assisted() {
            Self::Helped
        } else if round.is_live() && round.spec().players[0] == Player::Human {
            Self::Earned
        } else {
            Self::Watched
        }
    }
}
