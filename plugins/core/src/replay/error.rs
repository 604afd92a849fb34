//! What can be wrong with a recording.

use crate::registry::entry::SpecError;
use crate::say;

pub(super) const MOST_TICKS: u64 = 50_000_000;

/// Why a recording cannot be played, or did not come out the same.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// This build cannot play its spec.
    #[error("{}", say!("replay-unplayable", reason = _0))]
    Spec(#[from] SpecError),
    /// A plugin's rules have changed since.
    #[error("{}", say!("replay-other-rules", id, recorded, current))]
    Rules {
        /// The mode or modifier.
        id: String,
        /// Its version then.
        recorded: u32,
        /// Its version now.
        current: u32,
    },
    /// It is past [`Recording::MOST_TICKS`](crate::prelude::Recording::MOST_TICKS).
    #[error("{}", say!("replay-too-long", most = MOST_TICKS))]
    TooLong,
    /// Its turns do not fit its players or its length.
    #[error("{}", say!("replay-bad-turns"))]
    Turns,
    /// A save of a round that has ended.
    #[error("{}", say!("replay-over"))]
    Over,
    /// The re-run ended differently.
    #[error("{}", say!("replay-differs", what, recorded, replayed))]
    Differs {
        /// The part of the result.
        what: &'static str,
        /// Its value in the recording.
        recorded: String,
        /// Its value now.
        replayed: String,
    },
}
