//! What has been done to an episode. A game is a pure function of its spec and its input, so
//! repeating these gives the same episode, in another process or on the engine.

use std::sync::Arc;

use ecsnake::prelude::{Direction, Seat};
use serde::{Deserialize, Serialize};

const CALLS_A_BLOCK: usize = 512;

/// By seat. A learner with none goes straight on.
pub type Actions = [Option<Direction>; Seat::COUNT];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Call {
    Step(Actions),
    /// By the teacher's place in the episode's list.
    Advice {
        teacher: usize,
    },
    Reseed {
        seed: u64,
    },
}

/// Copies share all but the latest, so that a long episode is as quick to copy as a short one.
#[derive(Clone, Default)]
pub struct Calls {
    full_blocks: Arc<Vec<Arc<[Call]>>>,
    latest: Vec<Call>,
}

impl Calls {
    pub fn push(&mut self, call: Call) {
        self.latest.push(call);
        if self.latest.len() == CALLS_A_BLOCK {
            Arc::make_mut(&mut self.full_blocks).push(self.latest.drain(..).collect());
        }
    }

    pub fn clear(&mut self) {
        self.latest.clear();
        if !self.full_blocks.is_empty() {
            self.full_blocks = Arc::default();
        }
    }

    pub fn to_vec(&self) -> Vec<Call> {
        let earlier = self.full_blocks.iter().flat_map(|block| block.iter());
        earlier.chain(&self.latest).copied().collect()
    }
}
