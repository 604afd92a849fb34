//! The `campaign` mode: stages in chapters, one round each, for up to three stars.
//!
//! [`chapters`] lists the stages, [`attempt`] plays one, [`panel`] shows how it goes, [`win`] grades
//! it and [`record`] remembers it.

mod attempt;
mod chapters;
mod panel;
mod record;
mod rewards;
mod routes;
mod screens;
mod stage;
mod stars;
mod win;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use attempt::{Attempt, begin_attempt, count_food, measure_route, run_clock};
use chapters::{CHAPTERS, stage_of, stages};
use panel::{hide_stars_in_reach, name_stage, show_quotas, show_stars_in_reach};
use record::StarTotal;
use rewards::Reward;
use screens::{StageMap, WinScreen};
use stage::{MODE, OPTION};
use stars::MOST_STARS;
use win::Win;

pub(crate) fn plugin(app: &mut App) {
    let total = |progress: Res<Progress>| StarTotal::of(&progress, stages()).in_words();
    app.register_entry(
        MenuEntry::new(MODE, "Campaign", open_map)
            .note(total)
            .way_to_play()
            .open_to_guests(),
    );

    app.add_plugins(rewards::plugin);
    for chapter in &CHAPTERS {
        app.register_terrain(chapter.terrain, |spec| {
            let is_in_chapter = |stage| chapter.place_of(stage).is_some();
            spec.mode == MODE && stage_of(spec).is_some_and(is_in_chapter)
        });
    }

    let stage = RuleOption::new(
        OPTION,
        "The stage to play; by default, the one you have reached",
    );
    app.register_mode(
        Mode::new(
            MODE,
            "Campaign",
            "Win each stage to reach the next, for up to three stars",
        )
        .option(stage.in_menu(unlocked_stages))
        // The second is the rival in a duel.
        .players(1..=2)
        .ranking(Ranking::Unranked)
        .prepare(choose_stage)
        .summary(stage_in_words)
        .on_start((
            begin_attempt,
            name_stage,
            show_quotas,
            show_stars_in_reach,
            run_clock,
            offer_map,
        ))
        .on_tick(
            TickSystems::Scoring,
            (count_food, measure_route, show_quotas, run_clock),
        )
        .on_tick(TickSystems::Judge, show_stars_in_reach)
        .on_end((hide_stars_in_reach, award_stars)),
    );
}

fn open_map(world: &mut World) -> Go {
    Go::open(StageMap::new(world.resource()))
}

/// The map opens on the stage that has just been played.
fn offer_map(mut commands: Commands) {
    let open = |world: &mut World| match stage_of(world.resource::<Round>().spec()) {
        Some(stage) => Go::open(StageMap::at(stage)),
        None => open_map(world),
    };
    commands.spawn(GameOverRow::new(|| say!("won-map"), open));
}

fn stage_in_words(spec: &RoundSpec) -> Option<String> {
    Some(say!("stage-number", stage = stage_of(spec)?.number))
}

/// The stage reached comes first, so that a menu opens on it.
fn unlocked_stages(progress: &Progress) -> Vec<String> {
    let reached = record::reached(progress).number;
    let mut numbers: Vec<String> = stages()
        .rev()
        .filter(|stage| record::is_unlocked(progress, stage))
        .map(|stage| stage.number.to_owned())
        .collect();

    let first = numbers.iter().position(|number| number == reached);
    numbers.rotate_left(first.unwrap_or(0));
    numbers
}

fn choose_stage(spec: &mut RoundSpec, progress: &Progress) -> Result<(), String> {
    let given = stage_of(spec);
    if let (Some(text), None) = (spec.option(OPTION), given) {
        let numbers: Vec<&str> = stages().map(|stage| stage.number).collect();
        return Err(say!(
            "bad-stage",
            text = format!("{text:?}"),
            stages = numbers.join(", ")
        ));
    }
    if spec.level.is_some() && spec.level.as_ref() != given.and_then(|stage| stage.level()) {
        return Err(say!("campaign-takes-no-level"));
    }

    let stage = given.unwrap_or_else(|| record::reached(progress));
    if stage.rival.is_none() && spec.players.len() > 1 {
        return Err(say!("stage-is-for-one", stage = stage.number));
    }
    stage.complete(spec);
    Ok(())
}

fn award_stars(
    round: Res<Round>,
    player: Single<(&Snake, &Score, &Attempt)>,
    mut progress: ResMut<Progress>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    let (snake, &score, attempt) = *player;
    let Some(win) = Win::of(&round, snake, score, attempt) else {
        return;
    };
    let next_reward = Reward::next(&progress);
    win.remember(&mut progress);
    let unlocked = next_reward.filter(|reward| reward.is_earned(&progress));

    // For the usual box, which lies under ours and ends a replay.
    if win.stars > 0 {
        hud.sum_up(say!("stars-of", stars = win.stars, most = MOST_STARS));
    }
    hud.sum_up(&win.summary);

    commands.insert_resource(EndScreen::new(WinScreen::new(win, unlocked)));
}
