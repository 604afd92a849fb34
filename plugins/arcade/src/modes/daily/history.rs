//! What [`Progress`] remembers of the days that were played.

use ecsnake_core::prelude::*;
use jiff::{Span, ToSpan, civil::Date};

use super::day::{Medal, Rules, Twist, day_number};

/// Earlier releases kept the last day played, the days in a row up to it, and its best score at any
/// speed. They are still honoured, and never written.
const OLD_LAST_DAY: &str = "daily.day";
const OLD_STREAK: &str = "daily.streak";
const OLD_LAST_SCORE: &str = "daily.score";

fn played_key(date: Date) -> String {
    format!("daily.played.{date}")
}

fn best_key(date: Date) -> String {
    format!("daily.best.{date}")
}

fn easier_key(date: Date) -> String {
    format!("daily.easier.{date}")
}

/// What the player made of a day that they played.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct DayResult {
    /// The best score by the day's own rules, or 0.
    pub best: u64,
    pub medal: Option<Medal>,
}

impl DayResult {
    pub fn of(progress: &Progress, date: Date) -> Option<Self> {
        if days_played_up_to(progress, date) == 0 {
            return None;
        }

        let twist = Twist::of(date);
        let mut best = progress.get(&best_key(date));
        if twist.is_none() {
            best = best.max(old_score(progress, date));
        }
        let medal = twist.and_then(|twist| twist.medal(best));
        Some(Self { best, medal })
    }

    /// Its medal's, or else a ring.
    pub fn mark(self) -> char {
        self.medal.map_or('○', Medal::mark)
    }
}

/// The days in a row up to today or yesterday, or 0 if the streak is broken.
///
/// It is counted from the days themselves, so a round that was played under a wrong clock leaves
/// the others alone.
pub(super) fn streak(progress: &Progress, today: Date) -> u64 {
    let mut date = today;
    if days_played_up_to(progress, today) == 0 {
        date = today.saturating_sub(1.day());
    }

    let mut streak = 0;
    while let days @ 1.. = days_played_up_to(progress, date) {
        streak += days;
        let Some(earlier) = days_before(date, days) else {
            break;
        };
        date = earlier;
    }
    streak
}

/// The days in a row that one entry tells of: this day alone, or an old streak as far as this day.
fn days_played_up_to(progress: &Progress, date: Date) -> u64 {
    let in_old_streak = match progress.get(OLD_LAST_DAY).checked_sub(day_number(date)) {
        Some(days_after) => progress.get(OLD_STREAK).saturating_sub(days_after),
        None => 0,
    };
    let is_played = progress.get(&played_key(date)) > 0;
    in_old_streak.max(is_played.into()).min(day_number(date))
}

fn days_before(date: Date, days: u64) -> Option<Date> {
    let span = Span::new().try_days(days as i64).ok()?;
    date.checked_sub(span).ok()
}

fn old_score(progress: &Progress, date: Date) -> u64 {
    if progress.get(OLD_LAST_DAY) == day_number(date) {
        progress.get(OLD_LAST_SCORE)
    } else {
        0
    }
}

/// The best score of the rounds that only kept the streak on this day.
pub(super) fn easier_best(progress: &Progress, date: Date) -> u64 {
    progress
        .get(&easier_key(date))
        .max(old_score(progress, date))
}

pub(super) fn add_round(progress: &mut Progress, date: Date, rules: Rules, score: u64) {
    progress.set(&played_key(date), 1);

    let key = match rules {
        Rules::TheDays => best_key(date),
        Rules::Easier | Rules::Changed => easier_key(date),
    };
    if score > progress.get(&key) {
        progress.set(&key, score);
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn best(progress: &Progress, date: Date) -> Option<u64> {
        DayResult::of(progress, date).map(|result| result.best)
    }

    /// As an earlier release left it, after three days in a row.
    fn old_progress(last_day: Date) -> Progress {
        let mut progress = Progress::default();
        progress.set(OLD_LAST_DAY, day_number(last_day));
        progress.set(OLD_STREAK, 3);
        progress.set(OLD_LAST_SCORE, 900);
        progress
    }

    #[test]
    fn a_streak_counts_days_in_a_row_and_each_day_keeps_its_own_best() {
        let mut progress = Progress::default();
        for (day, score, days_in_a_row, days_best) in [
            (10, 40, 1, 40),
            (11, 10, 2, 10),
            (11, 30, 2, 30),
            (11, 20, 2, 30),
            (10, 90, 1, 90),
            (13, 0, 1, 0),
        ] {
            let day = date(2031, 7, day);
            add_round(&mut progress, day, Rules::TheDays, score);
            assert_eq!(streak(&progress, day), days_in_a_row, "{day}");
            assert_eq!(best(&progress, day), Some(days_best), "{day}");
        }

        assert_eq!(best(&progress, date(2031, 7, 11)), Some(30));
        assert_eq!(best(&progress, date(2031, 7, 12)), None);
        assert_eq!(streak(&progress, date(2031, 7, 14)), 1);
        assert_eq!(streak(&progress, date(2031, 7, 15)), 0);
    }

    #[test]
    fn a_round_under_a_clock_that_is_a_year_ahead_leaves_the_streak_alone() {
        let mut progress = old_progress(date(2027, 1, 9));
        add_round(&mut progress, date(2028, 1, 10), Rules::TheDays, 10);
        for day in 10..=12 {
            add_round(&mut progress, date(2027, 1, day), Rules::TheDays, 10);
        }

        assert_eq!(streak(&progress, date(2027, 1, 12)), 6);
    }

    #[test]
    fn a_streak_that_an_earlier_release_left_in_the_future_is_mended() {
        let mut progress = old_progress(date(2028, 1, 10));
        for day in 10..=11 {
            progress.set(&played_key(date(2027, 1, day)), 1);
        }

        assert_eq!(streak(&progress, date(2027, 1, 12)), 2);
    }

    #[test]
    fn an_old_streak_and_its_best_stay_in_the_history_once_it_is_broken() {
        let mut progress = old_progress(date(2026, 12, 27));
        add_round(&mut progress, date(2026, 12, 30), Rules::TheDays, 10);

        let bests = [24, 25, 26, 27, 28].map(|day| best(&progress, date(2026, 12, day)));
        assert_eq!(bests, [None, Some(0), Some(0), Some(900), None]);
        let old_day = DayResult::of(&progress, date(2026, 12, 27)).unwrap();
        assert_eq!(old_day.medal, None);
    }

    #[test]
    fn an_old_releases_score_on_a_day_with_a_twist_is_not_that_days_best() {
        let today = date(2026, 12, 29);
        let mut progress = old_progress(today);
        add_round(&mut progress, today, Rules::TheDays, 10);

        assert_eq!(best(&progress, today), Some(10));
        assert_eq!(easier_best(&progress, today), 900);
        assert_eq!(streak(&progress, today), 3);
    }
}
