//! A day's result, in a few lines that can be pasted anywhere.

use ecsnake_core::prelude::*;
use jiff::{ToSpan, civil::Date};

use super::day::Twist;
use super::history::{DayResult, easier_best, streak};

const NOT_PLAYED: char = '·';

/// There are none for a day that was not played.
pub(super) fn lines_to_share(progress: &Progress, titles: &Titles, date: Date) -> Vec<String> {
    let Some(result) = DayResult::of(progress, date) else {
        return Vec::new();
    };

    let easier_best = easier_best(progress, date);
    let score = match result.medal {
        Some(medal) => {
            let words = say!("share-medal", medal = medal.name(), score = result.best);
            format!("{} {words}", medal.mark())
        }
        None if result.best == 0 && easier_best > 0 => say!("share-easier", score = easier_best),
        None => say!("share-no-medal", score = result.best),
    };

    let streak = say!("streak", days = streak(progress, date));
    let details = match Twist::of(date) {
        Some(twist) => say!(
            "share-twist",
            twist = titles.modifier(twist.modifier),
            streak
        ),
        None => streak,
    };

    vec![
        say!("share-title", date),
        score,
        week(progress, date),
        details,
    ]
}

/// A symbol for each of the seven days up to this one.
fn week(progress: &Progress, last_day: Date) -> String {
    let symbol = |days_ago: i32| {
        let date = last_day.saturating_sub(days_ago.days());
        match DayResult::of(progress, date) {
            Some(result) => result.mark(),
            None => NOT_PLAYED,
        }
    };
    let symbols: Vec<String> = (0..7).rev().map(symbol).map(String::from).collect();
    say!("share-week", symbols = symbols.join(" "))
}
