//! The version of the game's own rules, so that old replays play by the old ones.

use serde::{Deserialize, Serialize};

/// A version of the core rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub(crate) struct RulesVersion(pub u32);

impl RulesVersion {
    pub const FIRST: Self = Self(1);
    /// Food keeps out of dead ends, scenery does not fill a board, and no head leaves one.
    pub const SECOND: Self = Self(2);
    pub const LATEST: Self = Self::SECOND;

    pub fn is_first(&self) -> bool {
        *self == Self::FIRST
    }
}

/// A file that names no edition was made under the first.
impl Default for RulesVersion {
    fn default() -> Self {
        Self::FIRST
    }
}

/// The edition that the round is played under.
#[derive(Clone, Copy)]
pub(crate) struct CoreRules {
    edition: RulesVersion,
    /// Whether the round has met a case on which the editions differ.
    mattered: bool,
}

impl CoreRules {
    pub fn new(edition: RulesVersion) -> Self {
        Self {
            edition,
            mattered: false,
        }
    }

    /// Whether a rule that came with this edition holds. Ask only where it makes a difference.
    pub fn include(&mut self, edition: RulesVersion) -> bool {
        self.mattered = true;
        self.edition >= edition
    }

    /// The oldest edition that gives the round so far, so that most builds can replay it.
    pub fn needed(self) -> RulesVersion {
        if self.mattered {
            self.edition
        } else {
            RulesVersion::FIRST
        }
    }

    /// Moves a resumed round on to today's rules, if its past is the same under them.
    pub fn catch_up(&mut self) {
        if !self.mattered {
            self.edition = RulesVersion::LATEST;
        }
    }
}
