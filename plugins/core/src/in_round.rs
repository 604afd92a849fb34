//! What belongs to a round.

use bevy_ecs::prelude::*;

/// Despawned when the round is left. Anything with a [`Position`](crate::prelude::Position) has it already.
#[derive(Component, Clone, Copy, Default, Debug)]
pub struct InRound;
