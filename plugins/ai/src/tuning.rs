//! The bots' weights, for a program that fits them, such as this crate's `spsa` example.

use std::fmt::Debug;

use ecsnake_core::prelude::*;

use crate::autopilot::Autopilot;
use crate::rival::Rival;
use crate::stuck::StuckDetector;

pub use crate::autopilot::AutopilotWeights;
pub use crate::rival::RivalWeights;

/// The weights of one bot. The default is what the game plays with, and `{:#?}` prints them as
/// they are written in the source.
pub trait Tunable: Copy + Debug + Default {
    /// Every weight, always in the same order.
    fn values_mut(&mut self) -> Vec<&mut f32>;

    /// A bot of this id that plays with these weights.
    fn bot(self, id: &str) -> Bot;
}

impl Tunable for AutopilotWeights {
    fn values_mut(&mut self) -> Vec<&mut f32> {
        let mut values = Vec::new();
        values.extend(self.empty_board.values_mut());
        values.extend(self.full_board.values_mut());
        values
    }

    fn bot(self, id: &str) -> Bot {
        let help = "The autopilot, with other weights";
        Bot::new(id, id, help, move |_, stream| {
            Ok(StuckDetector::new(Autopilot::new(stream, self)))
        })
    }
}

impl Tunable for RivalWeights {
    fn values_mut(&mut self) -> Vec<&mut f32> {
        self.values()
    }

    fn bot(self, id: &str) -> Bot {
        let help = "The rival, with other weights for the fight that the round starts with";
        Bot::new(id, id, help, move |view, stream| {
            Ok(StuckDetector::new(Rival::with_weights(view, stream, self)))
        })
    }
}
