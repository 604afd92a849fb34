//! What [`Progress`] remembers of the days that were played.

use ecsnake_core::prelude::*;
use jiff::{ToSpan, civil::Date};

use super::day::{Medal, Rules, Twist, day_number};

/// The last day played, the days in a row up to it, and its best score at any speed.
const LAST_DAY: &str = "daily.day";
const STREAK: &str = "daily.streak";
const LAST_SCORE: &str = "daily.score";

/// How many weeks the Daily screen shows.
pub(super) const WEEKS_SHOWN: i32 = 5;

fn played_key(date: Date) -> String {
    format!("daily.played.{date}")
}

fn best_key(date: Date) -> String {
    format!("daily.best.{date}")
}

/// What the player made of a day that they played.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct DayResult {
    /// The best score by the day's own rules, or 0.
    pub best: u64,
    pub medal: Option<Medal>,
}

impl DayResult {
    /// Earlier releases stored only the streak and its last score, so those are read as well.
    pub fn of(progress: &Progress, date: Date) -> Option<Self> {
        let days_before_last = progress.get(LAST_DAY).checked_sub(day_number(date));
        let is_in_streak = days_before_last.is_some_and(|days| days < progress.get(STREAK));
        if !is_in_streak && progress.get(&played_key(date)) == 0 {
            return None;
        }

        let twist = Twist::of(date);
        let best = if twist.is_none() && days_before_last == Some(0) {
            progress.get(LAST_SCORE)
        } else {
            progress.get(&best_key(date))
        };
        let medal = twist.and_then(|twist| twist.medal(best));
        Some(Self { best, medal })
    }
}

/// The days in a row up to today or yesterday, or 0 if the streak is broken.
pub(super) fn streak(progress: &Progress, today: Date) -> u64 {
    if progress.get(LAST_DAY).saturating_add(1) >= day_number(today) {
        progress.get(STREAK)
    } else {
        0
    }
}

/// The best score of any round that kept the streak on this day, if it is the last one played.
pub(super) fn best_at_any_speed(progress: &Progress, date: Date) -> u64 {
    if progress.get(LAST_DAY) == day_number(date) {
        progress.get(LAST_SCORE)
    } else {
        0
    }
}

pub(super) fn add_round(progress: &mut Progress, date: Date, rules: Rules, score: u64) {
    write_out_past_days(progress, date);

    progress.set(&played_key(date), 1);
    if rules == Rules::TheDays && score > progress.get(&best_key(date)) {
        progress.set(&best_key(date), score);
    }
    extend_streak(progress, day_number(date), score);
}

/// Gives keys of their own to the days that only the streak tells of, before that moves on.
fn write_out_past_days(progress: &mut Progress, today: Date) {
    for date in today.series(-1.day()).take(7 * WEEKS_SHOWN as usize) {
        if let Some(result) = DayResult::of(progress, date) {
            progress.set(&played_key(date), 1);
            progress.set(&best_key(date), result.best);
        }
    }
}

fn extend_streak(progress: &mut Progress, day: u64, score: u64) {
    // Another game may have gone on to the next day.
    let Some(days_since_last) = day.checked_sub(progress.get(LAST_DAY)) else {
        return;
    };

    let streak = match days_since_last {
        0 => progress.get(STREAK),
        1 => progress.get(STREAK).saturating_add(1),
        _ => 1,
    };
    progress.set(LAST_DAY, day);
    progress.set(STREAK, streak);

    if days_since_last > 0 || score > progress.get(LAST_SCORE) {
        progress.set(LAST_SCORE, score);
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
        progress.set(LAST_DAY, day_number(last_day));
        progress.set(STREAK, 3);
        progress.set(LAST_SCORE, 900);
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
            (10, 90, 2, 90),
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
        assert_eq!(best_at_any_speed(&progress, today), 900);
        assert_eq!(streak(&progress, today), 3);
    }
}
