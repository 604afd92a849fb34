//! The past weeks, as a table of each day's best score and medal.

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;
use jiff::{ToSpan, civil::Date};

use super::day::Medal;
use super::history::DayResult;

const WEEKS_SHOWN: i32 = 5;
/// A row of headings, and one for each week.
pub(super) const CALENDAR_ROWS: i32 = 1 + WEEKS_SHOWN;
/// The date of a week's Monday, and a space.
const WEEK_COLUMNS: i32 = 6;
const MOST_DAY_COLUMNS: i32 = 8;

/// A score, marked with its medal.
pub(super) fn marked(paint: &Painter, medal: Medal, text: &str) -> (String, Style) {
    let role = match medal {
        Medal::Bronze => Role::Bronze,
        Medal::Silver => Role::Silver,
        Medal::Gold => Role::Gold,
    };
    (format!("{} {text}", medal.mark()), paint.role(role).bold())
}

/// As many weeks as fit, with this one last.
pub(super) fn draw_calendar(paint: &mut Painter, area: Rect, progress: &Progress, today: Date) {
    let day_columns = ((area.width - WEEK_COLUMNS) / 7).min(MOST_DAY_COLUMNS);
    let mut area = area.centred(WEEK_COLUMNS + 7 * day_columns, area.height);

    let mut headings = area.take_top(1);
    headings.take_left(WEEK_COLUMNS);
    for day in 1..=7 {
        let cell = headings.take_left(day_columns);
        paint.centre(cell, &say!("weekday", day), paint.faint());
    }

    let days_since_monday = today.weekday().to_monday_zero_offset();
    let this_monday = today.saturating_sub(days_since_monday.days());
    for weeks_ago in (0..area.height.min(WEEKS_SHOWN)).rev() {
        let monday = this_monday.saturating_sub(weeks_ago.weeks());
        let mut row = area.take_top(1);
        let label = monday.strftime("%m-%d").to_string();
        paint.left(row.take_left(WEEK_COLUMNS), &label, paint.faint());

        let week = monday.series(1.day()).take(7);
        for date in week.take_while(|&date| date <= today) {
            let (text, style) = match DayResult::of(progress, date) {
                Some(result) => describe(paint, result, day_columns),
                None if date == today => (today_mark(day_columns), paint.accent()),
                None => (paint.pick("·", ".").to_owned(), paint.faint()),
            };
            paint.centre(row.take_left(day_columns), &text, style);
        }
    }
}

fn today_mark(columns: i32) -> String {
    let word = say!("calendar-today");
    if width(&word) <= columns {
        word
    } else {
        "?".to_owned()
    }
}

/// In a narrow column there is room only for a symbol.
fn describe(paint: &Painter, result: DayResult, columns: i32) -> (String, Style) {
    let best = result.best.to_string();
    let (text, style) = match result.medal {
        Some(medal) => marked(paint, medal, &best),
        None if result.best == 0 => (say!("calendar-played"), Style::PLAIN),
        None => (best, Style::PLAIN),
    };
    if width(&text) <= columns {
        (text, style)
    } else {
        (result.mark().to_string(), style)
    }
}
