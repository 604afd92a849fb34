//! The versions of the rules, so that old replays play by the old ones.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

/// A version of the core rules. Each constant is named for what that version changed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub(crate) struct RulesVersion(pub u32);

impl RulesVersion {
    pub const FIRST: Self = Self(1);
    /// Food keeps out of dead ends, scenery does not fill a board, and no head leaves the board.
    pub const NO_FOOD_IN_DEAD_ENDS: Self = Self(2);
    /// Plugins' rules run on extra moves too.
    pub const RULES_ON_EXTRA_MOVES: Self = Self(3);
    pub const LATEST: Self = Self::RULES_ON_EXTRA_MOVES;
}

/// A file that names no version plays by the first.
impl Default for RulesVersion {
    fn default() -> Self {
        Self::FIRST
    }
}

/// For a rule that [still replays](crate::prelude::Rule::replays_since) its earlier versions.
#[derive(Resource, Clone, Default, Debug)]
pub struct RecordedVersions(pub(crate) BTreeMap<String, u32>);

impl RecordedVersions {
    /// The version of this mode or modifier in the replay or save that the round comes from.
    /// `None` in a new round.
    pub fn of(&self, id: &str) -> Option<u32> {
        self.0.get(id).copied()
    }
}
