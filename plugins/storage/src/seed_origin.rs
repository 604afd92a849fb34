//! Who decided a round's seed.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::InRound;
use serde::{Deserialize, Serialize};

/// Who decided the live round's seed. It is on an entity of the round, and is saved with it.
#[derive(Component, Clone, Copy, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[require(InRound)]
#[serde(rename_all = "lowercase")]
pub enum SeedOrigin {
    /// Nobody: each try gets another.
    #[default]
    Random,
    /// The mode, as the daily round's date does.
    Mode,
    /// The player, who may know where the food falls. The round ranks only against that seed.
    Player,
}

impl SeedOrigin {
    /// That of the round in this world.
    pub fn of(world: &World) -> Self {
        crate::round_component::get(world).unwrap_or_default()
    }
}
