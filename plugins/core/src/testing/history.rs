//! What a round looked like after each frame, for saying where a replay parts from it.

use super::picture;
use bevy_ecs::prelude::*;

use crate::lifecycle::step::run_until;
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
        let scores = snakes(world).map(|(_, score)| score).collect();
        let tick = world.resource::<Round>().tick();
        Self {
            tick,
            hash: state_hash(world),
            picture: picture::draw(world),
            scores,
        }
    }
}

impl History {
    pub fn note(&mut self, world: &World) {
        let Some(round) = world.get_resource::<Round>() else {
            return;
        };
        // The test may have started another round.
        self.0
            .truncate(self.0.partition_point(|moment| moment.tick <= round.tick()));
        let is_new = self.0.last().is_none_or(|last| last.tick < round.tick());
        if is_new && (self.0.len() + 1) * round.spec().size.area() <= MOST_CELLS {
            self.0.push(Moment::of(world));
        }
    }

    /// Plays the recording again, and describes the first tick that does not come out as it did.
    pub fn first_difference(&self, world: &mut World, recording: &Recording) -> Option<String> {
        recording.rewind(world).ok()?;
        self.0.iter().find_map(|live| {
            run_until(world, live.tick);
            let replayed = Moment::of(world);
            (replayed != *live).then(|| {
                let (tick, boards) = (live.tick, picture::side_by_side(["live", "replayed"], &live.picture, &replayed.picture).0);
                format!("the first difference is after tick {tick}, with scores {:?} and {:?}\n{boards}", live.scores, replayed.scores)
            })
        })
    }
}
