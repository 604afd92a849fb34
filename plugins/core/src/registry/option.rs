//! Named values that a mode, a modifier or a bot takes.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::round::progress::Progress;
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
    is_for_bot_authors: bool,
    is_carried_over: bool,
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
            is_for_bot_authors: false,
            is_carried_over: false,
        }
    }

    /// Makes it a whole number, which the game checks, fills in if it is not given, and offers on
    /// the Custom game screen. Read it with [`RoundSpec::number`].
    pub fn number(self, range: RangeInclusive<u32>, default: u32) -> Self {
        Self {
            number: Some(Number { range, default }),
            ..self
        }
    }

    /// Offers these values on the Custom game screen.
    pub fn in_menu(self, choices: fn(&Progress) -> Vec<String>) -> Self {
        Self {
            choices: Some(choices),
            ..self
        }
    }

    /// Puts it behind More on the Custom game screen, as a bot's own options are.
    pub fn for_bot_authors(self) -> Self {
        Self {
            is_for_bot_authors: true,
            ..self
        }
    }

    /// Whether it is behind More.
    pub fn is_for_bot_authors(&self) -> bool {
        self.is_for_bot_authors
    }

    /// Says that it holds what earlier rounds have earned, as a match's tally does. A round that
    /// has it is [assisted](crate::prelude::Round::is_assisted), unless it is the
    /// [sequel](crate::prelude::Rule::sequel) of one that was not.
    pub fn carried_over(self) -> Self {
        Self {
            is_carried_over: true,
            ..self
        }
    }

    /// Whether it is [carried over](Self::carried_over).
    pub fn is_carried_over(&self) -> bool {
        self.is_carried_over
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line about it.
    pub fn help(&self) -> &'static str {
        self.help
    }

    /// The values that the Custom game screen offers.
    pub fn choices(&self, progress: &Progress) -> Vec<String> {
        match (self.choices, &self.number) {
            (Some(choices), _) => choices(progress),
            (None, Some(number)) => number.choices().iter().map(u32::to_string).collect(),
            (None, None) => Vec::new(),
        }
    }

    /// `None` if this option is text.
    pub(super) fn default_number(&self) -> Option<u32> {
        self.number.as_ref().map(|number| number.default)
    }

    /// A number's value in this spec, or its default. `None` if this option is text.
    pub(super) fn number_in(&self, spec: &RoundSpec) -> Result<Option<u32>, String> {
        let Some(Number { range, default }) = &self.number else {
            return Ok(None);
        };
        let value = match spec.option(self.name) {
            Some(text) => text.parse().ok(),
            None => Some(*default),
        };
        match value {
            Some(value) if range.contains(&value) => Ok(Some(value)),
            _ => Err(say!(
                "option-range",
                name = self.name,
                least = range.start(),
                most = range.end()
            )),
        }
    }
}

impl Number {
    fn choices(&self) -> BTreeSet<u32> {
        let span = self.range.end().saturating_sub(*self.range.start());
        let step = span / MOST_CHOICES + 1;
        let steps = self.range.clone().step_by(step as usize);
        steps.chain([self.default]).collect()
    }
}
