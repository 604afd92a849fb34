//! What a round looked like after each frame, for saying where a replay parts from it.

use bevy_ecs::prelude::*;

use super::picture;
use crate::drivers::step::run_until;
use crate::replay::hash::{StateHash, state_hash};
use crate::replay::recording::Recording;
use crate::round::{Round, snakes};

/// Past this many cells in all, later ticks are not kept.
const MOST_CELLS: usize = 1 << 21;

#[derive(Default)]
pub(super) struct History(Vec<Moment>);

#[derive(PartialEq)]
struct Moment {
    tick: u64,
    hash: StateHash,
    picture: String,
    scores: Vec<u32>,
}

impl Moment {
    fn of(world: &World) -> Self {
        Self {
            tick: world.resource::<Round>().tick(),
            hash: state_hash(world),
            picture: picture::draw(world),
            scores: snakes(world).map(|(_, score)| score).collect(),
        }
    }
}

impl History {
    pub fn note(&mut self, world: &World) {
        let Some(round) = world.get_resource::<Round>() else {
            return;
        };
        // The test may have started another round.
        let still_past = self.0.partition_point(|moment| moment.tick <= round.tick());
        self.0.truncate(still_past);

        let is_new = self.0.last().is_none_or(|last| last.tick < round.tick());
        let has_room = (self.0.len() + 1) * round.spec().size.area() <= MOST_CELLS;
        if is_new && has_room {
            self.0.push(Moment::of(world));
        }
    }

    /// Plays the recording again, and describes the first tick that does not come out as it did.
    pub fn first_difference(&self, world: &mut World, recording: &Recording) -> Option<String> {
        recording.rewind(world).ok()?;
        for live in &self.0 {
            run_until(world, live.tick);
            let replayed = Moment::of(world);
            if replayed != *live {
                let boards =
                    picture::compare(["live", "replayed"], &live.picture, &replayed.picture);
                return Some(format!(
                    "the first difference is after tick {}, with scores {:?} and {:?}\n{}",
                    live.tick, live.scores, replayed.scores, boards.side_by_side
                ));
            }
        }
        None
    }
}
