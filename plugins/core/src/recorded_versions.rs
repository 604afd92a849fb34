//! The versions of the rules that an old recording was played under.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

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
