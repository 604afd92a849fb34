//! The medal that a round is on its way to, shown on the panel.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

use super::day::{Medal, Rules, Twist, date_of, today};
use super::history::DayResult;

/// On an entity of a round whose rules are those that the medals are for.
#[derive(Component)]
#[require(InRound)]
pub(super) struct Goal {
    twist: &'static Twist,
    reached: Option<Medal>,
}

fn label(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "Bronze at",
        Medal::Silver => "Silver at",
        Medal::Gold => "Gold at",
    }
}

fn show_next_medal(twist: &Twist, score: u64, hud: &mut Hud) {
    for medal in Medal::ALL {
        hud.remove(label(medal));
    }
    match twist.next_medal(score) {
        Some(medal) => hud.set(label(medal), twist.score_for(medal)),
        None => hud.set("Medal", Medal::Gold.name()),
    }
}

/// Another day's round wins a person no medal. Its replay shows what it did win.
/// A person is set the first medal that they lack.
pub(super) fn set_goal(
    round: Res<Round>,
    clock: Res<WallClock>,
    progress: Res<Progress>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    let is_played_by_person = round.spec().humans() > 0 && !round.is_replay();
    if let Some(date) = date_of(round.spec())
        && (date == today(&clock) || !is_played_by_person)
        && let Some(twist) = Twist::of(date)
        && Rules::of(round.spec(), date) == Rules::TheDays
    {
        let best = match DayResult::of(&progress, date) {
            Some(result) if is_played_by_person => result.best,
            _ => 0,
        };

        show_next_medal(twist, best, &mut hud);
        commands.spawn(Goal {
            twist,
            reached: twist.medal(best),
        });
    }
}

pub(super) fn follow_score(
    score: Single<&Score>,
    mut goal: Single<&mut Goal>,
    mut hud: ResMut<Hud>,
    mut commands: Commands,
) {
    let score = u64::from(score.0);
    if let Some(medal) = goal.twist.medal(score)
        && goal.reached < Some(medal)
    {
        goal.reached = Some(medal);
        show_next_medal(goal.twist, score, &mut hud);
        commands.announce(say!("medal-reached", medal = medal.name()));
    }
}
