//! The names and numbers that both the rules and the protocol need.

use std::ops::RangeInclusive;

use ecsnake_core::prelude::*;

pub(crate) const MODE: &str = "battlesnake";
pub(crate) const ROYALE: &str = "royale";
/// The label of the gauge.
pub(crate) const HEALTH: &str = "Health";
pub(crate) const FULL_HEALTH: u32 = 100;

pub(crate) struct NumberOption {
    /// The mode or modifier that it belongs to.
    rule: &'static str,
    name: &'static str,
    /// What a request calls it.
    field: &'static str,
    help: &'static str,
    range: RangeInclusive<u32>,
    pub default: u32,
}

pub(crate) const TIMEOUT: NumberOption = NumberOption {
    rule: MODE,
    name: "timeout",
    field: "timeout",
    help: "The milliseconds that a bot at an address has for each move",
    range: 10..=10_000,
    default: 500,
};
pub(crate) const FOOD_CHANCE: NumberOption = NumberOption {
    rule: MODE,
    name: "food-chance",
    field: "foodSpawnChance",
    help: "The chance of new food on each turn, in percent",
    range: 0..=100,
    default: 15,
};
pub(crate) const MINIMUM_FOOD: NumberOption = NumberOption {
    rule: MODE,
    name: "minimum-food",
    field: "minimumFood",
    help: "The food that is always on the board",
    range: 0..=1000,
    default: 1,
};
pub(crate) const SHRINK_EVERY: NumberOption = NumberOption {
    rule: ROYALE,
    name: "shrink-every",
    field: "shrinkEveryNTurns",
    help: "The turns between one row of hazards and the next",
    range: 1..=100,
    default: 25,
};
pub(crate) const HAZARD_DAMAGE: NumberOption = NumberOption {
    rule: ROYALE,
    name: "hazard-damage",
    field: "hazardDamagePerTurn",
    help: "The extra health that a turn in a hazard costs",
    range: 1..=FULL_HEALTH,
    default: 14,
};

impl NumberOption {
    pub fn declare(self) -> RuleOption {
        RuleOption::new(self.name, self.help).number(self.range, self.default)
    }

    /// Gives it a request's value. With none, it keeps its default.
    pub fn set(&self, spec: &mut RoundSpec, value: Option<u32>) -> Result<(), String> {
        let Some(value) = value else {
            return Ok(());
        };
        if !self.range.contains(&value) {
            return Err(say!(
                "request-bad-setting",
                field = self.field,
                least = *self.range.start(),
                most = *self.range.end()
            ));
        }
        spec.set_option(self.name, value);
        Ok(())
    }

    /// Its value in a round that has its rule, and its default in any other.
    pub fn of(&self, spec: &RoundSpec) -> u32 {
        if spec.mode == self.rule || spec.modifiers.contains(self.rule) {
            spec.number(self.name)
        } else {
            self.default
        }
    }
}
