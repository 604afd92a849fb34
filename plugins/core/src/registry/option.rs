//! Named values that a mode or a modifier takes.

use std::ops::RangeInclusive;

use crate::progress::Progress;
use crate::say;
use crate::spec::RoundSpec;

/// A wide range is offered in steps, so that a menu can go round it.
const MOST_CHOICES: u32 = 20;

/// A value that `--option NAME=VALUE` sets. Rounds with different values have different tables.
#[derive(Clone, Debug)]
#[must_use]
pub struct RuleOption {
    name: &'static str,
    help: &'static str,
    number: Option<Number>,
    choices: Option<fn(&Progress) -> Vec<String>>,
}

#[derive(Clone, Debug)]
struct Number {
    range: RangeInclusive<u32>,
    default: u32,
}

impl RuleOption {
    /// An option that takes any text. Read it with [`RoundSpec::option`], and check it in
    /// [`Rule::prepare`](crate::prelude::Rule::prepare).
    pub fn new(name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            help,
            number: None,
            choices: None,
        }
    }

    /// Makes it a whole number, which the game checks, fills in if it is not given, and offers on
    /// the New Game screen. Read it with [`RoundSpec::number`].
    pub fn number(self, range: RangeInclusive<u32>, default: u32) -> Self {
        Self {
            number: Some(Number { range, default }),
            ..self
        }
    }

    /// Offers these values on the New Game screen.
    pub fn in_menu(self, choices: fn(&Progress) -> Vec<String>) -> Self {
        Self {
            choices: Some(choices),
            ..self
        }
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line about it.
    pub fn help(&self) -> &'static str {
        self.help
    }

    /// The values that the New Game screen offers.
    pub fn choices(&self, progress: &Progress) -> Vec<String> {
        match (self.choices, &self.number) {
            (Some(choices), _) => choices(progress),
            (None, Some(Number { range, default })) => {
                let step = range.end().saturating_sub(*range.start()) / MOST_CHOICES + 1;
                let mut numbers: Vec<_> = range.clone().step_by(step as usize).collect();
                numbers.push(*default);
                numbers.sort_unstable();
                numbers.dedup();
                numbers.iter().map(u32::to_string).collect()
            }
            (None, None) => Vec::new(),
        }
    }

    /// A number's value in this spec, or its default.
    pub(super) fn number_in(&self, spec: &RoundSpec, name: &str) -> Result<Option<u32>, String> {
        let Some(Number { range, default }) = &self.number else {
            return Ok(None);
        };
        let number = spec
            .option(name)
            .map_or(Some(*default), |text| text.parse().ok());
        let (least, most) = (range.start(), range.end());
        let fault = || say!("option-range", name, least, most);
        number
            .filter(|number| range.contains(number))
            .map(Some)
            .ok_or_else(fault)
    }
}
