//! The mode's name and numbers, which both its rules and the protocol need.

use std::ops::RangeInclusive;

use ecsnake_core::prelude::*;

pub(crate) const MODE: &str = "battlesnake";
/// The label of the gauge.
pub(crate) const HEALTH: &str = "Health";
pub(crate) const FULL_HEALTH: u32 = 100;

pub(crate) struct Number {
    name: &'static str,
    help: &'static str,
    range: RangeInclusive<u32>,
    default: u32,
}

pub(crate) const TIMEOUT: Number = Number {
    name: "timeout",
    help: "The milliseconds that a bot at an address has for each move",
    range: 10..=10_000,
    default: 500,
};
pub(crate) const FOOD_CHANCE: Number = Number {
    name: "food-chance",
    help: "The chance of new food on each turn, in percent",
    range: 0..=100,
    default: 15,
};
pub(crate) const MINIMUM_FOOD: Number = Number {
    name: "minimum-food",
    help: "The food that is always on the board",
    range: 0..=1000,
    default: 1,
};

impl Number {
    pub fn option(self) -> RuleOption {
        RuleOption::new(self.name, self.help).number(self.range, self.default)
    }

    /// Its value in a round of this mode, and its default in any other.
    pub fn of(&self, spec: &RoundSpec) -> u32 {
        if spec.mode == MODE {
            spec.number(self.name)
        } else {
            self.default
        }
    }
}
