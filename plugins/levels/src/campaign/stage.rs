//! The stages, and what is remembered of each.

use std::sync::Arc;

use ecsnake_core::prelude::*;

use crate::library::LEVELS;

pub(super) const OPTION: &str = "stage";
/// The key in [`Progress`] of the highest stage won.
pub(super) const CLEARED: &str = "campaign.cleared";
const FIRST_QUOTA: usize = 5;

/// A place in the campaign, from 1.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Stage(pub usize);

impl Stage {
    pub fn new(number: usize) -> Option<Self> {
        (1..=LEVELS.len()).contains(&number).then_some(Self(number))
    }

    pub fn of(spec: &RoundSpec) -> Option<Self> {
        Self::new(spec.option(OPTION)?.trim().parse().ok()?)
    }

    pub fn reached(progress: &Progress) -> Self {
        Self(progress.get(CLEARED).min(LEVELS.len() as u64 - 1) as usize + 1)
    }

    pub fn level(self) -> &'static Arc<Level> {
        &LEVELS[self.0 - 1]
    }

    pub fn title(self) -> String {
        say!(&format!("level-{}", self.level().id()))
    }

    pub fn quota(self) -> usize {
        FIRST_QUOTA + self.0 - 1
    }

    pub fn write_into(self, spec: &mut RoundSpec) {
        spec.set_option(OPTION, self.0);
        spec.level = Some(self.level().clone());
        spec.size = self.level().size();
    }
}
