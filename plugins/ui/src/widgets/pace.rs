//! The speeds that the menus offer.

use ecsnake_core::prelude::*;
use ecsnake_storage::Settings;
use strum::VariantArray;

use super::menu::cycle;

/// A starting speed, and whether it then stays the same.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Pace {
    pub difficulty: Difficulty,
    pub is_steady: bool,
}

impl Pace {
    pub fn of_settings(settings: &Settings) -> Self {
        Self {
            difficulty: settings.difficulty,
            is_steady: settings.steady,
        }
    }

    pub fn of_round(spec: &RoundSpec) -> Self {
        Self {
            difficulty: spec.difficulty,
            is_steady: spec.is_steady(),
        }
    }

    pub fn put_in_settings(self, settings: &mut Settings) {
        settings.difficulty = self.difficulty;
        settings.steady = self.is_steady;
    }

    pub fn put_in_round(self, spec: &mut RoundSpec) {
        spec.set_speed(self.difficulty, self.is_steady);
    }

    pub fn next(self, steps: i32) -> Self {
        cycle(&Self::all(), &self, steps)
    }

    pub fn title(self) -> String {
        let difficulty = say!(&format!("difficulty-{}", self.difficulty));
        if self.is_steady {
            say!("steady", difficulty)
        } else {
            difficulty
        }
    }

    pub fn help(self) -> String {
        if self.is_steady {
            say!("steady-help")
        } else {
            say!("difficulty-help")
        }
    }

    /// What to call a constant time for each move.
    pub fn title_of_tick(millis: u32) -> String {
        let is_it = |pace: &Self| pace.is_steady && pace.difficulty.first_tick_ms() == millis;
        match Self::all().into_iter().find(is_it) {
            Some(pace) => pace.title(),
            None => say!("millis-a-move", millis),
        }
    }

    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for &difficulty in Difficulty::VARIANTS {
            for is_steady in [false, true] {
                all.push(Self {
                    difficulty,
                    is_steady,
                });
            }
        }
        all
    }
}
