//! The `daily` mode: the date fixes the seed, so everyone plays the same round.

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};

const OPTION: &str = "date";
const OBSTACLES: &str = "obstacles";

/// Keys in [`Progress`]: the last day played, the days in a row up to it, and that day's best.
const DAY: &str = "daily.day";
const STREAK: &str = "daily.streak";
const SCORE: &str = "daily.score";
const LENGTH: &str = "daily.length";

pub(crate) fn plugin(app: &mut App) {
    let open = |world: &mut World| {
        let mut request = world.resource::<Settings>().usual_round();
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
        .fixes_seed()
        .prepare(seed_from_date)
        .on_start((show_date, check_for_todays_round))
        .on_end(count_day),
    );
    app.add_systems(
        Update,
        set_exit_message
            .run_if(resource_exists::<DayPlayed>)
            .run_if(resource_changed::<Progress>),
    );
}

/// On an entity of a round that is the day's own. Any other daily round is practice.
#[derive(Component)]
#[require(InRound)]
struct TodaysRound(Date);

/// The last day whose round was finished since the game started.
#[derive(Resource)]
struct DayPlayed(Date);

fn seed_from_date(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    if spec.level.is_some() {
        return Err(say!("daily-takes-no-level"));
    }

    let date = match spec.option(OPTION) {
        Some(text) => parse_date(text)?,
        None => today(),
    };
    spec.set_option(OPTION, date);
    // The date's own digits: 2031-07-04 is seed 20310704.
    spec.seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    spec.size = Size::default();
    spec.modifiers.insert(OBSTACLES.to_owned());
    Ok(())
}

fn parse_date(text: &str) -> Result<Date, String> {
    match text.trim().parse::<Date>() {
        // jiff would also take a time and a zone, and drop them.
        Ok(date) if date.year() >= 0 && date.to_string() == text.trim() => Ok(date),
        _ => Err(say!("bad-date", text = format!("{text:?}"))),
    }
}

/// A replay's spec comes from a file, unchecked, so it may have no date.
fn date_of(spec: &RoundSpec) -> Option<Date> {
    parse_date(spec.option(OPTION)?).ok()
}

fn show_date(round: Res<Round>, mut hud: ResMut<Hud>) {
    if let Some(date) = date_of(round.spec()) {
        hud.set("Date", date);
    }
}

/// The date is looked at as the round starts, so one that runs past midnight still counts.
fn check_for_todays_round(round: Res<Round>, mut commands: Commands) {
    let spec = round.spec();
    let today = today();
    if date_of(spec) == Some(today) && has_everyones_rules(spec) {
        commands.spawn(TodaysRound(today));
    }
}

/// The difficulty is the player's own choice, as it is from the menu.
fn has_everyones_rules(spec: &RoundSpec) -> bool {
    let usual = RoundSpec::default();
    spec.food == usual.food
        && spec.wrap == usual.wrap
        && spec.tick_ms == usual.tick_ms
        && spec.modifiers.iter().eq([OBSTACLES])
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
    todays_round: Option<Single<&TodaysRound>>,
    player: Single<(&Snake, &Score)>,
    mut progress: ResMut<Progress>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    if !round.counts() {
        return;
    }
    let Some(date) = todays_round.map(|todays_round| todays_round.0) else {
        hud.sum_up(say!("daily-practice"));
        return;
    };

    let (snake, score) = *player;
    let score = u64::from(score.0);
    let length = snake.length() as u64;
    progress.update(move |progress| add_result(progress, day_number(date), score, length));

    hud.sum_up(say!("streak", days = progress.get(STREAK)));
    commands.insert_resource(DayPlayed(date));
}

fn add_result(progress: &mut Progress, day: u64, score: u64, length: u64) {
    // Another game may have gone on to the next day.
    let Some(days_since_last) = day.checked_sub(progress.get(DAY)) else {
        return;
    };

    let streak = match days_since_last {
        0 => progress.get(STREAK),
        1 => progress.get(STREAK) + 1,
        _ => 1,
    };
    progress.set(DAY, day);
    progress.set(STREAK, streak);

    if days_since_last > 0 || score > progress.get(SCORE) {
        progress.set(SCORE, score);
        progress.set(LENGTH, length);
    }
}

/// It follows [`Progress`], which takes in another game's better result as it is written.
fn set_exit_message(
    played: Res<DayPlayed>,
    progress: Res<Progress>,
    message: Option<ResMut<ExitMessage>>,
) {
    if let Some(mut message) = message
        && progress.get(DAY) == day_number(played.0)
    {
        let result = say!(
            "daily-result",
            date = played.0,
            score = progress.get(SCORE),
            length = progress.get(LENGTH),
            streak = progress.get(STREAK)
        );
        message.set("daily", result);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_counts_days_in_a_row_and_each_day_keeps_its_own_best() {
        let mut progress = Progress::default();
        for (day, score, streak, best) in [
            (100, 40, 1, 40),
            (101, 10, 2, 10),
            (101, 30, 2, 30),
            (101, 20, 2, 30),
            (100, 90, 2, 30),
            (103, 0, 1, 0),
        ] {
            add_result(&mut progress, day, score, 3);
            assert_eq!(progress.get(STREAK), streak, "day {day}");
            assert_eq!(progress.get(SCORE), best, "day {day}");
        }
    }
}
