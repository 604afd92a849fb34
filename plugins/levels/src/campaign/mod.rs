//! The `campaign` mode: the built-in levels in order, one round each.

mod map;
mod stage;
mod stars;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use crate::library::LEVELS;
use map::StageMap;
use stage::{CLEARED, OPTION, Stage};

pub(crate) fn plugin(app: &mut App) {
    let stage = RuleOption::new(
        OPTION,
        "The stage to play; by default, the one you have reached",
    );
    let open = |world: &mut World| Go::open(StageMap::new(world));
    app.register_entry(
        MenuEntry::new("campaign", "Campaign", open)
            .note(stars::total)
            .way_to_play(),
    );
    app.register_mode(
        Mode::new(
            "campaign",
            "Campaign",
            "Eat each level's quota of food to reach the next",
        )
        .option(stage.in_menu(unlocked_stages))
        .prepare(choose_stage)
        .on_start((introduce_stage, stars::begin))
        .on_tick(TickSystems::Scoring, (count_food, stars::measure))
        .on_end((remember_win, stars::award))
        .sequel(next_stage),
    );
}

/// Newest first, so that the menu opens on the stage reached.
fn unlocked_stages(progress: &Progress) -> Vec<String> {
    (1..=Stage::reached(progress).0)
        .rev()
        .map(|number| number.to_string())
        .collect()
}

fn choose_stage(spec: &mut RoundSpec, progress: &Progress) -> Result<(), String> {
    let given = Stage::of(spec);
    if let (Some(text), None) = (spec.option(OPTION), given) {
        return Err(say!(
            "bad-stage",
            last = LEVELS.len(),
            text = format!("{text:?}")
        ));
    }
    if spec.level.is_some() && spec.level.as_ref() != given.map(Stage::level) {
        return Err(say!("campaign-takes-no-level"));
    }
    given.unwrap_or(Stage::reached(progress)).write_into(spec);
    Ok(())
}

fn introduce_stage(round: Res<Round>, mut hud: ResMut<Hud>, mut commands: Commands) {
    let Some(stage) = Stage::of(round.spec()) else {
        return;
    };
    hud.set("Stage", format!("{}/{}", stage.0, LEVELS.len()));
    show_quota(&mut hud, 0, stage);
    commands.announce(say!(
        "stage-goal",
        title = stage.title(),
        quota = stage.quota()
    ));
}

fn count_food(
    round: Res<Round>,
    mut meals: MessageReader<Ate>,
    food: Query<(), With<Food>>,
    snakes: Query<&Snake>,
    mut eaten: Local<usize>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    for meal in meals.read().filter(|meal| food.contains(meal.item)) {
        let (Some(stage), Ok(snake)) = (Stage::of(round.spec()), snakes.get(meal.snake)) else {
            continue;
        };
        *eaten += 1;
        show_quota(&mut hud, *eaten, stage);
        if *eaten == stage.quota() {
            commands.end_round(Outcome::won(snake.seat()));
            commands.announce(match Stage::new(stage.0 + 1) {
                _ if !round.counts() => say!("stage-cleared", stage = stage.0),
                Some(next) => say!("stage-cleared-next", stage = stage.0, title = next.title()),
                None => say!("campaign-complete"),
            });
        }
    }
}

fn show_quota(hud: &mut Hud, eaten: usize, stage: Stage) {
    hud.set("Food", format!("{eaten}/{}", stage.quota()));
}

fn remember_win(round: Res<Round>, mut progress: ResMut<Progress>) {
    if round.counts()
        && round
            .outcome()
            .is_some_and(|outcome| outcome.winner.is_some())
        && let Some(Stage(number)) = Stage::of(round.spec())
        && number as u64 > progress.get(CLEARED)
    {
        progress.set(CLEARED, number as u64);
    }
}

fn next_stage(spec: &RoundSpec, outcome: Outcome) -> Option<RoundSpec> {
    let won = outcome.winner.and(Stage::of(spec))?;
    let mut next = spec.clone();
    Stage::new(won.0 + 1)?.write_into(&mut next);
    Some(next)
}

#[cfg(test)]
mod tests {
    use ecsnake_core::testing::TestGame;

    use super::*;

    #[test]
    fn wins_lead_through_every_stage_and_a_loss_leads_nowhere() {
        let game = TestGame::builder().plugin(plugin).mode("campaign").start();
        let (first, won) = (
            game.round().spec().clone(),
            Outcome::won(game.snake().seat()),
        );
        assert_eq!(next_stage(&first, Outcome::died()), None);
        let mut played = Vec::new();
        for mut spec in std::iter::successors(Some(first), |spec| next_stage(spec, won)) {
            choose_stage(&mut spec, &Progress::default()).unwrap();
            played.extend(spec.level);
        }
        assert_eq!(played, *LEVELS);
    }

    #[test]
    fn the_menu_offers_the_unlocked_stages() {
        let mut progress = Progress::default();
        assert_eq!(unlocked_stages(&progress), ["1"]);
        progress.set(CLEARED, 2);
        assert_eq!(unlocked_stages(&progress), ["3", "2", "1"]);
    }
}
