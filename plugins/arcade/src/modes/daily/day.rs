//! What a date decides: the seed, the twist, and the scores that win a medal.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ecsnake_core::prelude::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};

/// The option that holds a round's date.
pub(super) const DATE: &str = "date";
const OBSTACLES: &str = "obstacles";

/// Days before this one have no twist and no medals, as when they were played.
const FIRST_TWIST: Date = Date::constant(2026, 12, 29);

/// The order decides the rounds of past days, so it must not change.
/// docs/playing.md says how the scores were chosen.
#[rustfmt::skip]
static TWISTS: [Twist; 7] = [
    Twist { modifier: "bonus",    bronze: 70, silver: 280, gold: 600 },
    Twist { modifier: "portals",  bronze: 70, silver: 280, gold: 500 },
    Twist { modifier: "fog",      bronze: 60, silver: 220, gold: 400 },
    Twist { modifier: "shield",   bronze: 70, silver: 270, gold: 450 },
    Twist { modifier: "closing",  bronze: 60, silver: 190, gold: 350 },
    Twist { modifier: "boost",    bronze: 70, silver: 400, gold: 750 },
    Twist { modifier: "restless", bronze: 70, silver: 250, gold: 450 },
];

/// The modifier that a day adds, and the scores that win a medal with it.
pub(super) struct Twist {
    pub modifier: &'static str,
    bronze: u64,
    silver: u64,
    gold: u64,
}

impl Twist {
    /// Each run of seven days has every twist, and starts one twist later than the run before.
    pub fn of(date: Date) -> Option<&'static Self> {
        let days = day_number(date).checked_sub(day_number(FIRST_TWIST))? as usize;
        let weeks = days / TWISTS.len();
        Some(&TWISTS[(days + weeks) % TWISTS.len()])
    }

    pub fn score_for(&self, medal: Medal) -> u64 {
        match medal {
            Medal::Bronze => self.bronze,
            Medal::Silver => self.silver,
            Medal::Gold => self.gold,
        }
    }

    /// The best medal that this score wins.
    pub fn medal(&self, score: u64) -> Option<Medal> {
        let mut medals = Medal::ALL.into_iter();
        medals.rfind(|&medal| score >= self.score_for(medal))
    }

    /// The first medal that this score does not win.
    pub fn next_medal(&self, score: u64) -> Option<Medal> {
        let mut medals = Medal::ALL.into_iter();
        medals.find(|&medal| score < self.score_for(medal))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The marks differ in shape, so they need no colour.
    pub fn mark(self) -> char {
        match self {
            Self::Bronze => '●',
            Self::Silver => '◆',
            Self::Gold => '★',
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Bronze => say!("medal-bronze"),
            Self::Silver => say!("medal-silver"),
            Self::Gold => say!("medal-gold"),
        }
    }
}

/// How a round's rules compare with those that everyone has on its day.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Rules {
    /// The same, at normal speed or faster. Its score can be the day's best.
    TheDays,
    /// At an easy or a steady speed, or saved by a release with no twists. It keeps the streak.
    Easier,
    /// Anything else, which is practice.
    Changed,
}

impl Rules {
    pub fn of(spec: &RoundSpec, date: Date) -> Self {
        let usual = RoundSpec::default();
        let modifiers = modifiers_of(date);
        let is_the_days = |id: &String| modifiers.contains(&id.as_str());

        let is_changed = spec.food != usual.food
            || spec.wrap != usual.wrap
            || !spec.modifiers.iter().all(is_the_days);
        let is_easier = spec.difficulty < Difficulty::Normal
            || spec.tick_ms.is_some()
            || spec.modifiers.len() < modifiers.len();

        if is_changed {
            Self::Changed
        } else if is_easier {
            Self::Easier
        } else {
            Self::TheDays
        }
    }
}

fn modifiers_of(date: Date) -> Vec<&'static str> {
    match Twist::of(date) {
        Some(twist) => vec![OBSTACLES, twist.modifier],
        None => vec![OBSTACLES],
    }
}

/// Makes a spec the round of its date, which is today's if it has none.
pub(super) fn complete(spec: &mut RoundSpec, today: Date) -> Result<(), String> {
    if spec.level.is_some() {
        return Err(say!("daily-takes-no-level"));
    }

    let date = match spec.option(DATE) {
        Some(text) => parse_date(text)?,
        None => today,
    };
    spec.set_option(DATE, date);
    // The date's own digits: 2031-07-04 is seed 20310704.
    spec.seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    spec.size = Size::default();
    for id in modifiers_of(date) {
        spec.modifiers.insert(id.to_owned());
    }
    Ok(())
}

/// The request that [`complete`] made this spec from, for whichever day it is by now.
pub(super) fn undated(spec: &RoundSpec, date: Date) -> RoundSpec {
    let mut request = spec.clone();
    request.options.remove(DATE);
    for id in modifiers_of(date) {
        request.modifiers.remove(id);
    }
    request
}

/// When today ends.
pub(super) fn midnight(clock: &WallClock) -> SystemTime {
    const DAY_SECONDS: u64 = 24 * 60 * 60;

    let since_epoch = clock.now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let days = since_epoch.as_secs() / DAY_SECONDS;
    UNIX_EPOCH + Duration::from_secs((days + 1) * DAY_SECONDS)
}

pub(super) fn until_midnight(clock: &WallClock) -> Duration {
    let left = midnight(clock).duration_since(clock.now());
    left.unwrap_or_default()
}

fn parse_date(text: &str) -> Result<Date, String> {
    match text.trim().parse::<Date>() {
        // jiff would also take a time and a zone, and drop them.
        Ok(date) if date.year() >= 0 && date.to_string() == text.trim() => Ok(date),
        _ => Err(say!("bad-date", text = format!("{text:?}"))),
    }
}

/// A replay's spec comes from a file, unchecked, so it may have no date.
pub(super) fn date_of(spec: &RoundSpec) -> Option<Date> {
    parse_date(spec.option(DATE)?).ok()
}

/// In UTC, so that the day changes for everyone at once.
pub(super) fn today(clock: &WallClock) -> Date {
    let now = Timestamp::try_from(clock.now()).unwrap_or_default();
    TimeZone::UTC.to_datetime(now).date()
}

/// Counting from 1, so that 0 means never.
pub(super) fn day_number(date: Date) -> u64 {
    1 + date.duration_since(Date::MIN).as_hours() as u64 / 24
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::ToSpan;

    use super::*;

    #[test]
    fn every_week_has_every_twist_and_no_twist_comes_twice_in_a_row() {
        let dates = FIRST_TWIST.series(1.day()).take(70);
        let twists: Vec<_> = dates
            .map(|date| Twist::of(date).unwrap().modifier)
            .collect();

        for week in twists.chunks(7) {
            assert_eq!(BTreeSet::from_iter(week).len(), 7, "{week:?}");
        }
        assert!(twists.windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn a_medal_is_won_at_its_score_and_not_before() {
        let twist = Twist::of(FIRST_TWIST).unwrap();
        for (score, medal, next) in [
            (69, None, Some(Medal::Bronze)),
            (70, Some(Medal::Bronze), Some(Medal::Silver)),
            (599, Some(Medal::Silver), Some(Medal::Gold)),
            (600, Some(Medal::Gold), None),
        ] {
            assert_eq!(twist.medal(score), medal);
            assert_eq!(twist.next_medal(score), next);
        }
    }
}
