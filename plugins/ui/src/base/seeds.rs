//! Where each round's seed comes from.

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;

#[derive(Resource)]
pub(crate) struct Seeds {
    stream: Stream,
    /// From `--seed`: every retry is the same round.
    pub pinned: bool,
}

impl Seeds {
    pub fn new(entropy: u64) -> Self {
        Self {
            stream: Stream::new(entropy, "seeds"),
            pinned: false,
        }
    }

    /// The seed that the next round will get, for a preview of it.
    pub fn peek(&self) -> u64 {
        // Short enough to type after `--seed`, and exact in any JSON reader.
        self.stream.clone().bits() >> 32
    }

    /// Gives the request a new seed, unless its own is pinned.
    pub fn reseed(&mut self, mut request: RoundSpec) -> RoundSpec {
        if !self.pinned {
            request.seed = self.peek();
            self.stream.bits();
        }
        request
    }
}
