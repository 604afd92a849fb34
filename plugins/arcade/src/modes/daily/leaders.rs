//! Who has done best today, of all who share the score tables: a family, or a server's guests.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::{Scores, TableRules, TableSpeed};
use jiff::civil::Date;

use super::day::{Rules, date_of};

/// Each name with its best score by the day's own rules, from the highest.
pub(super) fn leaders(scores: &Scores, date: Date) -> Vec<(&str, u32)> {
    let mut results = Vec::new();
    for table in &scores.tables {
        if table
            .rules
            .as_ref()
            .is_some_and(|rules| is_the_days(rules, date))
        {
            let entries = table.entries.iter();
            results.extend(entries.map(|entry| (entry.name.as_str(), entry.score)));
        }
    }

    results.sort_by_key(|&(_, score)| Reverse(score));
    let mut listed = BTreeSet::new();
    results.retain(|&(name, _)| listed.insert(name));
    results
}

fn is_the_days(rules: &TableRules, date: Date) -> bool {
    let TableSpeed::Difficulty(difficulty) = rules.speed else {
        return false;
    };
    let mut spec = RoundSpec::default();
    spec.difficulty = difficulty;
    spec.options = rules.options.clone();
    spec.modifiers = rules.modifiers.iter().map(|rule| rule.id.clone()).collect();
    spec.food = rules.food;
    spec.wrap = rules.wrap;

    rules.mode.id == "daily"
        && date_of(&spec) == Some(date)
        && Rules::of(&spec, date) == Rules::TheDays
}
