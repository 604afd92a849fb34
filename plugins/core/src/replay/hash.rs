//! A fingerprint of the round, to tell whether a replay came out the same.

use std::{fmt, hash::Hasher, num::ParseIntError};

use bevy_ecs::prelude::*;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::board::{Board, Tile};
use crate::round::{Round, snakes};

/// A hash of the tick, the game time, every cell and every snake.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct StateHash(u64);

/// The current round's hash. Stored files hold it, so what goes into it must never change.
pub fn state_hash(world: &World) -> StateHash {
    let round = world.resource::<Round>();
    let board = world.resource::<Board>();
    let mut hasher = FnvHasher::default();
    let mut add = |number: u64| hasher.write(&number.to_le_bytes());
    add(round.tick());
    add(round.elapsed().as_millis() as u64);
    for cell in board.size().cells() {
        add(match board.tile(cell) {
            Tile::Empty => 0,
            Tile::Scenery => 1,
            Tile::Item => 2,
            Tile::Prize => 3,
            Tile::Food => 4,
            Tile::Portal => 5,
            Tile::Wall => 6,
            Tile::Snake(_) => 7,
        });
    }
    for (snake, score) in snakes(world) {
        add(score.into());
        add(snake.heading() as u64);
        add(snake.growing().into());
        add(snake.is_alive().into());
        add(snake.length() as u64);
        for cell in snake.cells() {
            add(cell.x as u64);
            add(cell.y as u64);
        }
    }
    StateHash(hasher.finish())
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl TryFrom<String> for StateHash {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl From<StateHash> for String {
    fn from(hash: StateHash) -> Self {
        hash.to_string()
    }
}
