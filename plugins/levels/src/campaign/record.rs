//! What is remembered of the player's wins, in [`Progress`].

use ecsnake_core::prelude::*;

use super::chapters::{stage_before, stages};
use super::stage::Stage;
use super::stars::MOST_STARS;

/// An earlier release kept the highest number won, and showed a star for every stage up to it.
/// It is still honoured, and never written.
const CLEARED: &str = "campaign.cleared";

fn stars_key(stage: &Stage) -> String {
    format!("campaign.stars.{}", stage.number)
}

fn directness_key(stage: &Stage) -> String {
    format!("campaign.direct.{}", stage.number)
}

pub(super) fn remember_stars(progress: &mut Progress, stage: &Stage, stars: usize) {
    raise(progress, &stars_key(stage), stars as u64);
}

pub(super) fn remember_directness(progress: &mut Progress, stage: &Stage, percent: u32) {
    raise(progress, &directness_key(stage), percent.into());
}

fn raise(progress: &mut Progress, key: &str, value: u64) {
    if value > progress.get(key) {
        progress.set(key, value);
    }
}

pub(super) fn best_directness(progress: &Progress, stage: &Stage) -> Option<u32> {
    let percent = progress.get(&directness_key(stage)).min(100) as u32;
    (percent > 0).then_some(percent)
}

/// The most that a win has earned, or 0 if it has not been won.
pub(super) fn stars(progress: &Progress, stage: &Stage) -> usize {
    let stored = progress.get(&stars_key(stage)).min(MOST_STARS as u64) as usize;

    // What the earlier release showed.
    let older = match best_directness(progress, stage) {
        Some(percent) => stage.star_rule.stars_for(percent),
        None => usize::from(is_numbered_up_to(stage, progress.get(CLEARED))),
    };
    stored.max(older)
}

/// The stars earned in some stages, and the most that there are.
pub(super) struct StarTotal {
    pub earned: usize,
    pub most: usize,
}

impl StarTotal {
    pub fn of<'a>(progress: &Progress, stages: impl IntoIterator<Item = &'a Stage>) -> Self {
        let mut total = Self { earned: 0, most: 0 };
        for stage in stages {
            total.earned += stars(progress, stage);
            total.most += MOST_STARS;
        }
        total
    }

    pub fn in_words(&self) -> String {
        say!("stars-of", stars = self.earned, most = self.most)
    }
}

pub(super) fn is_unlocked(progress: &Progress, stage: &Stage) -> bool {
    let is_won = |stage| stars(progress, stage) > 0;
    let follows_a_win = stage_before(stage).is_none_or(is_won);
    let was_unlocked = is_numbered_up_to(stage, progress.get(CLEARED).saturating_add(1));

    is_won(stage) || follows_a_win || was_unlocked
}

/// The furthest stage that is unlocked and yet to be won, or else the last.
pub(super) fn reached(progress: &Progress) -> &'static Stage {
    let is_open = |stage: &&Stage| is_unlocked(progress, stage) && stars(progress, stage) == 0;
    let furthest = stages().rfind(is_open).or_else(|| stages().next_back());
    furthest.expect("the campaign has stages")
}

/// The earlier release had no `b` stages and none past 14, so none of those is.
fn is_numbered_up_to(stage: &Stage, last: u64) -> bool {
    let last = last.min(14);
    stage.number.parse().is_ok_and(|number: u64| number <= last)
}
