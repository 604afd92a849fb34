//! A day's result, in a few lines that can be pasted anywhere.

use ecsnake_core::prelude::*;
use jiff::civil::Date;

use super::day::Twist;
use super::history::{DayResult, easier_best, streak};

/// There are none for a day that was not played.
pub(super) fn lines_to_share(progress: &Progress, titles: &Titles, date: Date) -> Vec<String> {
    let Some(result) = DayResult::of(progress, date) else {
        return Vec::new();
    };

    let easier_best = easier_best(progress, date);
    let score = match result.medal {
        Some(medal) => say!("share-medal", medal = medal.name(), score = result.best),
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

    vec![say!("share-title", date), score, details]
}
