//! The `daily` mode: the date fixes the seed, so everyone plays the same round.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};

const OPTION: &str = "date";

pub(crate) fn plugin(app: &mut App) {
    let open = |world: &mut World| {
        let mut request = usual_round(world);
        request.mode = "daily".to_owned();
        Go::Play(request)
    };
    app.register_entry(MenuEntry::new("daily", "Daily", open).way_to_play());
    app.register_mode(
        Mode::new("daily", "Daily", "Today's obstacles and food, the same for everyone")
            .option(RuleOption::new(
                OPTION,
                "The day to play, as YYYY-MM-DD; by default, today in UTC",
            ))
            .prepare(seed_from_date)
            .on_start(show_date),
    );
}

fn seed_from_date(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.level.is_some() {
        return Err(say!("daily-takes-no-level"));
    }
    spec.size = Size::default();
    let today = || Ok(TimeZone::UTC.to_datetime(Timestamp::now()).date());
    let date = spec.option(OPTION).map_or_else(today, parse_date)?;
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
