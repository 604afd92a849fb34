//! Where each round's seed comes from.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

/// The seeds of the rounds for which the player chose none.
#[derive(Resource)]
pub(crate) struct Seeds(Stream);

impl Seeds {
    pub fn new(entropy: u64) -> Self {
        Self(Stream::new(entropy, "seeds"))
    }

    /// The seed that the next round will get, for a preview of it.
    pub fn peek(&self) -> u64 {
        Self(self.0.clone()).take()
    }

    pub fn take(&mut self) -> u64 {
        // Short enough to type after `--seed`, and exact in any JSON reader.
        self.0.bits() >> 32
    }
}
