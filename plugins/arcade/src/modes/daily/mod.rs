//! The `daily` mode: the date fixes the seed and a twist, so everyone plays the same round.

mod calendar;
mod day;
mod goal;
mod history;
mod leaders;
mod screen;
mod share;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;
use jiff::civil::Date;

use day::{DATE, Rules, Twist, date_of, today};
use history::DayResult;
use screen::DailyScreen;
use share::lines_to_share;

pub(crate) fn plugin(app: &mut App) {
    let clock = app.world().resource::<WallClock>().clone();
    app.register_mode(
        Mode::new(
            "daily",
            "Daily",
            "Today's obstacles, food and twist, the same for everyone",
        )
        .option(RuleOption::new(
            DATE,
            "The day to play, as YYYY-MM-DD; by default, today in UTC",
        ))
        .fixes_seed()
        .prepare(move |spec, _| day::complete(spec, today(&clock)))
        .on_start((
            fill_panel,
            check_for_todays_round,
            play_again_on_the_day,
            goal::set_goal,
        ))
        .on_tick(TickSystems::Judge, goal::follow_score)
        .on_end(count_day),
    );
    app.register_entry(
        MenuEntry::new("daily", "Daily", |_| Go::open(DailyScreen::default()))
            .note(menu_note)
            .way_to_play()
            .open_to_guests(),
    );
    app.add_systems(
        Update,
        set_exit_message
            .run_if(resource_exists::<DayPlayed>)
            .run_if(resource_changed::<Progress>),
    );
}

/// On an entity of a round that was started on its own date. Any other daily round is practice.
#[derive(Component)]
#[require(InRound)]
struct TodaysRound(Date);

/// The last day whose round was finished since the game started.
#[derive(Resource)]
struct DayPlayed(Date);

fn fill_panel(round: Res<Round>, mut hud: ResMut<Hud>) {
    if let Some(date) = date_of(round.spec()) {
        hud.set("Date", date);
    }
    hud.hide(PanelItem::LendKey);
}

/// The date is looked at as the round starts, so one that runs past midnight still counts.
fn check_for_todays_round(round: Res<Round>, clock: Res<WallClock>, mut commands: Commands) {
    let today = today(&clock);
    if date_of(round.spec()) == Some(today) && Rules::of(round.spec(), today) != Rules::Changed {
        commands.spawn(TodaysRound(today));
    }
}

/// Only a past or a future day that the player has asked for stays the same when it is played again.
fn play_again_on_the_day(round: Res<Round>, clock: Res<WallClock>, mut commands: Commands) {
    // A saved round is not live while it is played up to where it was left.
    let is_continued = !round.is_live();
    if let Some(date) = date_of(round.spec())
        && (date == today(&clock) || is_continued)
    {
        commands.spawn(PlayAgain(day::undated(round.spec(), date)));
    }
}

/// Today's best, or else the streak to keep up, or else today's twist.
fn menu_note(
    progress: Res<Progress>,
    clock: Res<WallClock>,
    titles: Titles,
    mut commands: Commands,
) -> String {
    commands.redraw_within(day::until_midnight(&clock));

    let today = today(&clock);
    if let Some(result) = DayResult::of(&progress, today)
        && result.best > 0
    {
        return match result.medal {
            Some(medal) => say!(
                "daily-best-medal",
                medal = medal.name(),
                score = result.best
            ),
            None => say!("daily-best", score = result.best),
        };
    }

    let days = history::streak(&progress, today);
    if days > 0 {
        return say!("streak", days);
    }
    Twist::of(today).map_or_else(String::new, |twist| titles.modifier(twist.modifier))
}

fn count_day(
    round: Res<Round>,
    todays_round: Option<Single<&TodaysRound>>,
    score: Single<&Score>,
    titles: Titles,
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

    let rules = Rules::of(round.spec(), date);
    let score = u64::from(score.0);
    progress.update(move |progress| history::add_round(progress, date, rules, score));
    commands.insert_resource(DayPlayed(date));

    if rules == Rules::Easier {
        hud.sum_up(say!("daily-streak-only"));
    }
    for line in lines_to_share(&progress, &titles, date) {
        hud.sum_up(line);
    }
}

/// It follows [`Progress`], which takes in another game's better result as it is written.
fn set_exit_message(
    played: Res<DayPlayed>,
    progress: Res<Progress>,
    titles: Titles,
    message: Option<ResMut<ExitMessage>>,
) {
    if let Some(mut message) = message {
        let lines = lines_to_share(&progress, &titles, played.0);
        message.set("daily", lines.join("\n"));
    }
}
