//! Random numbers that are the same on every platform and in every release.

use std::collections::BTreeMap;
use std::hash::Hasher;

use bevy_ecs::prelude::*;
use fnv::FnvHasher;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The round's random streams. Each name has its own, so one plugin's draws never shift another's.
#[derive(Resource)]
pub struct Dice {
    seed: u64,
    streams: BTreeMap<&'static str, Stream>,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            seed,
            streams: BTreeMap::new(),
        }
    }

    /// The stream of this name. Use your plugin's id.
    pub fn stream(&mut self, name: &'static str) -> &mut Stream {
        self.streams
            .entry(name)
            .or_insert_with(|| Stream::new(self.seed, name))
    }
}

/// One sequence of random numbers.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The stream for a seed and a name.
    pub fn new(seed: u64, name: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(name.as_bytes());
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ hasher.finish()))
    }

    /// Any 64-bit number.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `limit`, or 0 if `limit` is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        // rand's own ranges change between its releases, which would break replays.
        // The bias of this scaling is under limit / 2^64.
        ((u128::from(self.bits()) * limit as u128) >> 64) as usize
    }

    /// One of the items, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts the items in random order, by the Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
