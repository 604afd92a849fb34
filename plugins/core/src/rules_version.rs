//! The version of the game's own rules, so that old replays play by the old ones.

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
