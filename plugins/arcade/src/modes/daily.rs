//! The `daily` mode: the date fixes the seed, so everyone plays the same round.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};

const OPTION: &str = "date";
/// Keys in [`Progress`]: the last day played, the days in a row up to it, and that day's best.
const DAY: &str = "daily.day";
const STREAK: &str = "daily.streak";
const SCORE: &str = "daily.score";
const LENGTH: &str = "daily.length";

pub(crate) fn plugin(app: &mut App) {
    let open = |world: &mut World| {
        let mut request = usual_round(world);
        request.mode = "daily".to_owned();
        Go::Play(request)
    };
    app.register_entry(
        MenuEntry::new("daily", "Daily", open)
            .note(streak_note)
            .way_to_play(),
    );
    app.register_mode(
        Mode::new(
            "daily",
            "Daily",
            "Today's obstacles and food, the same for everyone",
        )
        .option(RuleOption::new(
            OPTION,
            "The day to play, as YYYY-MM-DD; by default, today in UTC",
        ))
        .prepare(seed_from_date)
        .on_start(show_date)
        .on_end(count_day),
    );
}

fn seed_from_date(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.level.is_some() {
        return Err(say!("daily-takes-no-level"));
    }
    spec.size = Size::default();
    let date = spec
        .option(OPTION)
        .map_or_else(|| Ok(today()), parse_date)?;
    spec.set_option(OPTION, date);
    // The date's own digits: 2031-07-04 is seed 20310704.
    spec.seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    spec.modifiers.insert("obstacles".to_owned());
    Ok(())
}

fn parse_date(text: &str) -> Result<Date, String> {
    // jiff would also take a time and a zone, and drop them.
    let is_plain = |date: &Date| date.year() >= 0 && date.to_string() == text.trim();
    let date = text.trim().parse().ok().filter(is_plain);
    date.ok_or_else(|| say!("bad-date", text = format!("{text:?}")))
}

fn show_date(round: Res<Round>, mut hud: ResMut<Hud>) {
    // A replay's spec comes from a file, unchecked.
    if let Some(Ok(date)) = round.spec().option(OPTION).map(parse_date) {
        hud.set("Date", date);
    }
}

fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

/// Counting from 1, so that 0 means never.
fn day_number(date: Date) -> u64 {
    1 + date.duration_since(Date::MIN).as_hours() as u64 / 24
}

fn streak_note(world: &World) -> String {
    let progress = world.resource::<Progress>();
    let is_alive = progress.get(DAY) + 1 >= day_number(today());
    if is_alive {
        say!("streak", days = progress.get(STREAK))
    } else {
        String::new()
    }
}

fn count_day(
    round: Res<Round>,
    player: Single<(&Snake, &Score)>,
    mut progress: ResMut<Progress>,
    mut hud: ResMut<Hud>,
    epilogue: Option<ResMut<ExitMessage>>,
) {
    let date = round
        .spec()
        .option(OPTION)
        .and_then(|text| parse_date(text).ok());
    // A day that has passed, or has not come, is only practice.
    let is_due =
        |&date: &Date| round.counts() && date <= today() && day_number(date) >= progress.get(DAY);
    let Some(date) = date.filter(is_due) else {
        return;
    };
    let ((snake, &Score(score)), gap) = (*player, day_number(date) - progress.get(DAY));
    let streak = if gap > 1 {
        1
    } else {
        progress.get(STREAK) + gap
    };
    if gap > 0 || u64::from(score) > progress.get(SCORE) {
        progress.set(SCORE, score.into());
        progress.set(LENGTH, snake.length() as u64);
    }
    progress.set(DAY, day_number(date));
    progress.set(STREAK, streak);
    hud.sum_up(say!("streak", days = streak));
    let result = say!(
        "daily-result",
        date,
        score = progress.get(SCORE),
        length = progress.get(LENGTH),
        streak
    );
    epilogue
        .into_iter()
        .for_each(|mut epilogue| epilogue.set("daily", result.clone()));
}
