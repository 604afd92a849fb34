//! What the panel says of a stage: its name, its quotas, and the stars that are still in reach.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::attempt::Attempt;
use super::stars::{Measure, star_marks};

const IN_REACH: &str = "In reach";
/// The `bonus` modifier leaves a prize after this many foods.
const FOODS_PER_PRIZE: u32 = 5;

pub(super) fn name_stage(attempt: Single<&Attempt>, mut hud: ResMut<Hud>) {
    let stage = attempt.stage;
    hud.set_heading(stage.title());
    hud.set("Stage", stage.number);

    hud.hide(PanelItem::LendKey);
    if !matches!(stage.star_rule.measure, Measure::Points { .. }) {
        hud.hide(PanelItem::Score);
    }
}

pub(super) fn show_quotas(attempt: Single<&Attempt, Changed<Attempt>>, mut hud: ResMut<Hud>) {
    let stage = attempt.stage;
    hud.set("Food", format!("{}/{}", attempt.eaten, stage.quota));

    if let Some(rival) = stage.rival {
        hud.set("Rival", format!("{}/{}", attempt.rival_eaten, rival.quota));
    }
}

/// The stars that a win would earn if all went as well as it could from here on.
pub(super) fn show_stars_in_reach(
    player: Single<(&Score, &Attempt)>,
    prizes: Query<&Edible, Without<Food>>,
    round: Res<Round>,
    mut hud: ResMut<Hud>,
) {
    let (score, attempt) = *player;
    let rule = attempt.stage.star_rule;

    let best_value = match rule.measure {
        Measure::Directness => attempt.best_directness(&round),
        Measure::RivalFood => attempt.rival_eaten,
        Measure::Points { a_meal, a_prize } => {
            let meals = attempt.eaten..attempt.stage.quota;
            let mut points = score.0 + a_meal * meals.len() as u32;
            if !meals.is_empty() {
                let earning_meals = meals.skip(1).filter(|meal| meal % FOODS_PER_PRIZE == 0);
                points += a_prize * earning_meals.count() as u32;
                points += prizes.iter().map(|prize| prize.points).sum::<u32>();
            }
            points
        }
    };

    let is_practice = !attempt.has_own_rules || round.is_assisted();
    let stars = if is_practice {
        0
    } else {
        rule.stars_for(best_value)
    };
    hud.set(IN_REACH, star_marks(stars));
}

pub(super) fn hide_stars_in_reach(mut hud: ResMut<Hud>) {
    hud.remove(IN_REACH);
}
